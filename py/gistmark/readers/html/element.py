"""The node of the tree that HTML is read into."""

from collections.abc import Iterator

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "dir", "div", "dl"),
    *("dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hgroup", "hr", "legend", "li", "main"),
    *("menu", "nav", "ol", "p", "pre", "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr"),
    "ul",
}


class Element:
    __slots__ = ("attributes", "children", "classes", "linked", "parent", "size", "tag")

    def __init__(self, tag: str, attributes: dict[str, str | None], parent: "Element | None" = None) -> None:
        self.tag = tag
        self.attributes = attributes
        self.parent = parent
        self.classes = self.get("class").split()
        self.children: list[Element | str] = []
        self.size = 0  # the characters within, spaces aside
        self.linked = 0  # those of them that are in links

    def get(self, name: str) -> str:
        return self.attributes.get(name) or ""

    @property
    def prose(self) -> int:
        return self.size - self.linked

    def elements(self) -> "list[Element]":
        return [child for child in self.children if isinstance(child, Element)]

    def ancestors(self) -> "Iterator[Element]":
        element = self.parent
        while element:
            yield element
            element = element.parent

    def walk(self) -> "Iterator[Element]":
        """This element and all within it, in document order."""
        stack = [self]
        while stack:
            element = stack.pop()
            yield element
            stack += reversed(element.elements())

    def text(self, separator: str = " ") -> str:
        """All the text within, with the separator for each line break and between blocks."""
        parts: list[str] = []
        stack: list[Element | str | None] = [*reversed(self.children)]
        while stack:
            node = stack.pop()
            if isinstance(node, str):
                parts.append(node)
            elif node is None or node.tag in BLOCKS:
                if parts and not parts[-1].endswith(separator):
                    parts.append(separator)
                stack += [None, *reversed(node.children)] if node else []
            else:
                stack += [separator] if node.tag == "br" else reversed(node.children)
        return "".join(parts)
