"""A Word file's styles and list numbering."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

# Word stores the names of its own styles in English, whatever the language of its menus.
_CLASS_BY_NAME = {
    "title": "MsoTitle",
    **dict.fromkeys(("subtitle", "author", "date", "toc", "table of", "index", "signature", "keywords"), "byline"),
    **dict.fromkeys(("abstract title", "affiliation"), "byline"),
    **dict.fromkeys(("caption", "image caption", "table caption", "figure caption"), "caption"),
    **dict.fromkeys(("bibliography", "endnote bibliography"), "bibliography"),
}
_TAG_BY_NAME = {
    **{f"heading {level}": f"h{min(level, 6)}" for level in range(1, 10)},
    **dict.fromkeys(("quote", "intense quote", "block text", "block quotation"), "blockquote"),
    **dict.fromkeys(("source code", "html preformatted", "preformatted text", "code"), "pre"),
}
OFF = ("0", "false", "off")
_ROMAN = (("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


@dataclass(slots=True)
class Properties:
    """What a style, or a paragraph itself, says about a paragraph."""

    tag: str = "p"
    html_class: str = ""
    list_id: str = "0"  # none
    list_level: int = 0
    bold: bool = False

    def apply(self, name: str, value: str) -> None:
        if name == "numId":
            self.list_id = value
        elif name == "ilvl" and value.isdecimal():
            self.list_level = min(int(value), 8)
        elif name == "outlineLvl" and value.isdecimal() and not self.html_class:
            self.tag = f"h{min(int(value) + 1, 6)}" if int(value) < 9 else "p"


class Target:
    """Word never writes a DOCTYPE, and one could define entities that swell without bound."""

    def doctype(self, *_: object) -> None:
        raise ParseError


class _Tree(Target, TreeBuilder):
    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        return super().start(local(tag), {local(name): value for name, value in attributes.items()})


@lru_cache(maxsize=1024)
def local(name: str) -> str:
    """A name without its namespace, which differs between the strict format and the usual one."""
    return name.rpartition("}")[2]


def parse_part(data: bytes) -> Element:
    parser = XMLParser(target=_Tree())
    parser.feed(data)
    root: Element = parser.close()
    return root


def _value(element: Element, path: str, default: str = "") -> str:
    found = element.find(path)
    return default if found is None else found.get("val", default)


class Styles:
    def __init__(self, part: Element) -> None:
        self._styles = {style.get("styleId"): style for style in part.iter("style")}
        self.language = _value(part, "docDefaults//lang")

    def properties(self, style_id: str) -> Properties:
        lineage: list[Element] = []
        while style_id in self._styles and len(lineage) < 10:
            lineage.append(self._styles[style_id])
            style_id = _value(lineage[-1], "basedOn")
        properties = Properties()
        for style in reversed(lineage):
            for setting in style.iterfind("pPr//*"):
                properties.apply(setting.tag, setting.get("val", ""))
            if style.find("rPr/b") is not None:
                properties.bold = _value(style, "rPr/b") not in OFF
            name = _value(style, "name").lower()
            if html_class := next((each for start, each in _CLASS_BY_NAME.items() if _is_named(name, start)), ""):
                properties.tag, properties.html_class = "p", html_class
            elif name in _TAG_BY_NAME:
                properties.tag, properties.html_class = _TAG_BY_NAME[name], ""
        return properties


def _is_named(name: str, start: str) -> bool:
    return name == start or name.startswith(f"{start} ")


class Numbering:
    def __init__(self, part: Element) -> None:
        definitions = {each.get("abstractNumId"): each.findall("lvl") for each in part.iter("abstractNum")}
        self._levels = {each.get("numId"): definitions.get(_value(each, "abstractNumId")) for each in part.iter("num")}
        self._counts: defaultdict[str, list[int]] = defaultdict(lambda: [0] * 9)

    def next_label(self, list_id: str, level: int) -> str:
        """Such as "2." or "(b)". A bullet has none."""
        levels = (self._levels.get(list_id) or [])[: level + 1]
        if len(levels) <= level or _value(levels[level], "numFmt") in ("bullet", "none"):
            return ""
        counts = self._counts[list_id]
        counts[level:] = [counts[level] + 1, *[0] * (8 - level)]
        label = _value(levels[level], "lvlText")[:40]
        for at, each in enumerate(levels):
            number = int(_value(each, "start", "1")) + max(0, counts[at] - 1)
            label = label.replace(f"%{at + 1}", _numeral(number, _value(each, "numFmt")))
        return label


def _numeral(number: int, style: str) -> str:
    numeral = str(number)
    if style.endswith("Letter") and 0 < number <= 26:
        numeral = ascii_lowercase[number - 1]
    elif style.endswith("Roman") and 0 < number < 40:
        numeral = ""
        for letters, worth in _ROMAN:
            times, number = divmod(number, worth)
            numeral += letters * times
    return numeral.upper() if style.startswith("upper") else numeral
