"""Finds the structure of plain text. The source is the input itself."""

import re
from collections.abc import Iterator
from itertools import chain

from gistmark.language import english
from gistmark.language.margins import TIMING, blank_margins
from gistmark.language.size import check_size, paced
from gistmark.model import PROSE, Block, BlockKind, Document, Progress, Steps
from gistmark.readers.text_headings import LONGEST_HEADING, Outline, find_title
from gistmark.readers.text_layout import MARKER, Unit, units
from gistmark.readers.text_lines import chunks, is_ended, wrapping_of

_CUE = re.compile(f"^{TIMING}", re.MULTILINE)
_LETTER = re.compile(r"[^\W_]")
CAPTION_LABEL = r"(?i:fig(?:ure|ura|\.)?|tab(?:le|leau|elle|la|ela|\.)|abb(?:ildung|\.)|listing|рис\.|таблица|[图表図])"
_APPARATUS = re.compile(
    r"""(?P<caption> """
    + CAPTION_LABEL
    + r"""
            \s?[A-Z]?\d+(?:[.-]\d+)*[a-zA-Z]? (?: [.:：]\s | \s[-–—|]\s | \.?$ ) )
    | (?P<footnote> \[\^?\d{1,4}\]:?\s | \.\.\s\[ | [¹²³]\s?\w )
    | (?P<aside> (?:https?://|www\.)\S+$ | \.\.\s\S | (?:Page\s)?\d{1,4}(?:\sof\s\d+)?$ | On\s.{5,150}\swrote:$
        | Advertisement$ | (?:Updated|Published|Posted|Last\supdated):?\s.{0,40}\d{4}$
        | (?:By|BY|(?i:illustrat(?:ed|ions?)\sby))(?:\s(?:[A-Z][\w.'’-]*,?|and)){2,7}(?<!\.)$
        | (?:From|To|Cc|Bcc|Date|Sent|Subject|Reply-To|Title|Authors?|Main\sarticles?):\s.{0,200}(?<![.!?])$ )""",
    re.VERBOSE,
)
_RUN_IN_HEADING = re.compile(r"([^.]{3,120})\.(?:--|—)\s*")
_REFERENCE = re.compile(r"^.{0,30}(?:[,:，(]|[A-Z]\.).*\b(?:1[5-9]|20)\d\d|://|\bdoi\b|\bISBN\b")
_BIBLIOGRAPHIES = english.word_set("""
    references bibliography sources workscited literaturecited furtherreading externallinks normativereferences
    informativereferences literatur literaturverzeichnis quellen einzelnachweise weblinks références bibliographie
    referencias bibliografía bibliografia referências литература списоклитературы 参考文献 참고문헌
""")


def read_text(text: str) -> Steps[Document]:
    yield from check_size(text, Progress("reading", 0))
    found: list[Unit] = []
    blocks: list[Block] = []
    lay_out = _cues if len(_CUE.findall(text[:600])) > 1 else _lay_out
    yield from paced("reading", lay_out(text, found), 2 * len(text))
    finishing = chain(Outline(found).mark(), _mark_bibliography(found), _make_blocks(found, blocks))
    yield from paced("reading", (len(text) + offset for offset in finishing), 2 * len(text))
    titles = (unit.text for unit in found if unit.kind == "title")
    return Document(text, blocks, next(titles, None) or _subject(found))


def _make_blocks(found: list[Unit], blocks: list[Block]) -> Iterator[int]:
    has_prose = any(unit.kind in PROSE for unit in found)
    if has_prose and (title := find_title(found)):
        title.kind, title.level = "title", 0
    for unit in found:
        if not has_prose:
            unit.kind, unit.level = "paragraph", 0
        blocks.append(Block(unit.kind, unit.start, unit.end, unit.level, unit.marker))
        yield unit.start


def _cues(text: str, found: list[Unit]) -> Iterator[int]:
    """Subtitles: a paragraph runs through the timings until a cue ends with a stop."""
    spoken = blank_margins("\n" + text)[1:]
    header = re.match(r"\ufeff?WEBVTT(?:[^\r\n]|\r?\n\S)*", spoken)
    start = header.end() if header else 0
    for end in chain((mark.end() for mark in re.finditer(r"[.!?。！？](?=\s*\n {4})", spoken)), [len(text)]):
        if words := spoken[start:end].strip():
            start = spoken.index(words[0], start)
            found.append(Unit(words, start, start + len(words), 0, "quote"))
            yield start
        start = max(start, end)


