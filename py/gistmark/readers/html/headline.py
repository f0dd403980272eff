"""Tells a page's headline from the name of its site and from its other headings."""

import re

from gistmark.readers.assembly import collapse
from gistmark.readers.html.element import Element
from gistmark.readers.html.tree import Page

_SEPARATOR = r"\s(?:[|\-–—»›·•]|::)\s|｜"
_NOT_A_LETTER = re.compile(r"\W+")
_LONGEST = 300  # characters
_LONGEST_NAME = 30  # of a site


def headline(page: Page) -> str:
    """The heading that the page's title repeats, or else its first <h1>. A site's name is a link to its home."""
    title = without_site(page)[:_LONGEST]
    parts = {_letters(part) for part in (title, *re.split(_SEPARATOR, title))} - {""}
    headings = {
        each: _letters(each.text())
        for each in page.root.walk()
        if each.tag in ("h1", "h2", "h3") and 0 < each.size < _LONGEST and collapse(each.text()) != page.site
    }
    repeated = {each for each, text in headings.items() if any(_are_alike(text, part) for part in parts)}
    tops = sorted((each for each in headings if each.tag == "h1" and each.prose), key=_is_site_wide)
    rivals = (each for each in headings if each in repeated or each in tops[:1])
    best = max(rivals, key=lambda each: _weight(each, each in repeated), default=None)
    is_home_link = best and best.tag == "h1" and not best.prose and best.size < _LONGEST_NAME
    return collapse(best.text()) if best and not is_home_link else ""


def without_site(page: Page) -> str:
    site = re.escape(page.site[:_LONGEST])
    return re.sub(f"^{site}(?:{_SEPARATOR})|(?:{_SEPARATOR}){site}$", "", page.title, flags=re.I)


def _weight(heading: Element, is_repeated: bool) -> float:
    doubts = (not is_repeated) + 2 * _is_site_wide(heading) + (not heading.prose) + (heading.tag != "h1")
    return min(heading.size, _LONGEST_NAME) * 0.6**doubts


def _is_site_wide(heading: Element) -> bool:
    around = {each.tag for each in heading.ancestors()}
    return "aside" in around or (not around.isdisjoint(("header", "footer")) and around.isdisjoint(("article", "main")))


def _are_alike(heading: str, part: str) -> bool:
    shorter, longer = sorted((heading, part), key=len)
    return shorter in longer and 3 * len(shorter) > 2 * len(longer)


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text).casefold()
