"""`npm test`: set up, build, then run every check, or those that are named."""

import argparse
import os
import sys
import time
from pathlib import Path

from builder.dist import build
from builder.environment import python_environment
from builder.tools import DIST, ROOT, run

Command = list[str | Path]


def checks(python: Path) -> dict[str, list[Command]]:
    return {
        "lint": [
            [python, "-m", "ruff", "check"],
            [python, "-m", "ruff", "format", "--check"],
            ["biome", "ci", "--error-on-warnings"],
        ],
        "types": [[python, "-m", "mypy"], ["tsc"], ["tsc", "--project", "web/offline/service-worker"]],
        "python": [[python, "-m", "pytest", "--quiet"]],
        "pyodide": [["node", "tests/wasm/run.js", "--quiet"]],
        "web": [_node_tests("web")],
        "browser": [["node", "tests/browser/find-browsers.js"], _node_tests("browser")],
    }


def _node_tests(folder: str) -> Command:
    files = sorted((ROOT / "tests" / folder).glob("*.test.*"))
    return ["node", "--import=tsx", "--test", "--test-reporter=spec", "--test-timeout=600000", *files]


def _passes(commands: list[Command]) -> bool:
    try:
        for command in commands:
            run(*command)
    except SystemExit as failure:
        print(failure, flush=True)
        return False
    return True


def main() -> None:
    known = checks(python_environment())
    parser = argparse.ArgumentParser(prog="npm test --")
    parser.add_argument("names", nargs="*", metavar="CHECK", help=f"any of: {', '.join(known)} (default: all)")
    names = parser.parse_args().names or list(known)
    if unknown := set(names) - set(known):
        parser.error(f"there is no check named {min(unknown)}")
    build(Path(os.environ.get("GISTMARK_DIST", DIST)))
    results = []
    for name in names:
        print(f"\n=== {name} ===", flush=True)
        start = time.monotonic()
        results.append((name, _passes(known[name]), time.monotonic() - start))
    print()
    for name, passed, seconds in results:
        print(f"{name:8} {'passed' if passed else 'FAILED'} {seconds:4.0f} s")
    sys.exit(not all(passed for _, passed, _ in results))


if __name__ == "__main__":
    main()
