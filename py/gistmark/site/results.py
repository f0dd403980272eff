"""The stored form of a page's key points, which `web/widget/results.ts` reads."""

import json
import re
from typing import Any

from gistmark import Summary
from gistmark.site import rules
from gistmark.site.content import Settings

MOST_BYTES = 12_000


def file_name(page: str) -> str:
    """Where a page's results go. `a.html` and `a/index.html` share a file, as hosts serve either at `a`."""
    route = re.sub(r"(?:/index)*(?i:\.html?)$", "", page)
    return f"pages/{route}.json"


def result(summary: Summary, settings: Settings) -> dict[str, Any]:
    best = sorted(summary.sentences, key=lambda sentence: sentence.rank)[: min(summary.longest, rules.MOST_POINTS)]
    points = [
        {
            "line": sentence.line,
            "before": summary.source[max(0, sentence.start - rules.CONTEXT) : sentence.start],
            "start": sentence.start,
            "words": sentence.words,
        }
        for sentence in best
    ]
    return {
        **settings._asdict(),
        "words": sum(sentence.words for sentence in summary.sentences),
        "count": sum(sentence.selected for sentence in summary.sentences),
        "points": points,
        "notices": summary.notices,
    }


def encode(results: list[dict[str, Any]]) -> bytes:
    """The file's bytes. The lowest-ranked points are left out until it is small enough."""
    for most in range(rules.MOST_POINTS, 0, -1):
        kept = [{**each, "points": each["points"][:most]} for each in results]
        text = json.dumps({"version": rules.VERSION, "results": kept}, ensure_ascii=False, separators=(",", ":"))
        if len(data := text.encode()) <= MOST_BYTES:
            break
    return data
