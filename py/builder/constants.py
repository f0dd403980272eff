"""Hands Python's languages, defaults and limits to TypeScript, so that each is written once."""

import json
import os
from dataclasses import asdict

from builder.tools import ROOT
from gistmark import limits, options
from gistmark.language.catalog import LANGUAGES


def write_constants() -> None:
    ranges = options.WHOLE_RANGES | options.REAL_RANGES
    values = {
        "LANGUAGES": [{"code": language.code, "name": language.name} for language in LANGUAGES.values()],
        "DEFAULTS": asdict(options.Options()),
        "RANGES": ranges,
        "LIMITS": {name: value for name, value in vars(limits).items() if name.startswith("MAX_")},
    }
    lines = [f"export const {name} = {json.dumps(value)} as const;\n" for name, value in values.items()]
    # Replaced in one move, as another build may be reading it.
    draft = ROOT / ".cache" / f"generated-{os.getpid()}.ts"
    draft.write_text("// Written by build.py from the Python package. Do not edit.\n" + "".join(lines), "utf-8")
    draft.replace(ROOT / "web" / "engine" / "generated.ts")
