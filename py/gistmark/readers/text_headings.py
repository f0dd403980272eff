"""Finds the headings and the title among the units of plain text, where nothing but their wording marks them."""

import re
from collections import Counter
from collections.abc import Iterator

from gistmark.language import english
from gistmark.language.boundaries import CLOSERS
from gistmark.language.scripts import count_words
from gistmark.model import PROSE
from gistmark.readers.text_layout import DIVISION, SPEAKER, Unit
from gistmark.readers.text_lines import is_ended

LONGEST_HEADING = 220  # characters
_SAMPLE = 400  # units that show what kind of text this is
_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)[.:]?\s")
_FORMULA = re.compile(r"[=<>{}|;]|://|\w\(\w|\d%$|^\W*\d[\d\W]*$")
_FIELD = re.compile(r"[^:\d]+ ?: (?:[^A-Z]|\S+$)")
_ANSWERS = english.word_set("yes no none n/a tbd todo ok okay thanks")
_SECTION_NAMES = english.word_set("""
    abstract acknowledgements acknowledgments alternatives background conclusion conclusions contents description
    discussion goals implementation installation introduction limitations methods motivation non-goals overview preface
    proposal rationale references requirements results specification summary usage
    einleitung geschichte zusammenfassung résumé introducción resumen introduzione introdução введение
""")


class Outline:
    """Marks headings in place."""

    def __init__(self, units: list[Unit]) -> None:
        self._units = units
        labels = Counter(match[1] for unit in units[:_SAMPLE] if (match := SPEAKER.match(unit.text)))
        turns = {label: count for label, count in labels.items() if count > 1}
        self._is_transcript = 2 * sum(turns.values()) > min(len(units), _SAMPLE)
        # In notes and chat, where most lines lack a stop, the lack says little.
        balance = sum(
            len(unit.text) * (2 if is_ended(unit.text) else -1) for unit in units[:_SAMPLE] if unit.kind in PROSE
        )
        self._longest_phrase = 20 if balance > 0 else 3
        self._has_stops = any(is_ended(unit.text) for unit in units[:_SAMPLE])
        self._underlines: dict[str, int] = {}

    def mark(self) -> Iterator[int]:
        """Yields the offsets reached on the way."""
        run: list[int] = []
        for index, unit in enumerate(self._units):
            if unit.kind in ("paragraph", "item") and len(unit.text) <= LONGEST_HEADING:
                if level := self._declared_level(unit):
                    _make_heading(unit, level)
                elif self._is_phrase(index):
                    run.append(index)
                    yield unit.start
                    continue
            if run:
                yield from self._mark_run(run)
                run = []
            yield unit.start
        yield from self._mark_questions()

    def _declared_level(self, unit: Unit) -> int:
        """The level of a heading that is marked as one, or 0."""
        text = unit.text
        if unit.underline:
            return self._underlines.setdefault(unit.underline, len(self._underlines) + 1)
        if text[0] in "#=" and (marks := re.match(r"(#{1,6}|={2,6}) +(?=\S)", text)):
            closing = len(text) - len(text.rstrip("= ")) if text[0] == "=" and text.strip("= ") else 0
            unit.start, unit.end = unit.start + marks.end(), unit.end - closing
            unit.text = text[marks.end() : len(text) - closing]
            return len(marks[1])
        if text.isupper() and DIVISION.match(text) and unit is not self._units[-1]:
            return _level(unit)
        return 0

    def _is_phrase(self, index: int) -> bool:
        """Whether the unit is worded as a heading might be."""
        unit = self._units[index]
        text = unit.text
        if is_ended(text) or text.rstrip(CLOSERS)[-1:] in ",;:-–—，：、" or text.lower() in _ANSWERS:
            return False
        if text[0] in "—–…" or (unit.kind == "item" and not self._stands_alone(index)):
            return False
        if self._is_transcript and SPEAKER.match(text):
            return False
        if not self._has_stops and all(len(below.text) < 100 for below in self._units[index + 1 : index + 3]):
            return False
        if text[0] in "\"“„«'‘(" and text[-1] in CLOSERS:
            return False
        return count_words(text) <= self._longest_phrase or (len(text) < 100 and _is_title_case(text.split()))

    def _stands_alone(self, index: int) -> bool:
        """Whether a numbered unit has no neighbour in a list."""
        unit = self._units[index]
        neighbours = self._units[max(0, index - 1) : index] + self._units[index + 1 : index + 2]
        return unit.marker != "" and not any(
            other.kind == "item" and _shape(other.marker) == _shape(unit.marker) for other in neighbours
        )

    def _mark_run(self, run: list[int]) -> Iterator[int]:
        """Phrases in a row are a list, or a heading with its first subheadings."""
        units = self._units
        is_led_in = run[0] > 0 and units[run[0] - 1].text[-1] in ":："
        is_list = len(run) > (2 if is_led_in else 4)
        # Below a list's end, up to three headings may stand on top of each other.
        stacked = 0
        for index in reversed(run):
            unit, below = units[index], units[index + 1]
            yield unit.start
            stacked = stacked + 1 if below.kind == "heading" else 0
            is_clear = not is_list or _ends_list(unit, below) or (0 < stacked < 3 and _is_above(unit, is_led_in))
            if _is_named(unit) or (is_clear and _heads(unit, below, index == 0)):
                _make_heading(unit, _level(unit))
            elif is_led_in and len(run) > 1 and unit.kind == "paragraph":
                unit.kind, unit.level = "item", 1

    def _mark_questions(self) -> Iterator[int]:
        """In a text with headings and no dialogue, a question on its own heads its answer."""
        sample = self._units[:_SAMPLE]
        headings = sum(unit.kind == "heading" for unit in sample)
        if headings < 3 or self._is_transcript or sum(unit.text[0] in "\"“„«'‘—" for unit in sample) > headings:
            return
        for unit in self._units[:-1]:
            yield unit.start
            text = unit.text
            is_question = text[-1] in "?？" and len(text) <= LONGEST_HEADING and not text[0].islower()
            if is_question and unit.kind == "paragraph" and not re.search(r"\w{3}[.!] ", text):
                _make_heading(unit, 3)


