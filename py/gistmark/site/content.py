"""What the widgets on a built page would summarize. `web/widget/content.ts` does the same on the live page."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from gistmark.model import GistmarkError
from gistmark.site import rules

_WIDGET_ADDRESS = re.compile(r"gistmark[^?#]*/widget\.js(?:$|[?#])")


class Settings(NamedTuple):
    """The attributes that change a widget's ranking."""

    content: str | None = None
    language: str | None = None


def widget_tag(page: LexborHTMLParser) -> LexborNode | None:
    named = (tag for tag in page.css("script[src]") if _WIDGET_ADDRESS.search(tag.attrs["src"] or ""))
    return next(named, None) or page.css_first("script[src*='widget.js'][data-results]")


def widgets(page: LexborHTMLParser) -> list[Settings]:
    """The distinct settings of the page's widgets: those that it places, or else the one that the tag adds."""
    tag = widget_tag(page)
    defaults = {name: (tag.attributes.get(f"data-{name}") if tag else None) or None for name in Settings._fields}
    placed = [element.attributes for element in page.css("gistmark-summary")] or [{}]
    settings = (Settings(*(own.get(name) or defaults[name] for name in Settings._fields)) for own in placed)
    return list(dict.fromkeys(settings))


def readable(page: LexborHTMLParser, selector: str | None) -> str | None:
    """The content as a page of its own, for the HTML reader. Some themes keep the title outside the content."""
    content = _find(page, selector)
    if content is None:
        return None
    lineage = list(_lineage(content))
    if not set(lineage).isdisjoint(page.css(rules.IGNORED)):
        return None
    language = next((each.attrs["lang"] or "" for each in lineage if "lang" in each.attributes), "")
    language = re.sub(r"[^\w-]", "", language, flags=re.ASCII)
    title = None if content.css_first("h1") else page.css_first("main h1")
    return f'<html lang="{language}"><body><main>{title.html if title else ""}{content.inner_html}</main></body></html>'


def check_selector(selector: str) -> None:
    _find(LexborHTMLParser(""), selector)


def _find(page: LexborHTMLParser, selector: str | None) -> LexborNode | None:
    try:
        return next(filter(None, map(page.css_first, [selector] if selector else rules.CONTENT)), None)
    except SelectolaxError as error:
        raise GistmarkError(f"The content selector {selector!r} is not valid CSS.") from error


def _lineage(element: LexborNode | None) -> Iterator[LexborNode]:
    while element is not None and element.is_element_node:
        yield element
        element = element.parent
