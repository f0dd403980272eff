"""Follows a page's drawing instructions to find where its text stands (ISO 32000, section 9.4).

pypdf's own text extraction reports neither the width nor a dependable position of each piece.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pypdf import PageObject
from pypdf.generic import ContentStream, create_string_object

from gistmark.readers.pdf.fonts import Font, Fonts, Look, readable

Matrix: TypeAlias = tuple[float, float, float, float, float, float]
_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
WORD_GAP = 0.14  # ems
_MOST_FORMS = 2_000  # on one page; forms that draw each other could otherwise take for ever
_SETTINGS = {b"Tc": "character_spacing", b"Tw": "word_spacing", b"TL": "leading", b"Ts": "rise", b"Tz": "stretch"}


@dataclass(slots=True)
class Span:
    """Text in one font on one baseline. `y` grows down the page."""

    text: str
    left: float
    right: float
    y: float
    size: float
    look: Look


@dataclass(slots=True)
class _State:
    matrix: Matrix = _IDENTITY
    font: Font | None = None
    size: float = 1
    character_spacing: float = 0
    word_spacing: float = 0
    leading: float = 0
    rise: float = 0
    stretch: float = 100


def spans_of(page: PageObject, fonts: Fonts) -> list[Span]:
    """The spans that run in the page's main direction, in drawing order. Stamps and watermarks run in another."""
    painter = _Painter(page, fonts)
    if "/Contents" in page:
        painter.draw(page["/Contents"], page.get_inherited("/Resources", {}))
    weights = Counter({turn: sum(len(span.text) for span in spans) for turn, spans in painter.spans.items()})
    spans = painter.spans[weights.most_common(1)[0][0]] if weights else []
    if spans and painter.has_invisible_text:
        _even_out_sizes(spans)
    return spans


