"""The parts of build.py. They need only the standard library and Node."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Gistmark needs Python 3.11 or later.")
