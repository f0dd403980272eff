"""Parses HTML into a tree of what a reader would see, supplying the end tags that may be omitted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html.parser import HTMLParser

from gistmark.limits import MAX_NESTING, MAX_WORDS
from gistmark.model import GistmarkError, Progress, Steps
from gistmark.readers.assembly import check_nesting, check_words, collapse
from gistmark.readers.html.element import BLOCKS, HEADINGS, Element
from gistmark.readers.html.furniture import is_mark, is_unseen

PARSING_SHARE = 0.8  # of the reading stage
_SLICE = 16_000
_MOST_TAGS = 2 * MAX_WORDS
_ENDLESS_REFERENCE = re.compile(r"&#\d{20,};?")
_COMMENT_END = re.compile("--!?>")
VOID = frozenset({"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"})
_BREAKS = {tag: Element(tag, {}) for tag in ("br", "hr")}
REMOVED_MARK = Element("span", {})
_CELLS = {"td", "th", "caption"}
_SCOPE = {"table", "template", "object", "button", *_CELLS}
# A start tag closes the open elements of the first set, looking no further out than one of the second.
_CLOSES: dict[str, tuple[frozenset[str] | set[str], frozenset[str] | set[str]]] = {
    **dict.fromkeys(BLOCKS, ({"p"}, _SCOPE)),
    **dict.fromkeys(HEADINGS, (HEADINGS | {"p"}, _SCOPE)),
    "li": ({"li", "p"}, _SCOPE | {"ul", "ol", "menu", "nav"}),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd", "p"}, _SCOPE | {"dl"})),
    **dict.fromkeys(("td", "th"), (_CELLS, {"table"})),
    "tr": (_CELLS | {"tr"}, {"table"}),
    **dict.fromkeys(("thead", "tbody", "tfoot"), (_CELLS | {"tr", "thead", "tbody", "tfoot"}, {"table"})),
    "a": ({"a"}, BLOCKS),
    "option": ({"option"}, {"select"}),
}


@dataclass(slots=True)
class Page:
    root: Element
    title: str = ""
    site: str = ""
    language: str = ""


def slices(text: str) -> Iterator[tuple[str, float]]:
    """The text in parts, each with the fraction that is done after it."""
    for start in range(0, len(text), _SLICE):
        yield text[start : start + _SLICE], min(1, (start + _SLICE) / len(text))


def parse(parts: Iterable[tuple[str, float]]) -> Steps[Page]:
    builder = _TreeBuilder()
    waiting: list[str] = []
    size = 0
    for part, fraction in parts:
        waiting.append(part)
        size += len(part)
        # The parser scans an unfinished tag anew at each feed, so feeds must grow with it to stay linear.
        if size >= max(_SLICE, len(builder.rawdata)):
            builder.feed("".join(waiting))
            waiting, size = [], 0
            yield Progress("reading", PARSING_SHARE * fraction)
    # Not `close()`, which is quadratic on unfinished tags before Python 3.13. Browsers drop such a tag too.
    builder.feed("".join(waiting) + "\n<hr>")
    builder.close_to(1)
    return builder.page


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.page = Page(Element("body", {}))
        self._open = [self.page.root]
        self._open_tags: Counter[str] = Counter()
        self._unseen: Element | None = None  # the outermost open element whose content is dropped
        self._words = self._tags = 0

    def feed(self, data: str) -> None:
        # The parser fails on a character reference with thousands of digits.
        data, self.rawdata = _ENDLESS_REFERENCE.sub("\ufffd", self.rawdata + data), ""
        super().feed(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tags += 1
        if self._tags > _MOST_TAGS:
            raise GistmarkError(f"The markup has more than {_MOST_TAGS:,} tags, the limit. Summarize it in parts.")
        if tag in _CLOSES:
            self._close_implied(tag)
        if tag in ("html", "head", "body", "meta"):
            self._note_metadata(tag, dict(attrs))
        elif tag in VOID:
            if tag in _BREAKS and not self._unseen:
                self._open[-1].children.append(_BREAKS[tag])
        # Old pages leave thousands of <font> tags open, which is no reason to refuse them.
        elif tag in BLOCKS or len(self._open) < MAX_NESTING // 2 or not self._open_tags[tag]:
            check_nesting(len(self._open))
            element = Element(tag, {} if self._unseen else dict(attrs), self._open[-1])
            if not self._unseen and is_unseen(element):
                self._unseen = element
            self._open.append(element)
            self._open_tags[tag] += 1

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if self._open[-1].tag == tag:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if not self._open_tags[tag]:
            return
        for depth in range(len(self._open) - 1, 0, -1):
            passed = self._open[depth].tag
            if passed == tag:
                self.close_to(depth)
                return
            if passed == "table":  # a stray end tag in a cell does not end the table
                return

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if not self._unseen:
            words = data.split()
            self._words += len(words) if len(words) != 1 else not element.size and element.tag in BLOCKS
            check_words(self._words // 2)  # generous, since some of it will turn out not to be content
            element.size += sum(map(len, words))
            element.children.append(data.replace("\0", ""))
        elif element is self._unseen and element.tag == "title" and not self.page.title:
            self.page.title = collapse(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Read `<![…>` as a comment, as browsers do. Python 3.11 fails an assertion on most."""
        return self.parse_bogus_comment(i)

    def parse_comment(self, i: int, report: bool = True) -> int:
        """End a comment where browsers do. Older Pythons also end it at `n-- > 0` in a script within it."""
        end = _COMMENT_END.search(self.rawdata, i + 2)
        return end.end() if end else -1

    def close_to(self, depth: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            self._open_tags[element.tag] -= 1
            if not self._unseen:
                _attach(element, self._open[-1])
            elif element is self._unseen:
                self._unseen = None
                if element.tag in BLOCKS or self._open[-1].tag in HEADINGS:
                    self._open[-1].children.append(" ")

    def _close_implied(self, tag: str) -> None:
        closed, boundaries = _CLOSES[tag]
        if not any(map(self._open_tags.get, closed)):
            return
        for depth in range(len(self._open) - 1, 0, -1):
            passed = self._open[depth].tag
            if passed in closed:
                self.close_to(depth)
            elif passed in boundaries:
                return

    def _note_metadata(self, tag: str, attributes: dict[str, str | None]) -> None:
        if attributes.get("property") == "og:title":
            self.page.title = collapse(attributes.get("content") or self.page.title)
        elif attributes.get("property") == "og:site_name":
            self.page.site = collapse(attributes.get("content") or "")
        elif tag != "meta":
            self.page.language = self.page.language or attributes.get("lang") or attributes.get("xml:lang") or ""


def _attach(element: Element, parent: Element) -> None:
    if element.tag == "a" and "href" in element.attributes:
        element.linked = element.size
    if is_mark(element):
        parent.children.append(REMOVED_MARK)
    elif element.children or element.tag in BLOCKS:
        parent.children.append(element)
        parent.size += element.size
        parent.linked += element.linked
