"""Converts the paragraphs and tables of a Word file to HTML, as the XML parser meets them."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from html import escape

from gistmark.readers.assembly import MONOSPACED_FONT, check_nesting
from gistmark.readers.docx.styles import OFF, Numbering, Properties, Styles, Target, local

# Deleted text, earlier formatting, second copies of drawings, and pronunciation guides.
_SKIPPED = frozenset({"del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs", "sectPr"})
_WRAPPERS = {
    "tbl": ("<table>", "</table>"),
    "txbxContent": ('<div class="MsoTextBox">', "</div>"),
    "tr": ("<tr>", "</tr>"),
    "tc": ("<td>", "</td>"),
    **dict.fromkeys(("footnote", "endnote"), ('<div class="footnote">', "</div>")),
}
_CHARACTERS = {"tab": " ", "br": "<br>", "cr": "<br>", "noBreakHyphen": "-"}
_RUN_TAGS = {"b": "b", "vanish": "del", "strike": "del", "dstrike": "del"}
_GENERATED = {"byline": re.compile(r"\s*(?:TOC|INDEX)\b"), "bibliography": re.compile(r".{0,40}(?:BIBL|EN\.REFLIST)")}


@dataclass(slots=True)
class _Paragraph:
    properties: Properties = field(default_factory=Properties)
    runs: list[tuple[list[str], list[str]]] = field(default_factory=list)  # tags, and the HTML within them


class Converter(Target):
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self._style = cache(styles.properties)
        self._numbering = numbering
        self._html: list[str] = []
        self._open: list[str] = []
        self._skipped = 0
        self._paragraphs = [_Paragraph()]  # a text box puts paragraphs inside one
        self._tags: list[str] = []  # of the current run
        self._fields: list[str] = []  # the instructions of those that are open

    def take(self) -> str:
        """The HTML made since the last call."""
        html, self._html = "".join(self._html), []
        return html

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = local(tag)
        self._open.append(name)
        check_nesting(len(self._open))
        if self._skipped or name in _SKIPPED:
            self._skipped += 1
        elif name == "r":
            linked = "hyperlink" in self._open or (self._fields and "HYPERLINK" in self._fields[-1])
            self._tags = ["a"] if linked else []
        elif name == "p":
            self._paragraphs.append(_Paragraph())
        elif name in _WRAPPERS:
            self._html.append(_WRAPPERS[name][0])
        elif name in _CHARACTERS:
            self._write(_CHARACTERS[name])
        elif name in _RUN_TAGS or attributes:
            self._set(name, {local(key): value for key, value in attributes.items()})

    def _set(self, name: str, attributes: dict[str, str]) -> None:
        value = attributes.get("val", "")
        paragraph = self._paragraphs[-1]
        if name in _RUN_TAGS and value not in OFF:
            self._tags.append(_RUN_TAGS[name])
        elif name == "vertAlign" and value == "superscript":
            self._tags.append("sup")
        elif name == "rFonts" and MONOSPACED_FONT.search(attributes.get("ascii", "")):
            self._tags.append("code")
        elif name == "pStyle":
            paragraph.properties = replace(self._style(value))
        elif name == "fldChar":
            if attributes.get("fldCharType") == "begin":
                self._fields = [*self._fields[-8:], ""]
            elif attributes.get("fldCharType") == "end":
                del self._fields[-1:]
        else:
            paragraph.properties.apply(name, value)

    def data(self, text: str) -> None:
        if self._skipped:
            return
        if self._open[-1] == "t":
            self._write(escape(text, quote=False))
            for html_class, instruction in _GENERATED.items() if self._fields else ():
                if instruction.match(self._fields[0]):
                    self._paragraphs[-1].properties = Properties(html_class=html_class)
        elif self._open[-1] == "instrText" and self._fields:
            self._fields[-1] = (self._fields[-1] + text)[:100]

    def end(self, _: str) -> None:
        name = self._open.pop()
        if self._skipped:
            self._skipped -= 1
        elif name == "p":
            self._html.append(self._as_html(self._paragraphs.pop()))
        elif name in _WRAPPERS:
            self._html.append(_WRAPPERS[name][1])

    def _write(self, html: str) -> None:
        runs = self._paragraphs[-1].runs
        if runs and runs[-1][0] == self._tags:
            runs[-1][1].append(html)
        else:
            runs.append(([*self._tags], [html]))

    def _as_html(self, paragraph: _Paragraph) -> str:
        if not paragraph.runs:
            return ""
        properties = paragraph.properties
        tag = properties.tag
        if tag == "p" and all("code" in tags or not "".join(parts).strip() for tags, parts in paragraph.runs):
            tag = "pre"
        html = "".join(_wrapped("".join(parts), tags) for tags, parts in paragraph.runs)
        html, style = _wrapped(html, ["b"] if properties.bold else []), ""
        if properties.list_id != "0" and tag == "p":
            label = escape(self._numbering.next_label(properties.list_id, properties.list_level))
            style = f"mso-list:l0 level{properties.list_level + 1}"
            html = f'<span style="mso-list:Ignore">{label}</span>{html}'
        return f'<{tag} class="{properties.html_class}" style="{style}">{html}</{tag}>'


def _wrapped(html: str, tags: list[str]) -> str:
    for tag in dict.fromkeys(tags):
        html = f"<{'a href' if tag == 'a' else tag}>{html}</{tag}>"
    return html
