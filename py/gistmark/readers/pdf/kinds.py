"""Decides what each paragraph is, from its type, its place and its words."""

import re
from itertools import groupby

from gistmark.language.scripts import count_words
from gistmark.model import PROSE, BlockKind
from gistmark.readers.assembly import BIBLIOGRAPHY_HEADING, ends_sentence, reads_as_heading
from gistmark.readers.pdf.paragraphs import BULLET, Paragraph, Typography, same_size, starts_item
from gistmark.readers.text import CAPTION_LABEL

_CAPTION = re.compile(
    rf"(?:(?i:supplementary |extended data )?{CAPTION_LABEL}|(?i:chart|exhibit|scheme|algorithm))\s?"
    r"(?:[A-Z]?[.-]?\d+(?:[.-]\d+)*+[a-z]?|[IVX]+)(?:\s?[.:|—–](?!\d)|\s+[A-Z(]|$)"
)
_CONTENTS = re.compile(r"(?:\. ?){5}|…{3}|_{8}")
_NUMBERED_REFERENCE = re.compile(r"\[\d{1,3}\]\s.*\b(?:19|20)\d\d\b")
_REFERENCE = re.compile(
    r"(?:\d{1,3}\.?\s?)?(?:(?:[A-Z]\.[ -]?){1,3}[A-Z]\w+,|[A-Z][\w’ -]{1,25}, (?:Jr\., )?[A-Z]\."
    r"|[A-Z][\w-]+ [A-Z]{1,3}[,.])"
    r".{0,400}\b(?:1[89]|20)\d\d\b"
)
_SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z]|[IVX]+)(?:(?:\.\d{1,2})+\.?|\.)\s|\d{1,2}\s")
_IMPRINT = re.compile(
    r"©|ⓒ|\bc ?⃝|All rights reserved|Creative Commons|Permission to make digital|[Oo]pen[ -][Aa]ccess article"
    r"|^[\W\d]*+(?:Copyright\b|Correspond(?:ence:|ence to|ing author)|E-?mail\b.{0,20}[:@]|Citation:|Subjects?:"
    r"|(?:Received|Accepted|Submitted|Published|Revised)\b:?.{0,20}\d{4}|Manuscript received|DOI\b|doi:|IS[SB]N"
    r"|(?i:key ?words\b|index terms|additional key words|ccs concepts|acm reference|(?:how to |to )?cite this)|PACS\b)"
)
_EQUATION_NUMBER = re.compile(r"(?:\S{1,3}\s)*\([A-Z]?[\d.]{1,5}[a-z]?\)")
_ANNOUNCES = re.compile(r"(?:key ?words|index terms|ccs concepts|acm reference format|citation):?$", re.I)
_RUN_IN_ABSTRACT = re.compile(r"abstract|summary", re.I)
_SHORTEST_ABSTRACT = 300  # characters
_FOOTNOTE_START = re.compile(r"[*∗†‡§¶]|\d{1,3}\s?[A-Z]|Notes?[.:]|Sources?:")
INNER_STOP = re.compile(r"(?:[^\W\dA-Z]{4}| (?!al|vs|cf|eq|fig)[a-z]{2,3}|[)\]”]|[A-Z]{3})[.?!] (?=[A-Z])|[。！？]")
ENDS_WITH_ADDRESS = re.compile(r"(?:://|www\.|@)\S+$")
_LIGHT_PUNCTUATION = str.maketrans("", "", " .,;:()'’“”\"-–—%$0123456789")


def classify(paragraphs: list[Paragraph], typography: Typography) -> None:
    above = None
    for paragraph in paragraphs:
        in_table = above is not None and above.kind == "table" and above.page == paragraph.page
        above = None if paragraph.opens_column and not in_table else above
        paragraph.kind = _special_kind(paragraph, typography) or _text_kind(paragraph, above, typography)
        above = above if in_table and paragraph.kind in ("aside", "code") else paragraph
    _mark_masthead(paragraphs, typography)
    _mark_front_matter(paragraphs, typography)
    _mark_unheaded_references(paragraphs)
    for _, page in groupby(paragraphs, key=lambda each: each.page):
        _mark_callouts(list(page), typography)


