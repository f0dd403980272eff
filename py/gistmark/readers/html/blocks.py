"""Turns a tree of elements into a run of blocks."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from gistmark.model import PROSE, BlockKind, Progress, Steps
from gistmark.readers.assembly import (
    NOTE_MARK,
    Piece,
    collapse,
    ends_sentence,
    raised_number,
    reads_as_heading,
    table_text,
)
from gistmark.readers.html.element import BLOCKS, HEADINGS, Element
from gistmark.readers.html.furniture import name_words
from gistmark.readers.html.tree import PARSING_SHARE, REMOVED_MARK

_KIND_BY_TAG: dict[str, BlockKind] = {
    **dict.fromkeys(("figcaption", "caption"), "caption"),
    **dict.fromkeys(("dt", "summary", "legend", "address", "footer"), "aside"),
    "blockquote": "quote",
}
_KIND_BY_CLASS: dict[str, BlockKind] = {
    **dict.fromkeys(("admonition-title", "custom-block-title", "markdown-alert-title", "topic-title"), "aside"),
    **dict.fromkeys(("starlight-aside__title", "rubric", "sd-card-title", "MsoSubtitle", "subtitle"), "aside"),
    **dict.fromkeys(("references", "reflist", "ref-list", "refbegin", "csl-entry", "citation"), "bibliography"),
    **dict.fromkeys(("thumbcaption", "gallerytext"), "caption"),
    "MsoTitle": "title",
}
_KIND_BY_WORD: dict[str, BlockKind] = {
    **dict.fromkeys(("footnote", "footnotes", "endnote", "endnotes"), "footnote"),
    **dict.fromkeys(("caption", "credit", "bildunterschrift", "legende"), "caption"),
    **dict.fromkeys(("byline", "author", "authors", "dateline", "timestamp", "meta", "affiliation"), "aside"),
    **dict.fromkeys(("pullquote", "copyright", "autor", "auteur", "tags"), "aside"),
    "bibliography": "bibliography",
}
_PICTURE_WORDS = frozenset({"img", "image", "photo", "picture", "gallery", "slideshow", "foto", "bild"})
_BOLD_STYLE = re.compile(r"font-weight\s*:\s*(?:(bold|[6-9]00)|\w)")
_WORD_LIST_LEVEL = re.compile(r"mso-list:\s*l\d+ level(\d)")
_LINE_BREAK = "\0"  # the parser has removed any of the page's own
_WRAPPED_LINE = 60  # characters
_LONG_CELL = 400
_CALL_OUT = 120


class _Context(NamedTuple):
    kind: BlockKind = "paragraph"
    level: int = 0  # of a heading
    depth: int = 0  # in lists
    numbers: Iterator[int] | None = None
    linked: bool = False
    bold: bool = False


def pieces_of(root: Element) -> Steps[list[Piece]]:
    writer = _Writer()
    stack = [(root, iter(root.children), _Context())]
    reported = 0
    while stack:
        element, children, context = stack[-1]
        for child in children:
            if isinstance(child, str):
                writer.write(child, context)
            elif inner := writer.enter(child, context):
                stack.append((child, iter(child.children), inner))
                break
        else:
            stack.pop()
            if element.tag in BLOCKS or not stack:
                writer.end_block(context)
        if len(writer.pieces) > reported + 200:
            reported = len(writer.pieces)
            yield Progress("reading", PARSING_SHARE + (1 - PARSING_SHARE) * min(1, writer.written / max(1, root.size)))
    return writer.pieces


class _Writer:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.written = 0
        self._parts: list[str] = []
        self._size = self._linked = self._bold = 0
        self._marker = ""
        self._after_mark = False

    def write(self, text: str, context: _Context) -> None:
        if self._after_mark and self._parts and text.startswith((".", ",", ";", ":", ")")):
            self._parts[-1] = self._parts[-1].rstrip()
        self._after_mark = False
        self._parts.append(text)
        size = len(text.strip())
        self._size += size
        self._linked += size * context.linked
        self._bold += size * context.bold

    def enter(self, element: Element, context: _Context) -> _Context | None:
        """Write an element whole, or return the context in which to write its children."""
        tag = element.tag
        if tag == "pre" or _is_display_formula(element):
            self.end_block(context)
            self.pieces.append(Piece("code", _code(element)))
        elif tag == "table" and not _is_layout_table(element):
            self.end_block(context)
            self.pieces += _table(element)
        elif tag in BLOCKS:
            self.end_block(context)
            if tag == "li":
                self._marker = f"{next(context.numbers)}." if context.numbers else ""
            return _block_context(element, context)
        elif tag == "cite" and _fills_block(element) and context.kind == "paragraph":
            self.pieces.append(Piece("aside", collapse(element.text())))  # a credit on a line of its own
        elif tag == "br":
            self._parts.append(_LINE_BREAK)
        elif element is REMOVED_MARK:
            self._after_mark = True
        elif tag == "sup" and NOTE_MARK.fullmatch(raised := element.text("")) and self._size:
            exponent = raised_number(raised, "".join(self._parts[-3:]))
            self.write(exponent, context)
            self._after_mark = not exponent
        elif tag == "math":
            self.write("".join(element.text().split()), context)
        elif "mso-list:Ignore" in element.get("style"):  # Word writes an item's bullet or number out
            label = collapse(element.text())
            self._marker = label if label.endswith((".", ")")) else ""
        else:
            return _inline_context(element, context)
        return None

    def end_block(self, context: _Context) -> None:
        if self._size:
            kind, text = context.kind, "".join(self._parts)
            if kind in PROSE and 5 * self._linked > 4 * self._size:
                kind = "aside"
            for paragraph in _paragraphs(text) if kind in PROSE else [collapse(text.replace(_LINE_BREAK, " "))]:
                stands_out = self._bold >= self._size or paragraph.isupper()
                if kind == "paragraph" and stands_out and reads_as_heading(paragraph):
                    self.pieces.append(Piece("heading", paragraph, 4))
                else:
                    level = {"heading": context.level, "item": context.depth}.get(kind, 0)
                    self.pieces.append(Piece(kind, paragraph, level, self._marker if kind == "item" else ""))
                self._marker = ""
            self.written += self._size
        self._parts = []
        self._size = self._linked = self._bold = 0


def _inline_context(element: Element, context: _Context) -> _Context:
    if element.tag == "a" and element.linked:
        return context._replace(linked=True)
    if "style" in element.attributes and (weight := _BOLD_STYLE.search(element.get("style"))):
        return context._replace(bold=bool(weight[1]))
    return context._replace(bold=True) if element.tag in ("b", "strong") else context


def _block_context(element: Element, context: _Context) -> _Context:
    tag = element.tag
    if tag in HEADINGS:
        return context._replace(kind="heading", level=int(tag[1]))
    if tag in ("ul", "ol"):
        start = element.get("start")
        numbers = count(int(start) if start.isdecimal() and len(start) < 10 else 1) if tag == "ol" else None
        context = context._replace(depth=context.depth + 1, numbers=numbers)
    if context.kind not in PROSE:
        return context
    if kind := _named_kind(element) or _KIND_BY_TAG.get(tag):
        return context._replace(kind=kind)
    if _is_picture(element):
        return context._replace(kind="caption")
    if tag == "li":
        return context._replace(kind="item", depth=context.depth or 1)
    if "style" in element.attributes and (level := _WORD_LIST_LEVEL.search(element.get("style"))):
        return context._replace(kind="item", depth=int(level[1]))
    return context


def _named_kind(element: Element) -> BlockKind | None:
    if not element.attributes:
        return None
    for name in element.classes:
        if name.startswith("admonitionHeading"):  # Docusaurus adds a hash
            return "aside"
        if name in _KIND_BY_CLASS:
            return _KIND_BY_CLASS[name]
    for word in sorted(name_words(element) & _KIND_BY_WORD.keys()):
        # A long text is no byline or caption, whatever else its wrapper is called.
        if element.size < 2 * _LONG_CELL or _KIND_BY_WORD[word] in ("footnote", "bibliography"):
            return _KIND_BY_WORD[word]
    return None


def _is_picture(element: Element) -> bool:
    """Whether this is the box around a picture, or a call-out beside one, in which any text is a caption."""
    if "MsoTextBox" in element.classes:
        return element.size < _CALL_OUT and len(element.elements()) == 1 and ends_sentence(element.text().strip())
    if element.size > _LONG_CELL or element.tag not in ("figure", "div"):
        return False
    if element.tag == "figure":
        return not any(each.tag in ("blockquote", "ul", "ol") for each in element.walk())
    words = name_words(element)
    return not _PICTURE_WORDS.isdisjoint(words) and words.isdisjoint(("text", "content", "body", "post", "article"))


def _paragraphs(text: str) -> list[str]:
    """Split at each <br>, but for those that only wrap a sentence."""
    paragraphs: list[list[str]] = []
    last = ""
    for line in map(collapse, text.split(_LINE_BREAK)):
        runs_on = line[:1].islower() or last.endswith(",") or (len(last) > _WRAPPED_LINE and not ends_sentence(last))
        if last and line and runs_on:
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
        last = line
    return [" ".join(lines) for lines in paragraphs]


def _fills_block(element: Element) -> bool:
    return element.parent is not None and element.parent.tag in BLOCKS and element.parent.size == element.size


def _is_display_formula(element: Element) -> bool:
    if element.tag == "math":
        return element.get("display") == "block"
    return "katex-display" in element.classes or (
        element.tag == "div" and ("math" in element.classes or "arithmatex" in element.classes)
    )


def _code(element: Element) -> str:
    text = element.text("\n") if element.tag == "pre" else collapse(element.text())
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def _rows(table: Element) -> list[list[Element]]:
    rows = (row for part in table.elements() for row in ([part] if part.tag == "tr" else part.elements()))
    return [row.elements() for row in rows if row.tag == "tr"]


def _is_layout_table(table: Element) -> bool:
    rows = _rows(table)
    cells = [cell for row in rows for cell in row]
    if table.get("role") in ("presentation", "none") or sum(cell.size for cell in cells) < table.size / 2:
        return True
    if any(cell.tag == "th" for cell in cells):
        return False
    in_a_line = len(rows) < 2 or all(sum(cell.size > 0 for cell in row) < 2 for row in rows)
    return in_a_line or any(cell.size > _LONG_CELL for cell in cells)


def _table(table: Element) -> list[Piece]:
    captions = [Piece("caption", collapse(each.text())) for each in table.elements() if each.tag == "caption"]
    return [*captions, Piece("table", table_text((cell.text() for cell in row) for row in _rows(table)))]
