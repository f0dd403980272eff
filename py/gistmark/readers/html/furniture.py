"""Heuristics that tell, one element at a time, what is not a page's content."""

import re
from functools import lru_cache

from gistmark.readers.html.element import BLOCKS, HEADINGS, Element

_UNSEEN_TAGS = frozenset({
    "script", "style", "template", "noscript", "title", "svg", "canvas", "iframe", "object", "audio", "video", "nav",
    "dialog", "select", "textarea", "label", "datalist", "rt", "rp", "annotation", "annotation-xml", "del", "s",
    "strike", "xml", "noframes",
})  # fmt: skip
_UNSEEN_ROLES = frozenset({
    "navigation", "search", "menu", "menubar", "toolbar", "tablist", "tab", "tooltip", "dialog", "alertdialog",
    "doc-toc", "doc-noteref", "doc-backlink", "doc-pagebreak",
})  # fmt: skip
_UNSEEN_CLASSES = frozenset({
    "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "screen-reader-only", "katex-html",
    "headerlink", "header-anchor", "hash-link", "sl-anchor-link", "mw-editsection", "mw-cite-backlink", "linenos",
    "footnote-ref", "footnote-reference", "footnote-backref", "viewcode-link", "noprint", "lang",
    "line-numbers-wrapper",
})  # fmt: skip
_HIDING_STYLE = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all)", re.I)
_TAB_PANEL = re.compile(r"tab-?(?:panel?|content|item)|tabbed-block", re.I)
_CITATION = re.compile(r"\[[^\[\]]*\]|[,–]|:\s*\d[\d\s,–-]*")

_BOXES = BLOCKS - HEADINGS
_FURNITURE_TAGS = frozenset({"aside", "footer", "form"})
_FURNITURE_ROLES = frozenset({"banner", "complementary", "contentinfo"})
_FURNITURE_WORDS = frozenset({
    "ad", "ads", "advert", "advertisement", "sponsored", "promo", "outbrain", "taboola",
    "popup", "modal", "newsletter", "subscribe", "signup",
    "share", "sharing", "sharedaddy", "social", "related", "recommended", "trending", "popular", "feedback",
    "sidebar", "sphinxsidebar", "footer", "printfooter", "masthead", "breadcrumb", "breadcrumbs", "pagination", "pager",
    "nav", "navbar", "navigation", "navheader", "navfooter", "menu", "toolbar", "toc", "toctree", "skip",
    "navbox", "infobox", "hatnote", "catlinks", "ambox", "sistersitebox", "bio", "crumb", "crumbs", "overlay",
    "tagcloud", "shortdescription", "mbox",
})  # fmt: skip
_BULKY_WORDS = frozenset({
    "comment", "comments", "commentlist", "disqus", "respond", "cookie", "cookies", "consent", "gdpr", "onetrust",
    "kommentar", "kommentare", "commentaire", "commentaires", "comentarios", "commenti", "reacties", "komentarze",
})  # fmt: skip
_NEIGHBOUR = re.compile(r"\b(?:next|prev|previous|more)[-_]?(?:post|stor[yi]|article|prev)", re.I)
_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "show-for-print", "print-only", "visible-print"})
_SHOWING_CLASS = re.compile(r"(?<!print):(?!hidden)|\bd-(?:sm|md|lg|xl)-(?!none)")
_ARTICLE_WORDS = frozenset({"article", "story", "entry", "post", "prose"})
_BESIDE_ARTICLE_WORDS = _BULKY_WORDS | {
    *("related", "recommended", "bio", "footer", "newsletter", "sidebar", "promo", "next", "prev", "previous", "more")
}
_NOTE_WORDS = frozenset({"admonition", "note", "callout", "topic", "footnote", "footnotes", "starlight", "citation"})
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# Classes that state a page's subject or layout, and utility classes, do not say what the element is.
_NOT_A_NAME = re.compile(r"(?:tag|category|has|with|no|language|highlight)-|.*(?:[:\[]|[-_]with[-_]|With[A-Z])")