def find_title(units: list[Unit]) -> Unit | None:
    """The first unit, if it names the whole text and not only its first section."""
    headings = [unit for unit in units if unit.kind == "heading"]
    first = next((unit for unit in units if unit.kind != "aside"), None)
    if first is None or first.kind != "heading" or _is_named(first) or _NUMBER.match(first.text):
        return None
    if re.fullmatch(r"[IVX]+", first.text):
        return None
    others = headings[1:]
    outranks = all(other.level > first.level for other in others)
    is_above_start = bool(others) and others[0].text.lower().endswith(("abstract", "introduction", "contents"))
    return first if outranks or is_above_start or count_words(first.text) > 2 else None


def _is_named(unit: Unit) -> bool:
    text = unit.text
    return text.lower() in _SECTION_NAMES or bool(DIVISION.match(text) and not _has_verb(text.split()))


def _heads(unit: Unit, below: Unit, is_first: bool) -> bool:
    text, words = unit.text, unit.text.split()
    if words[-1] in english.DANGLING and len(words) != 2 and not (is_first and words[-1] in ("in", "on")):
        return False
    if is_first and not text[0].islower():
        return True
    if _FORMULA.search(text) or _FIELD.match(text):
        return False
    if text[0].islower():
        return len(words) <= 3 and is_ended(below.text) and below.text[0].isupper()
    if _is_title_case(words) or (_NUMBER.match(text) and len(words) <= 10):
        return True
    is_lead_in = below.text.partition(" ")[0].rstrip(",") in english.OPENERS | english.DANGLING
    if is_lead_in or ". " in text[12:] or (len(words) > 3 and words[0] in english.PRONOUNS):
        return False
    return count_words(text) <= (14 if is_ended(below.text) else 8) and not (len(words) > 4 and _has_verb(words))


def _ends_list(unit: Unit, below: Unit) -> bool:
    """After a list of phrases, one that is short or set apart heads the prose below it."""
    words = unit.text.split()
    is_set_apart = len(words) > 1 and _is_title_case(words)
    is_above_prose = is_ended(below.text) or below.text[-1] == ":" or len(below.text) > 100
    return bool(_NUMBER.match(unit.text)) or (is_above_prose and (len(words) <= 5 or is_set_apart))


def _is_above(unit: Unit, is_led_in: bool) -> bool:
    words = unit.text.split()
    return len(words) <= 5 and (not is_led_in or len(words) > 1) and _is_title_case(words)


def _has_verb(words: list[str]) -> bool:
    asks = words[0] in ("How", "What", "Why", "When", "Where", "Who")
    return not asks and any(word.lower() in english.FINITE_VERBS and not word.istitle() for word in words)


def _is_title_case(words: list[str]) -> bool:
    return (
        words[0][0].isupper() and not any(len(word) > 4 and word.islower() for word in words) and not _has_verb(words)
    )


def _shape(marker: str) -> str:
    return re.sub(r"\d+|[a-z]+|[A-Z]+", lambda match: "1" if match[0].isdigit() else "aA"[match[0].isupper()], marker)


def _level(unit: Unit) -> int:
    if number := _NUMBER.match(f"{unit.marker} {unit.text}".lstrip()):
        return min(6, number[1].count(".") + 2)
    division = DIVISION.match(unit.text)
    return 1 if division and division[1] else 2


def _make_heading(unit: Unit, level: int) -> None:
    if unit.kind == "item":
        unit.start, unit.text = unit.marker_start, f"{unit.marker} {unit.text}".lstrip()
    unit.kind, unit.level, unit.marker = "heading", level, ""
