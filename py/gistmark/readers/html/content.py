"""Finds a page's main content."""

from collections.abc import Callable

from gistmark.readers.html.element import BLOCKS, HEADINGS, Element
from gistmark.readers.html.furniture import is_bulky_furniture, is_furniture, is_named_as_article
from gistmark.readers.html.tree import Page

# Where site generators put the content: MkDocs Material, PyData, Docusaurus, VitePress, Starlight, MediaWiki.
_CONTENT_CLASSES = frozenset(
    {"md-content__inner", "bd-article", "theme-doc-markdown", "vp-doc", "sl-markdown-content", "mw-parser-output"}
)
_WRAPPERS = frozenset({"div", "table", "tbody", "tr", "td", "center", "form", "font"})
_PARAGRAPH = 200  # characters


def main_content(page: Page) -> Element:
    """The element that holds the content, with the furniture taken out of it."""
    elements = list(page.root.walk())
    landmark = _common_ancestor([each for each in elements if _is_declared_content(each, page)]) or _common_ancestor(
        [each for each in elements if each.size and (each.tag == "main" or each.get("role") == "main")]
    )
    root = landmark or page.root
    _remove_furniture(root)
    if not page.title:  # a fragment: someone has already chosen it as the content
        return root
    _remove_teasers(root)
    return _dominant_article(root) or landmark or _densest_wrapper(root)


def _is_declared_content(element: Element, page: Page) -> bool:
    if element.get("itemprop") == "articleBody":  # some sites say so of each teaser
        return element.prose > min(2 * _PARAGRAPH, page.root.prose / 5)
    return element.prose > 0 and not _CONTENT_CLASSES.isdisjoint(element.classes)


def _common_ancestor(elements: list[Element]) -> Element | None:
    """The innermost element that holds all of these but the slight ones, such as a notice in the same style."""
    most = max((each.prose for each in elements), default=0)
    kept = [each for each in elements if 5 * each.prose >= most]
    if not kept:
        return None
    around_last = {kept[-1], *kept[-1].ancestors()}
    return next(each for each in (kept[0], *kept[0].ancestors()) if each in around_last)


def _remove_furniture(root: Element) -> None:
    # Comments and consent forms go first: they can outweigh the article, which would then look like a side bar.
    nearly_all = max(root.prose - _PARAGRAPH, root.prose * 0.9)
    _remove(_outermost(root, lambda each: is_bulky_furniture(each) and not _wraps_content(each, nearly_all)))
    half = root.prose / 2
    furniture = _outermost(root, lambda each: is_furniture(each) and not _wraps_content(each, half))
    # Where next to nothing would be left, the names mislead: each section may be called "section-ads".
    texts = {each for each in furniture if each.tag in ("div", "section") and _is_text(each)}
    if 5 * sum(each.prose for each in texts) > 4 * root.prose:
        furniture -= texts
    _remove(furniture)


def _remove_teasers(root: Element) -> None:
    """Drop the links to other articles, unless the page is a list of such."""
    teasers = {child for each in root.walk() if len(found := _teasers_in(each)) > 1 for child in found}
    if 2 * sum(each.prose for each in teasers) < root.prose:
        _remove(_outermost(root, teasers.__contains__))


def _teasers_in(parent: Element) -> list[Element]:
    cards = (each for each in parent.elements() if each.tag in ("div", "li", "article") and each.linked)
    return [card for card in cards if card.size < 2 * _PARAGRAPH and any(map(_is_headline_link, card.walk()))]


def _is_headline_link(element: Element) -> bool:
    if element.tag not in HEADINGS or element.prose or not element.size:
        return False
    return not any(each.get("href").startswith("#") for each in element.walk())


def _outermost(root: Element, is_unwanted: Callable[[Element], bool]) -> set[Element]:
    found, stack = set(), root.elements()
    while stack:
        element = stack.pop()
        if element.tag != "pre" and element.size:
            if is_unwanted(element):
                found.add(element)
            else:
                stack += element.elements()
    return found


def _remove(unwanted: set[Element]) -> None:
    for parent in {each.parent for each in unwanted if each.parent}:
        for at, child in enumerate(parent.children):
            if isinstance(child, Element) and child in unwanted:
                parent.children[at] = " " if child.tag in BLOCKS else ""
                for each in child.ancestors():
                    each.size -= child.size
                    each.linked -= child.linked


def _wraps_content(element: Element, most: float) -> bool:
    """Whether an element with a name such as "content-sidebar" or "comments-open" is the article after all."""
    if element.tag in ("aside", "footer") and element.prose < max(5 * _PARAGRAPH, element.linked):
        return False
    if element.prose > most:
        return True
    return _is_text(element) and (is_named_as_article(element) or any(each.tag == "h1" for each in element.walk()))


def _is_text(element: Element) -> bool:
    return element.prose > 1.5 * _PARAGRAPH and element.prose > 4 * element.linked


def _dominant_article(root: Element) -> Element | None:
    """The <article> that has most of the prose, unless it is one of a series."""
    articles = [each for each in root.walk() if each.tag == "article" and 3 * each.prose > 2 * root.prose]
    return articles[0] if articles and not _has_prose_beside(articles[0]) else None


def _densest_wrapper(root: Element) -> Element:
    """On a page without landmarks, go inwards for as long as one box holds nearly all the prose."""
    while inner := [each for each in root.elements() if each.tag in _WRAPPERS and 4 * each.prose > 3 * root.prose]:
        if _has_prose_beside(inner[0]) or any(_is_article(each) for each in root.elements() if each is not inner[0]):
            break
        root = inner[0]
    return root


def _is_article(element: Element) -> bool:
    """Whether it has a headline and a text below, which a long discussion may still outweigh."""
    return element.prose > 5 * _PARAGRAPH and any(each.tag == "h1" for each in element.walk())


def _has_prose_beside(element: Element) -> bool:
    """Whether its neighbours are part of the same text: paragraphs, subheadings, or boxes of the same kind."""
    for sibling in element.parent.children if element.parent else ():
        if isinstance(sibling, str):
            if len(sibling.strip()) > _PARAGRAPH / 4:
                return True
        elif sibling is not element and sibling.prose > sibling.linked:
            alike = (sibling.tag, sibling.classes, sibling.get("id")) == (
                element.tag,
                element.classes,
                element.get("id"),
            )
            running_text = sibling.tag in ("p", "section", "blockquote") or sibling.tag in HEADINGS - {"h1"}
            if running_text or (alike and sibling.tag not in ("td", "tr", "table")):
                return True
            if sibling.tag in BLOCKS and "abstract" in sibling.classes:
                return True
    return False
