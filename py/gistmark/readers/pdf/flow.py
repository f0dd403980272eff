"""Joins the parts of a paragraph that a column's end, a page's end or a figure came between."""

import re
from dataclasses import dataclass

from gistmark.language.hyphens import Mender
from gistmark.language.scripts import count_words
from gistmark.model import PROSE, Progress, Steps
from gistmark.readers.assembly import RUN_IN_LEVEL, Piece, ends_sentence
from gistmark.readers.pdf.kinds import ENDS_WITH_ADDRESS, INNER_STOP, is_scrap
from gistmark.readers.pdf.paragraphs import BULLET, NUMBER, Paragraph, same_size, starts_mid_sentence

_FARTHEST = 3  # pages of figures between the two parts
_SECTION_NUMBER = re.compile(r"\d+((?:\.\d+)*)\.?\s")
_RUN_IN_HEADING = re.compile(r"((?:[\d.]+ )?[^.:—]{3,60})(?:[.:] |\.?— ?)(?=[^\W\da-z])")
_LOWER_CASE_WORD = re.compile(r"\(?[a-z]+,? ")
_BREAK_WITHOUT_SPACE = re.compile(r"(?<=[\w)\]][–—@/])\n|(?<=[)\]]-)\n")
_HYPHEN_BREAK = re.compile(r"(?<=\w-)\n(?!(?:and|or|und|oder) )")
_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([^\W\d]+)")
_BROKEN_ADDRESS = re.compile(
    r"((?:https?:|www\.)\S{0,300}?(?:[/_=:]|(?<=\w)[.-](?=\n[a-z\d]+[./_-]\w)))\n(?=\S*[/._-]\w)"
)


@dataclass(slots=True)
class _Start:
    """A paragraph that may go on, and what has come after it."""

    paragraph: Paragraph
    new_column: bool = False
    heading: bool = False
    interruptions: int = 0


def rejoin(paragraphs: list[Paragraph]) -> list[Paragraph]:
    joined: list[Paragraph] = []
    starts: list[_Start] = []  # the latest first
    for paragraph in paragraphs:
        for each in starts:
            each.new_column |= paragraph.opens_column
        if start := next((each for each in starts if _resumes(each, paragraph)), None):
            start.paragraph.lines += paragraph.lines
            start.paragraph.open_ended = paragraph.open_ended
            starts = [_Start(start.paragraph)]
            continue
        joined.append(paragraph)
        for each in starts:
            # Smaller bold type is more likely the head of a table.
            each.heading |= paragraph.kind in ("heading", "title") and paragraph.size > 0.94 * each.paragraph.size
            each.interruptions += paragraph.kind in PROSE and not is_scrap(paragraph) and _alike(each, paragraph)
        # A sentence without the formula or the command that follows it would say something else.
        starts = [each for each in starts if each.interruptions < 3 and (each.new_column or paragraph.kind != "code")]
        if paragraph.kind in PROSE and (len(paragraph.lines) > 1 or count_words(paragraph.text) > 3):
            starts = [_Start(paragraph), *(each for each in starts[:5] if each.paragraph.is_cut_short)]
    return joined


def _alike(start: _Start, paragraph: Paragraph) -> bool:
    return same_size(start.paragraph.lines[-1].size, paragraph.size)


def _resumes(start: _Start, rest: Paragraph) -> bool:
    head = start.paragraph
    first, last = rest.lines[0].text, head.lines[-1].text
    if rest.kind not in PROSE or not _alike(start, rest) or rest.page - head.lines[-1].page > _FARTHEST:
        return False
    if BULLET.match(first) or (rest.kind == "item" and (not head.is_cut_short or head.kind == "item")):
        return False
    if is_scrap(rest) and not (rest.open_ended and (starts_mid_sentence(first) or rest.opens_column)):
        return False
    if starts_mid_sentence(first):
        return head.is_cut_short or (start.new_column and not start.heading and not ends_sentence(last))
    if start.heading or start.interruptions or not start.new_column or (rest.indented and not head.is_cut_short):
        return False
    # A stop at the end of a full line may be an abbreviation's. An item often ends without one.
    return head.open_ended and (head.kind != "item" or (head.is_cut_short and len(head.lines) > 1) or last[-1] in "-,")