def _even_out_sizes(spans: list[Span]) -> None:
    """Text recognition lays invisible text over a scan, and guesses the size of each line anew."""
    usual = sorted(span.size for span in spans)[len(spans) // 2]
    for span in spans:
        if 0.82 < span.size / usual < 1.22:
            span.size = usual


def _times(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def _matrix(numbers: Any) -> Matrix:
    a, b, c, d, e, f = map(float, numbers)
    return a, b, c, d, e, f


def _entry(resources: Any, kind: str, name: str) -> Any:
    return resources[kind][name] if kind in resources and name in resources[kind] else None


class _Painter:
    def __init__(self, page: PageObject, fonts: Fonts) -> None:
        self.spans: dict[int, list[Span]] = {}  # by direction, in quarter turns
        self.has_invisible_text = False
        self._pdf = page.pdf
        self._fonts = fonts
        left, bottom, right, top = map(float, page.cropbox)
        self._box = min(left, right), min(bottom, top), max(left, right), max(bottom, top)
        self._state = _State()
        self._line = _IDENTITY
        self._offset = 0.0  # from the start of the line, in text space
        self._forms: list[Any] = []
        self._forms_drawn = 0
        self._marks: list[tuple[Any, dict[int, int]]] = []

    def draw(self, content: Any, resources: Any) -> None:
        saved: list[_State] = []
        for operands, operator in ContentStream(content, self._pdf, "bytes").operations:
            state = self._state
            match operator, operands:
                case b"TJ", [list() as parts]:
                    self._show(parts)
                case b"Tj", [_]:
                    self._show(operands)
                case b"Td" | b"TD", [x, y]:
                    state.leading = -y if operator == b"TD" else state.leading
                    self._move(x, y)
                case b"Tm", [_, _, _, _, _, _]:
                    self._line, self._offset = _matrix(operands), 0
                case b"Tf", [name, size]:
                    font = _entry(resources, "/Font", name)
                    state.font, state.size = self._fonts.get(font) if font else None, float(size)
                case b"BT", _:
                    self._line, self._offset = _IDENTITY, 0
                case b"q", _:
                    saved.append(replace(state))
                case b"Q", _ if saved:
                    self._state = saved.pop()
                case b"cm", [_, _, _, _, _, _]:
                    state.matrix = _times(_matrix(operands), state.matrix)
                case b"T*" | b"'" | b'"', _:
                    if len(operands) == 3:
                        state.word_spacing, state.character_spacing = operands[:2]
                    self._move(0, -state.leading)
                    self._show(operands[-1:])
                case b"BDC" | b"BMC", [*_, properties]:
                    self._marks.append((properties, {turn: len(spans) for turn, spans in self.spans.items()}))
                case b"EMC", _ if self._marks:
                    self._end_mark(*self._marks.pop())
                case b"Tr", [3]:
                    self.has_invisible_text = True
                case b"Do", [name]:
                    self._draw_form(_entry(resources, "/XObject", name), resources)
                case _, [value] if operator in _SETTINGS:
                    setattr(state, _SETTINGS[operator], float(value))

    def _move(self, x: float, y: float) -> None:
        self._line, self._offset = _times((1, 0, 0, 1, x, y), self._line), 0

    def _show(self, parts: list[Any]) -> None:
        """Strings, and between them the shifts that kern letters, part words or leap to another cell."""
        state = self._state
        if not state.font or not state.size:
            return
        em = state.size * state.font.scale
        pieces: list[str] = []
        start = end = position = self._offset
        for part in parts:
            if not isinstance(part, bytes):
                position -= part * state.size / 1000
                continue
            text, width, glyphs, spaces = state.font.show(part)
            gap = (position - end) / em
            if not pieces or abs(gap) > 0.7:
                self._add("".join(pieces), start, end)
                pieces, start = [], position
            elif gap > WORD_GAP:
                pieces.append(" ")
            if 1 < glyphs < 4 and state.character_spacing / em > WORD_GAP:
                text = " ".join(text)  # Distiller parts words by spacing their last and first letters
            pieces.append(text)
            position += width * state.size + glyphs * state.character_spacing + spaces * state.word_spacing
            end = position - (state.character_spacing if glyphs < 4 else 0)
        self._add("".join(pieces), start, end)
        self._offset = position

    def _add(self, text: str, start: float, end: float) -> None:
        state = self._state
        if not text or not state.font:
            return
        a, b, c, d, x, y = _times(self._line, state.matrix)
        x, y = x + c * state.rise, y + d * state.rise
        a, b = a * state.stretch / 100, b * state.stretch / 100
        left, bottom, right, top = self._box
        turns = math.atan2(b * state.size, a * state.size) / (math.pi / 2)
        size = abs(state.size * state.font.scale * (a * d - b * c)) / (math.hypot(a, b) or 1)
        on_page = left - 1 <= x + a * start <= right and bottom <= y + b * start <= top
        if not on_page or abs(turns - round(turns)) > 0.05 or not 1 < size < 1000:
            return
        turn = round(turns) % 4
        cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[turn]
        along, unit = x * cos + y * sin, a * cos + b * sin
        span = Span(text, along + unit * start, along + unit * end, x * sin - y * cos, size, state.font.look)
        self.spans.setdefault(turn, []).append(span)

    def _end_mark(self, properties: Any, counts: dict[int, int]) -> None:
        """A tagged file says which text is page furniture, and what its ligatures stand for."""
        if not isinstance(properties, dict):
            return
        for turn, spans in self.spans.items():
            first = counts.get(turn, 0)
            if properties.get("/Subtype") in ("/Header", "/Footer", "/Watermark"):
                del spans[first:]
            elif "/ActualText" in properties and first < len(spans) and abs(spans[first].y - spans[-1].y) < 5:
                text = readable(str(create_string_object(properties["/ActualText"])))
                spans[first:] = [replace(spans[first], text=text, right=max(span.right for span in spans[first:]))]

    def _draw_form(self, form: Any, resources: Any) -> None:
        if not form or form.get("/Subtype") != "/Form" or any(form is outer for outer in self._forms):
            return
        self._forms_drawn += 1
        data = form.get_data()
        if self._forms_drawn > _MOST_FORMS or len(self._forms) > 20 or not (b"BT" in data or b"Do" in data):
            return
        outer = self._state
        self._state = replace(outer, matrix=_times(_matrix(form.get_inherited("/Matrix", _IDENTITY)), outer.matrix))
        self._forms.append(form)
        self.draw(form, form.get_inherited("/Resources", resources))
        self._forms.pop()
        self._state = outer
