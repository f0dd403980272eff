"""Build the page, the widget, the JavaScript API and their Python runtime into dist/."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent / "py"))
    from builder.command import main

    main()