def as_pieces(paragraphs: list[Paragraph]) -> Steps[list[Piece]]:
    whole = "\n".join(line.text for paragraph in paragraphs for line in paragraph.lines)
    mender, hyphenates = Mender(whole), _hyphenates(whole)
    sizes = sorted({round(each.size) for each in paragraphs if each.kind == "heading"}, reverse=True)
    pieces: list[Piece] = []
    for done, paragraph in enumerate(paragraphs):
        kind, text = paragraph.kind, "\n".join(line.text for line in paragraph.lines)
        if kind not in ("code", "table"):
            text = text if hyphenates else _HYPHEN_BREAK.sub("", text)
            text = mender.one_line(_BREAK_WITHOUT_SPACE.sub("", _BROKEN_ADDRESS.sub(r"\1", text)))
        if kind == "item" and (label := BULLET.match(text) or NUMBER.match(text)):
            pieces.append(Piece(kind, text[label.end() :], 1, label[1] if label.re is NUMBER else ""))
        elif kind == "paragraph":
            before_code = any(each.kind == "code" for each in paragraphs[done + 1 : done + 2])
            after_code = bool(pieces) and pieces[-1].kind == "code"
            if label := _run_in_heading(text, paragraph.lines[0].bold_start):
                pieces.append(Piece("heading", label[1], RUN_IN_LEVEL))
                text = text[label.end() :]
            pieces += _without_fragments(text, after_code, before_code or paragraph.is_cut_short)
        else:
            pieces.append(Piece(kind, text, _level(paragraph, sizes) if kind == "heading" else 0))
        if done % 200 == 0:
            yield Progress("reading", 1)
    return pieces


def _hyphenates(text: str) -> bool:
    """Browsers and word processors seldom break words, and then each hyphen at a line's end is the author's."""
    text = text[:200_000].lower()
    words = set(re.findall(r"[^\W\d]+", _BROKEN_WORD.sub(" ", text)))
    breaks = _BROKEN_WORD.findall(text)
    broken = sum(head + tail in words for head, tail in breaks)
    compounds = sum(head in words or tail in words for head, tail in breaks)
    return 10 * broken >= len(breaks) or 2 * compounds <= len(breaks)


def _run_in_heading(text: str, bold_start: str) -> re.Match[str] | None:
    """A label in bold at the start of a paragraph, such as "Methods." or "SUMMARY:", or an abstract's in any type."""
    label = _RUN_IN_HEADING.match(text)
    if label and (label[1].lower() == "abstract" or label[1].replace(" ", "") == bold_start.rstrip(".:—")):
        return label
    return None


def _without_fragments(text: str, after_code: bool, broken_off: bool) -> list[Piece]:
    """The halves of a sentence that a formula or a listing divides are shown, but are no sentences."""
    stops = [stop.end() for stop in INNER_STOP.finditer(text)]
    start, end = 0, len(text)
    if after_code and _LOWER_CASE_WORD.match(text):
        start = stops[0] if stops else end
    if (
        broken_off
        and stops
        and not (ends_sentence(text) or text.endswith(":") or ENDS_WITH_ADDRESS.search(text[-200:]))
    ):
        end = stops[-1]
    parts = Piece("aside", text[:start]), Piece("paragraph", text[start:end]), Piece("aside", text[end:])
    return [part._replace(text=part.text.strip()) for part in parts if part.text]


def _level(heading: Paragraph, sizes: list[int]) -> int:
    """From 2, as the title is above all."""
    number = _SECTION_NUMBER.match(heading.text)
    return min(RUN_IN_LEVEL, 2 + (number[1].count(".") if number else min(2, sizes.index(round(heading.size)))))
