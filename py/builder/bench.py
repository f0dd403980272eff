"""`npm run bench -- CORPORA`: build, install the peers, and run every benchmark, or those that are named."""

import argparse
import os
from pathlib import Path

from builder.dist import build
from builder.environment import python_environment, virtual_environment
from builder.tools import CACHE, DIST, run

_PEERS = ("summa==1.2.0", "sumy==0.13.0")
_PARTS = ("peers.py", "topics.py", "growth.py", "browser.js", "page.js")


def main() -> None:
    parts = {Path(part).stem: Path("tests/bench", part) for part in _PARTS}
    parser = argparse.ArgumentParser(prog="npm run bench --")
    parser.add_argument("corpora", metavar="CORPORA", help="a folder of corpora (see docs/results.md)")
    parser.add_argument("names", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)} (default: all)")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(parts):
        parser.error(f"there is no part named {min(unknown)}")
    # npm runs scripts in the checkout, and names the caller's folder here.
    corpora = Path(os.environ.get("INIT_CWD", "."), arguments.corpora).resolve()

    python = python_environment()
    build(DIST)
    for name in arguments.names or parts:
        print(f"\n=== {name} ===", flush=True)
        if name == "peers":
            beside_peers = virtual_environment(CACHE / "peers" / "python")
            run(beside_peers, "-m", "pip", "install", "--quiet", "--editable", ".", *_PEERS)
            run(beside_peers, parts[name], corpora)
        else:
            run(python if parts[name].suffix == ".py" else "node", parts[name], *([] if name == "page" else [corpora]))


if __name__ == "__main__":
    main()
