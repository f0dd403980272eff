"""`npm start`: build, then serve the page."""

import sys
from contextlib import suppress

from builder.dist import build
from builder.environment import python_environment
from builder.tools import DIST, run

if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        python = python_environment()
        build(DIST)
        run(python, "-m", "gistmark", "serve", *sys.argv[1:])
