"""What a font's character codes say, how wide they are, and what the font looks like."""

import re
import unicodedata
from typing import Any, NamedTuple

from pypdf.generic._font import Font as PdfFont

from gistmark.readers.assembly import MONOSPACED_FONT

_BOLD = re.compile(
    r"bold|black|heavy|demi|-medi(?!um)|[-.]b[di]?(?:it)?(?:\+\w+)?$|(?:cm|sf|ec)(?:ss)?bx|cmb\d|TB$", re.I
)
_ITALIC = re.compile(r"ital|obli|slant|[-.]b?it?(?:\+\w+)?$|(?:cm|sf|ec)(?:bx)?(?:ti|sl)", re.I)
_MATH = re.compile(r"math|cm(?:mi|sy|ex)|[mx]s[ab]m|tx(?:mi|sy|ex)|symbol|MT(?:MI|SY|EX)", re.I)
# TeX's bitmap fonts name no glyphs, but keep their ligatures and quotes at these codes.
_TEX_CODES = {
    **dict(zip("\x0b\x0c\x0d\x0e\x0f\x1b\x1c\x1d\x1e\x1f", ("ff", "fi", "fl", "ffi", "ffl") * 2, strict=True)),
    **dict(zip("\x10\x11\x15\x16", "“”–—", strict=True)),
}
_PRESENTATION_FORM = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fd5]")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class Look(NamedTuple):
    bold: bool
    italic: bool
    monospaced: bool
    math: bool


class Font:
    def __init__(self, resource: Any) -> None:
        self._font = PdfFont.from_font_resource(resource)
        self._shown: dict[bytes, tuple[str, float, int, int]] = {}
        self._glyphs: dict[str, str] = {}
        name = f"{self._font.name if self._font.name != 'Unknown' else self._font.font_descriptor.name}"
        name = re.sub(r"^/?[A-Z]{6}\+", "", name)
        self.look = Look(*(bool(style.search(name)) for style in (_BOLD, _ITALIC, MONOSPACED_FONT, _MATH)))
        self.scale = _bitmap_scale(resource) if self._font.sub_type == "Type3" else 1.0
        identity = "/Encoding" in resource and resource["/Encoding"] in ("/Identity-H", "/Identity-V")
        self._numbers_glyphs = identity and not isinstance(resource.get("/ToUnicode"), str)  # rather than characters
        if not self._font.interpretable:  # pypdf skips the widths of such a font
            first, unit = int(resource["/FirstChar"]), 1000 * abs(float(resource["/FontMatrix"][0]))
            self._font.character_widths |= {chr(first + at): w * unit for at, w in enumerate(resource["/Widths"])}

    def show(self, data: bytes) -> tuple[str, float, int, int]:
        """The text, its width in ems, and how many glyphs get character spacing and word spacing."""
        if (shown := self._shown.get(data)) is None:
            codes = self._font.decode(data)
            text = "".join([self._glyphs.get(code) or self._glyph(code) for code in codes])
            spaces = data.count(b" ") if len(codes) == len(data) else 0
            shown = text, self._font.get_text_width(codes) / 1000, len(codes), spaces
            if len(data) < 12:
                self._shown[data] = shown
        return shown

    def _glyph(self, code: str) -> str:
        font = self._font
        text = "".join(font.get_unicode_characters(code))
        if len(text) > 1 and text.startswith("/"):  # a glyph name that pypdf does not know, such as /f_i or /a97
            letters = text[1:].partition(".")[0].split("_")
            text = "".join(letters) if all(len(each) == 1 for each in letters) else "\ufffd"
            if font.sub_type == "Type3" and text == "\ufffd":
                text = _TEX_CODES.get(code, code)
        elif self._numbers_glyphs and code not in font.character_map:
            text = "\ufffd"
        self._glyphs[code] = text = readable(text)
        return text


class Fonts:
    """Each font of a file, parsed once."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Any, Font]] = {}

    def get(self, resource: Any) -> Font:
        if id(resource) not in self._known:
            self._known[id(resource)] = resource, Font(resource)  # holding the resource keeps its id in use
        return self._known[id(resource)][1]


def readable(text: str) -> str:
    """Ligatures as their letters, and a replacement mark for what is no character."""
    if _PRESENTATION_FORM.search(text):
        text = unicodedata.normalize("NFKC", text)
    if RIGHT_TO_LEFT.match(text):
        text = text[::-1]  # glyphs are drawn from the left, and the whole line is turned round later
    return _UNPRINTABLE.sub("\ufffd", re.sub(r"\s", " ", text))


def _bitmap_scale(resource: Any) -> float:
    """A Type 3 font may have any unit, so its size is estimated from its glyphs' widths."""
    widths = sorted(float(width) for width in resource["/Widths"] if width)
    usual = widths[len(widths) // 2] * abs(float(resource["/FontMatrix"][0])) if widths else 0.5
    return 1.0 if 0.2 < usual < 1.5 else usual / 0.52