def _special_kind(paragraph: Paragraph, typography: Typography) -> BlockKind | None:
    text, lines = paragraph.text, paragraph.lines
    if _CONTENTS.search(text) or 10 * text.count("\ufffd") > len(text) + 10:
        return "aside"
    if _CAPTION.match(text):
        return "caption"
    if all(line.look.monospaced for line in lines) and not typography.look.monospaced:
        return "code"
    if _NUMBERED_REFERENCE.match(text):
        return "bibliography"
    if _is_formula(paragraph):
        return "code"
    if len(text) > 20 and 2 * sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)) + 20:
        return "table"
    if 2 * sum("\t" in line.text[8:] for line in lines) > len(lines) - (len(lines) > 2):
        return "table"
    if len(text) < 900 and _IMPRINT.search(text) and (paragraph.page < 2 or paragraph.size < typography.size):
        return "aside"
    return "heading" if _is_heading(paragraph, typography) else None


def _is_formula(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if _EQUATION_NUMBER.fullmatch(text):
        return True
    if len(paragraph.lines) > 3 or not ("=" in text or any(line.look.math for line in paragraph.lines)):
        return False
    return 5 * sum(map(len, re.findall(r"[^\W\d]{4,}", text))) < len(text.translate(_LIGHT_PUNCTUATION)) * 2


def _is_heading(paragraph: Paragraph, typography: Typography) -> bool:
    text, lines = paragraph.text, paragraph.lines
    if BIBLIOGRAPHY_HEADING.fullmatch(text):
        return True
    if len(lines) > 4 or text.count(",") > 4 or BULLET.match(text) or sum(map(str.isalpha, text)) < 2:
        return False
    numbered = _SECTION_NUMBER.match(text) is not None
    if paragraph.size > 1.12 * typography.size:
        return len(text) < 250 and (reads_as_heading(text[-100:]) or (numbered and len(text) < 80))
    bold = all(line.look.bold for line in lines) and not typography.look.bold
    if paragraph.size < (0.75 if bold else 0.88) * typography.size or text[0].islower():
        return False
    if not reads_as_heading(text.removesuffix(".") if bold and len(text) < 50 else text):
        return False
    italic = all(line.look.italic for line in lines) and not typography.look.italic
    stands_alone = len(lines) == 1 and not paragraph.open_ended and not text.endswith((":", "?"))
    return bold or (stands_alone and (italic or text.isupper() or (numbered and not starts_item(text))))


def _text_kind(paragraph: Paragraph, above: Paragraph | None, typography: Typography) -> BlockKind:
    if above and above.kind == "aside" and _ANNOUNCES.match(above.text):
        return "aside"  # what "Keywords" or the like announces
    if paragraph.size < 0.94 * typography.size:
        if paragraph.lines[0].marked or _starts_footnote(paragraph, above):
            return "footnote"
        if above and above.kind in ("footnote", "caption", "table") and paragraph.size <= above.size:
            return "aside" if above.kind == "table" else above.kind
        if paragraph.size < 0.72 * typography.size:
            return "aside"
        if len(paragraph.lines) > 1 and max(line.width for line in paragraph.lines) < 0.55 * typography.width:
            return "aside"  # a side bar, or a cell
    return "item" if starts_item(paragraph.text) else "paragraph"


def _starts_footnote(paragraph: Paragraph, above: Paragraph | None) -> bool:
    if _FOOTNOTE_START.match(paragraph.text):
        return True
    if above is None or above.size < 1.06 * paragraph.size or above.kind not in PROSE:
        return False
    # A note that goes on from the last page starts in mid-sentence, or cuts the text above it short.
    return paragraph.text[0].islower() or above.is_cut_short


def _mark_masthead(paragraphs: list[Paragraph], typography: Typography) -> None:
    """Brief small print before the text is the publisher's. An abstract in small type is longer, or says what it is."""
    for each in paragraphs:
        small = each.size < 0.94 * typography.size and len(each.text) < _SHORTEST_ABSTRACT
        if (
            each.page > paragraphs[0].page
            or _RUN_IN_ABSTRACT.match(each.text)
            or (_is_running_text(each) and not small)
        ):
            return
        if small and each.kind in PROSE:
            each.kind = "aside"


def _mark_front_matter(paragraphs: list[Paragraph], typography: Typography) -> None:
    """The largest heading before the first prose is the title. Names and addresses stand between the two."""
    start = next((at for at, each in enumerate(paragraphs) if _is_running_text(each)), len(paragraphs))
    front = [each for each in paragraphs[:start] if each.page == paragraphs[0].page]
    large = [each for each in front if each.kind in ("heading", "paragraph") and each.size > 1.12 * typography.size]
    large = large or [each for each in front if each.kind == "heading" and count_words(each.text) > 3][:1]
    if not large:
        return
    title = max(large, key=lambda each: each.size * (1 if count_words(each.text) > 1 else 0.6))
    if any(each.kind == "heading" and same_size(each.size, title.size) for each in paragraphs[start:]) and (
        title.page > 0 or title is paragraphs[start - 1]
    ):
        return  # only the first of the headings
    for each in front:
        heads_text = start < len(paragraphs) and each is paragraphs[start - 1] and each.kind == "heading"
        if (each.kind == "heading" and not heads_text) or (each.kind in PROSE and _is_names(each.text)):
            each.kind = "aside"
    title.kind = "title"


def _mark_unheaded_references(paragraphs: list[Paragraph]) -> None:
    """Some journals list the cited works without a heading."""
    texts = (each for each in paragraphs if each.kind in PROSE and not is_scrap(each))
    for cites, group in groupby(texts, key=lambda each: _REFERENCE.match(each.text) is not None):
        run = list(group)
        if cites and len(run) > 2:
            for each in run:
                each.kind = "bibliography"


def _mark_callouts(page: list[Paragraph], typography: Typography) -> None:
    """Single sentences that are scattered within a column, away from its margin, label a diagram."""
    margin = min(each.lines[0].left for each in page)
    adrift = [
        each
        for each in page
        if each.kind == "paragraph"
        and 1 < len(each.lines) < 4
        and abs(each.lines[0].left - each.lines[1].left) < 1
        and each.lines[0].left > margin + 0.3 * typography.width
        and each.lines[0].right < margin + 1.1 * typography.width
        and not INNER_STOP.search(each.text)
    ]
    if len({round(each.lines[0].left) for each in adrift}) > 2:
        for each in adrift:
            each.kind = "caption"


def _is_running_text(paragraph: Paragraph) -> bool:
    text = paragraph.text
    whole = ends_sentence(text) or len(paragraph.lines) > 2
    return paragraph.kind in PROSE and whole and count_words(text) > 5 and not _is_names(text)


def _is_names(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3 and word[0].isalpha()]
    names = sum(word[0].isupper() or "@" in word for word in words)
    return not _RUN_IN_ABSTRACT.match(text) and 5 * names >= 3 * len(words)


def is_scrap(paragraph: Paragraph) -> bool:
    """Words that make no sentence: a label, a cell, a name, a date."""
    if paragraph.kind not in PROSE or len(paragraph.lines) > 4:
        return False
    text = paragraph.text
    if paragraph.kind == "item":  # may well lack a stop, but one in capitals names another document
        return count_words(text) > 3 and not ends_sentence(text) and _is_names(text)
    if ends_sentence(text) or text.endswith((":", "：")):
        return count_words(text) < 4 and not re.search(r"[^\W\dA-Z]{2}\S*$", text)
    return not INNER_STOP.search(text, 20) and not (count_words(text) > 8 and ENDS_WITH_ADDRESS.search(text[-200:]))


def mark_scraps(paragraphs: list[Paragraph], typography: Typography) -> None:
    """Once paragraphs are whole, those that make no sentence are set aside, with the labels that head them."""
    prose = [each for each in paragraphs if each.kind in PROSE]
    scraps = [each for each in prose if is_scrap(each)]
    # Slides and verse are all scraps, which are then the text.
    if 4 * sum(len(each.text) for each in scraps) < 3 * sum(len(each.text) for each in prose):
        for each in scraps:
            each.kind = "aside"
    following = None
    for paragraph in reversed(paragraphs):
        slight = paragraph.size < 0.97 * typography.size
        labels = paragraph.kind == "heading" and slight and following not in (*PROSE, "heading", "bibliography")
        if labels and not BIBLIOGRAPHY_HEADING.fullmatch(paragraph.text):
            paragraph.kind = "aside"
        following = paragraph.kind