def _lay_out(text: str, found: list[Unit]) -> Iterator[int]:
    indents: list[int] = []  # of the lists that are open
    notes: BlockKind | None = None
    wrapping = wrapping_of(text)
    for unit in chain.from_iterable(units(chunk, wrapping) for chunk in chunks(text, wrapping)):
        if unit.kind == "paragraph":
            if not _LETTER.search(unit.text):
                unit.kind = "aside"
            elif "......" in unit.text and re.search(r"\.{6} ?\d", unit.text):
                unit.kind = "table"
            elif marker := _marker(unit):
                found += _itemize(unit, marker, indents, text)
                yield unit.start
                continue
            elif apparatus := _APPARATUS.match(unit.text):
                if apparatus["footnote"]:
                    # Judgments and patents number their paragraphs as others do their notes.
                    is_cited = notes or text.find(apparatus[0].strip(": "), 0, unit.start) >= 0
                    notes = notes or ("footnote" if is_cited or 2 * unit.start > len(text) else "paragraph")
                unit.kind = "caption" if apparatus["caption"] else "aside" if apparatus["aside"] else notes or "aside"
        if indents and unit.indent <= indents[0]:
            indents.clear()
        if len(unit.text) <= 2 * LONGEST_HEADING:
            unit.text = " ".join(unit.text.split())
        found.append(unit)
        yield unit.start


def _marker(unit: Unit) -> re.Match[str] | None:
    marker = MARKER.match(unit.text)
    if marker and not _LETTER.search(unit.text, marker.end()):
        return None
    if marker and (label := marker["label"]) and label[-1] == ".":
        rest = unit.text[marker.end() : marker.end() + 20]
        is_initial = label[0].isalpha() and (rest[1:2] == "." or (label.isupper() and rest[0].islower()))
        is_ordinal = re.match(r"Jahrhundert|Januar|Februar|März|April|Mai|Ju[nl]i|August|\w+ber \d", rest)
        return None if is_initial or is_ordinal else marker
    return marker


def _itemize(unit: Unit, marker: re.Match[str], indents: list[int], text: str) -> list[Unit]:
    """The unit as an item, after its run-in heading if it has one, as laws do: "(a) In General.--"."""
    while indents and indents[-1] >= unit.indent:
        indents.pop()
    indents.append(unit.indent)
    unit.kind, unit.level, unit.marker = "item", min(len(indents), 6), marker["label"] or marker["wide"] or ""
    unit.marker_start = unit.start
    # The unit's own text has lost the white space at line ends, so offsets are taken in the source.
    in_source = MARKER.match(text, unit.start, unit.end) or marker
    unit.start += len(in_source[0])
    unit.text = " ".join(unit.text[marker.end() :].split())
    run_in = _RUN_IN_HEADING.match(text, unit.start, unit.end) if unit.marker else None
    if not run_in:
        return [unit]
    heading = Unit(f"{unit.marker} {run_in[1]}", unit.marker_start, run_in.end(1) + 1, unit.indent, "heading", 3)
    rest = text[run_in.end() : unit.end]
    return [heading, Unit(" ".join(rest.split()), run_in.end(), unit.end, unit.indent)] if rest else [heading]


def _mark_bibliography(found: list[Unit]) -> Iterator[int]:
    inside = False
    for unit in found:
        yield unit.start
        if unit.kind in ("heading", "paragraph") and len(unit.text) < 40 and _names_bibliography(unit.text):
            unit.kind, unit.level, inside = "heading", unit.level or 2, True
        elif inside:
            is_entry = unit.kind == "footnote" or (len(unit.text) < 600 and bool(_REFERENCE.search(unit.text)))
            if not is_entry and (unit.kind == "heading" or len(unit.text) > 300):
                inside = False
            elif is_entry or (unit.kind == "item" and not is_ended(unit.text)):
                unit.kind, unit.level = "bibliography", 0


def _names_bibliography(text: str) -> bool:
    return text.lower().replace(" ", "").lstrip("0123456789.").rstrip(":") in _BIBLIOGRAPHIES


def _subject(found: list[Unit]) -> str | None:
    """The title among header fields, such as an email's."""
    headers = (unit.text for unit in found[:8] if unit.kind == "aside")
    return next((header.partition(" ")[2] for header in headers if header.startswith(("Subject: ", "Title: "))), None)