def is_unseen(element: Element) -> bool:
    """Whether the start tag alone shows that nothing within is text to read."""
    if element.tag in _UNSEEN_TAGS:
        return True
    if element.tag == "button":  # but the heading of a folded section may be one
        return element.parent is None or element.parent.tag not in HEADINGS or element.parent.size > 0
    attributes = element.attributes
    return bool(attributes) and (
        "data-gistmark-ignore" in attributes
        or "data-pagefind-ignore" in attributes
        or attributes.get("role") in _UNSEEN_ROLES
        or not _UNSEEN_CLASSES.isdisjoint(element.classes)
        or (_is_hidden(element) and not _is_one_click_away(element))
    )


def _is_hidden(element: Element) -> bool:
    attributes = element.attributes
    return (
        "hidden" in attributes
        or ("style" in attributes and _HIDING_STYLE.search(element.get("style")) is not None)
        or ("aria-hidden" in attributes and element.get("aria-hidden") == "true" and element.tag not in BLOCKS)
    )


def _is_one_click_away(element: Element) -> bool:
    return (
        element.get("hidden") == "until-found"
        or _TAB_PANEL.search(f"{element.get('role')} {element.get('class')}") is not None
        or (element.parent is not None and element.parent.tag == "details")
        or "mwe-math-mathml-a11y" in element.classes  # Wikipedia shows a picture of this formula
    )


def is_mark(element: Element) -> bool:
    """Whether a finished element is a citation mark or a heading's anchor."""
    if element.tag not in ("sup", "a") or not 0 < element.size < 40:
        return False
    if element.tag == "sup":
        return element.linked > 0 or _CITATION.fullmatch(element.text().strip()) is not None
    if "#" not in element.get("href"):
        return False
    raised = any(child.tag == "sup" and child.size == element.size for child in element.elements())
    return raised or element.get("href").startswith(("#_ftn", "#_edn", "#ftnt")) or _is_symbol(element)


def _is_symbol(link: Element) -> bool:
    return link.size <= 2 and link.text().strip()[:1] in "¶#§↩↑^🔗\u200b\uf0c1"


def is_furniture(element: Element) -> bool:
    """Whether an element's tag, role or name says that it stands beside the content."""
    if element.tag == "header":  # the site's, rather than the article's
        in_text = any(each.tag in ("article", "main", "section") for each in element.ancestors())
        return not in_text and not any(each.tag == "h1" and each.prose for each in element.walk())
    if element.tag in _FURNITURE_TAGS:
        quotes_source = element.parent is not None and element.parent.tag == "blockquote"
        return not quotes_source and _NOTE_WORDS.isdisjoint(name_words(element))
    return bool(element.attributes) and (
        element.get("role") in _FURNITURE_ROLES
        or (element.get("aria-hidden") == "true" and not _is_one_click_away(element))
        or _is_hidden_by_class(element)
        or (element.tag in _BOXES and not _FURNITURE_WORDS.isdisjoint(name_words(element)))
    )


def _is_hidden_by_class(element: Element) -> bool:
    if _HIDING_CLASSES.isdisjoint(element.classes) or _SHOWING_CLASS.search(element.get("class")):
        return False
    return not _is_one_click_away(element)


def is_bulky_furniture(element: Element) -> bool:
    if element.tag not in _BOXES or not element.attributes:
        return False
    return not _BULKY_WORDS.isdisjoint(name_words(element)) or bool(_NEIGHBOUR.search(_names(element)))


def is_named_as_article(element: Element) -> bool:
    words = name_words(element)
    return not words.isdisjoint(_ARTICLE_WORDS) and words.isdisjoint(_BESIDE_ARTICLE_WORDS)


def name_words(element: Element) -> frozenset[str]:
    return _words(_names(element))


def _names(element: Element) -> str:
    """An element's classes, role and id. The id of a section or a heading is made from its text."""
    if "hentry" in element.classes:  # a blog's post, whose other classes are its author and subjects
        return "entry"
    has_own_id = element.tag in ("div", "ul", "ol", "table", "td", "aside") and "section" not in element.classes
    return f"{element.get('class')} {element.get('role')} {element.get('id') if has_own_id else ''}"


@lru_cache(maxsize=1024)
def _words(names: str) -> frozenset[str]:
    telling = (name for name in names.split() if not _NOT_A_NAME.match(name))
    return frozenset(word.lower() for name in telling for word in _NAME_WORD.findall(name))
