"""The browser worker's side of Python. It speaks JSON, and counts offsets in UTF-16 units as JavaScript does."""

import json
import re
import time
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, Protocol

from gistmark import pipeline
from gistmark.model import Block, Format, GistmarkError, Progress, Sentence, Steps, Summary
from gistmark.options import Options
from gistmark.readers import format_of, read

_STEP_SECONDS = 0.01
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class Offsets:
    """Converts a text's offsets between code points and UTF-16 units."""

    def __init__(self, text: str) -> None:
        self._points = [] if text.isascii() else [match.start() for match in _ASTRAL.finditer(text)]

    def to_units(self, points: Sequence[int]) -> list[int]:
        return [point + bisect_left(self._points, point) for point in points]

    def to_points(self, units: Sequence[int]) -> list[int]:
        astral = self.to_units(self._points)
        return [unit - bisect_left(astral, unit) for unit in units]


class Session:
    """Runs one summary at a time, a step at a time, and remembers its work on the latest input."""

    def __init__(self) -> None:
        self._memo = pipeline.Memo()
        self._stopped = False
        self.open_text("")
        self.start("{}")

    def open_text(self, text: str) -> None:
        self._open(text, "text")

    def open_file(self, name: str, content: JsBytes) -> None:
        self._open(content.to_bytes(), format_of(name))

    def start(self, options: str) -> None:
        self._stopped = False
        self._steps = self._summarize(json.loads(options))

    def stop(self) -> None:
        self._stopped = True

    def cancel(self) -> None:
        self._steps.close()

    def step(self) -> bytes:
        """Work for a moment. Gives the progress made and, at the end, the outcome."""
        events: list[Progress] = []
        outcome = self._advance(events)
        # Bytes cross to JavaScript far faster than a string, and JSON's escapes carry lone surrogates.
        return json.dumps({"events": events, "outcome": outcome}, separators=(",", ":"), default=_fields).encode()

    def _open(self, data: str | bytes, format: Format) -> None:
        self._data = data
        self._format = format
        self._offsets: dict[Format, Offsets] = {}

    def _advance(self, events: list[Progress]) -> dict[str, Any] | None:
        deadline = time.perf_counter() + _STEP_SECONDS
        try:
            while time.perf_counter() < deadline:
                event = next(self._steps)
                if events and events[-1].stage == event.stage and not events[-1].generation:
                    events.pop()
                events.append(event)
        except StopIteration as end:
            return {"type": "done", "summary": end.value}
        except GistmarkError as error:
            return {"type": "failed", "cause": "input", "message": str(error)}
        except ModuleNotFoundError as error:
            return {"type": "failed", "cause": "missing", "module": error.name}
        return None

    def _summarize(self, given: dict[str, Any]) -> Steps[dict[str, Any]]:
        options = Options.of(given | {"format": given.get("format") or self._format})
        if options.pin or options.exclude:
            if options.format not in self._offsets:
                document = yield from read(self._data, options.format)
                self._offsets[options.format] = Offsets(document.source)
            to_points = self._offsets[options.format].to_points
            options = replace(options, pin=to_points(options.pin), exclude=to_points(options.exclude))
        summary = yield from pipeline.run(self._data, options, stop=lambda: self._stopped, memo=self._memo)
        if options.format not in self._offsets:
            self._offsets[options.format] = Offsets(summary.source)
        return _pack(summary, self._offsets[options.format], self._data)


def _pack(summary: Summary, offsets: Offsets, data: str | bytes) -> dict[str, Any]:
    """The summary with a list for each field of its sentences and blocks, and no text that JavaScript has."""
    sentences = _columns(summary.sentences, [field.name for field in fields(Sentence)], offsets)
    texts = sentences.pop("text")
    sentences["line"] = [None if line == text else line for line, text in zip(sentences["line"], texts, strict=True)]
    return replace(summary, sentences=[], blocks=[]).to_dict() | {
        "source": None if isinstance(data, str) and summary.source == data else summary.source,
        "sentences": sentences,
        "blocks": _columns(summary.blocks, Block._fields, offsets),
    }


def _columns(rows: Sequence[Sentence | Block], names: Sequence[str], offsets: Offsets) -> dict[str, list[Any]]:
    columns = {name: list(map(attrgetter(name), rows)) for name in names}
    return columns | {name: offsets.to_units(columns[name]) for name in ("start", "end")}


def _fields(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}
