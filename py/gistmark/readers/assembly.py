"""Builds a Document from the pieces of a format that has markup."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from gistmark.language.scripts import count_words
from gistmark.limits import MAX_NESTING, MAX_WORDS
from gistmark.model import PROSE, Block, BlockKind, Document, GistmarkError
from gistmark.readers.text_lines import is_ended

RUN_IN_LEVEL = 5  # of a heading that starts a paragraph, as the authors of a cited work may seem to
_UNSPACED = "\u2e80-\u303f\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f"
_WRAP_IN_UNSPACED_SCRIPT = re.compile(rf"(?<=[{_UNSPACED}])[ \t]*+\n\s*+(?=[{_UNSPACED}])")
_NOTE_AFTER_STOP = re.compile(r"(?<=[^\W\d]{4}[.!?]) ?[\d⁰¹²³⁴-⁹]{1,3}$")
BIBLIOGRAPHY_HEADING = re.compile(
    r"(?:[\dIVX]+\.?\s+)?(?:references?(?: cited| list| and notes)?|bibliograph(?:y|ie)|works cited|literature cited"
    r"|literatur(?:verzeichnis)?|einzelnachweise|références(?: bibliographiques)?|refer[eê]ncias|bibliograf[ií]a"
    r"|(?:список )?литератур[аы]|参考文献|참고 ?문헌):?",
    re.IGNORECASE,
)
MONOSPACED_FONT = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|typewriter|\bcode|code\b|codepro|(?:cm|sf|ec|tx|t1x)\w?tt|NimbusMon",
    re.I,
)
_EXPONENT_BASE = re.compile(r"(?:(?<![\d,])\d{1,3}|(?<![\w’'])(?:[^\W\d]|[ckm]m))$")
_SUPERSCRIPTS = str.maketrans("0123456789-–−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
NOTE_MARK = re.compile(r"[\d*∗†‡§¶,–−\-\[\] ]+")
_PUNCTUATED = re.compile(r"[.!?…:;।؟](?!\w)|[。！？：\u0e00-\u0eff]")  # Thai and Lao have no stops
_CITED_WORK = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?://|\bdoi\b|^\[")


class Piece(NamedTuple):
    """A block that has no place in a source yet."""

    kind: BlockKind
    text: str
    level: int = 0
    marker: str = ""


def collapse(text: str) -> str:
    """The text on one line, with single spaces."""
    if "\n" in text and not text.isascii():
        text = _WRAP_IN_UNSPACED_SCRIPT.sub("", text)
    return " ".join(text.split()).strip("\u200b\ufeff ")


def ends_sentence(text: str) -> bool:
    """Also where a note's number follows the stop."""
    return is_ended(_NOTE_AFTER_STOP.sub("", text[-60:]) or " ")


def reads_as_heading(text: str) -> bool:
    """Whether a paragraph that is set apart, as by bold type, is short and open enough to be a heading."""
    return len(text) <= 120 and not text.endswith((".", ",", ";", "。", "!"))


def raised_number(text: str, before: str) -> str:
    """After "10" or "km" it is an exponent, written so that it cannot be misread. Elsewhere it cites, and goes."""
    return text.translate(_SUPERSCRIPTS) if _EXPONENT_BASE.search(before[-5:]) and "[" not in text else ""


def is_top(piece: Piece) -> bool:
    return piece.kind == "title" or (piece.kind, piece.level) == ("heading", 1)


def table_text(rows: Iterable[Iterable[str]]) -> str:
    lines = ("\t".join(map(collapse, row)) for row in rows)
    return "\n".join(line for line in lines if line.strip())


def check_words(count: int) -> None:
    """Refuse a text as soon as it is known to be too long, without reading the rest."""
    if count > MAX_WORDS:
        raise GistmarkError(f"The text has more than {MAX_WORDS:,} words, the limit. Summarize it in parts.")


def check_nesting(depth: int, limit: int = MAX_NESTING) -> None:
    if depth > limit:
        raise GistmarkError(f"The markup is nested more than {limit} levels deep, which is over the limit.")


def assemble(
    pieces: Iterable[Piece], title: str | None = None, language: str | None = None, notices: tuple[str, ...] = ()
) -> Document:
    """A title among the pieces takes the place of the one that is given."""
    kept: list[Piece] = []
    for kind, group in groupby((piece for piece in pieces if piece.text.strip()), key=lambda piece: piece.kind):
        run = list(group)
        # PDF and Word give a listing line by line, and PDF a table row by row.
        kept += [Piece(kind, "\n".join(piece.text for piece in run))] if kind in ("code", "table") else run
    _mark_title(kept)
    title = next((piece.text for piece in kept if piece.kind == "title"), title)
    _mark_bibliography(kept)
    _mark_labels(kept)
    if not any(piece.kind in PROSE and any(map(str.isalnum, piece.text)) for piece in kept):
        kept = _as_prose(kept)
    blocks = []
    start = 0
    for kind, text, level, marker in kept:
        blocks.append(Block(kind, start, start + len(text), level, marker))
        start += len(text) + 2
    return Document("\n\n".join(piece.text for piece in kept), blocks, title or None, language or None, notices)


def _mark_labels(pieces: list[Piece]) -> None:
    """Among sentences, a few words without any punctuation are a label: a name, a date, "Advertisement"."""
    if sum(piece.kind in PROSE and ends_sentence(piece.text) for piece in pieces) < 3:
        return
    for at, (kind, text, _, _) in enumerate(pieces):
        if kind == "paragraph" and len(text) < 60 and count_words(text) < 7 and not _PUNCTUATED.search(text):
            pieces[at] = Piece("aside", text)


def _as_prose(pieces: list[Piece]) -> list[Piece]:
    """Any document with words has a summary: without prose, the next best kinds of block stand in for it."""
    for kinds in (("footnote", "caption", "aside", "bibliography"), ("table",), ("heading", "title"), ("code",)):
        if any(piece.kind in kinds for piece in pieces):
            return [
                part
                for piece in pieces
                for part in (
                    [Piece("paragraph", collapse(line)) for line in piece.text.split("\n") if collapse(line)]
                    if piece.kind in kinds
                    else [piece]
                )
            ]
    return pieces


def _mark_title(pieces: list[Piece]) -> None:
    """The only top-level heading is the title, if it comes before the prose."""
    tops = [at for at, piece in enumerate(pieces) if is_top(piece)]
    if len(tops) == 1 and not any(piece.kind in PROSE and ends_sentence(piece.text) for piece in pieces[: tops[0]]):
        pieces[tops[0]] = Piece("title", pieces[tops[0]].text)


def _mark_bibliography(pieces: list[Piece]) -> None:
    """What follows "References" is a bibliography if it cites works: a manual's chapter of that name does not."""
    section: list[int] | None = None
    for at, piece in enumerate([*pieces, Piece("heading", "")]):
        named = piece.kind in ("heading", "paragraph") and BIBLIOGRAPHY_HEADING.fullmatch(piece.text)
        if named or (piece.kind == "heading" and piece.level < RUN_IN_LEVEL):
            if section and 3 * sum(bool(_CITED_WORK.search(pieces[each].text)) for each in section) >= len(section):
                for each in section:
                    pieces[each] = pieces[each]._replace(kind="bibliography")
            section = [] if named else None
            if named:
                pieces[at] = Piece("heading", piece.text, piece.level or 2)
        elif section is not None and (piece.kind in PROSE or piece.kind in ("aside", "heading")):
            section.append(at)
