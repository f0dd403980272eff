"""Decides whether a full stop, or another mark like it, ends a sentence."""

import re
from functools import cache

from gistmark.language import english
from gistmark.language.abbreviations import ORDINAL_STOP, abbreviations
from gistmark.language.catalog import Language
from gistmark.language.scripts import is_unspaced
from gistmark.language.stopwords import stop_words

# These have no other use, so they need neither a space nor a capital after them.
_SURE_STOPS = "。！？｡．।॥؟۔։።፧။។៕།\u037e"
STOPS = ".!?…‼⁇⁈⁉‽" + _SURE_STOPS
CLOSERS = "\"'”’“‘»«›‹)]}」』）】》*_"
_OWN_STOPS = {"el": ";", "hy": ":", "hi": "|", "ne": "|"}
_OPENING_MARKS = "\"'“‘„‚«»‹([{¿¡*_`~<\0"
_BRACKETS = {"(": ")", "[": "]", "（": "）", "「": "」", "『": "』", "《": "》"}
_BRACKET_REACH = 200
_EVIDENCE_REACH = 2_000

_NEXT_WORD = re.compile(r"(?:['’][st]\s)?\W{0,40}(\w{1,30})(\S?)")
_GLUE = re.compile(r"[(\[—–]|--|[/’'](?=\w\w)")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.-?)+[^\W\d]{1,2}")
_ORDINAL = re.compile(r"(?:\d\d?\.[-–/]?)?\d{1,3}|[IVXL]+")
_NUMERAL = re.compile(r"[A-Z]{0,2}\d.*|[IVXL]{2,}|[B-HJ-Z]")
_CODE = re.compile(r"[A-Z]{1,9}[\s–/-]{1,9}[A-Z]{0,9}\d")
_NO_VOWEL = re.compile(r"[b-df-hj-np-tv-xz]{2,}")
_CLIPPED = re.compile(r".[b-df-hj-np-tv-xz]{3,}")
_ADVERBS = ("tly", "bly", "ely", "sly", "ngly", "dly", "cally", "ually")
_QUOTATIVES = ("と", "って", "など", "の", "を", "が", "は", "的", "라고", "하고", "고 ", "라며", "하며")
_BARE_QUOTATIVE = re.compile("って|と(?![ぁ-ん])")
_CLAUSE_STARTS = english.PRONOUNS | {"The"}
_NAME_PARTICLES = ("Da", "De", "Del", "Della", "Di", "Dos", "Du", "Ten", "Ter", "Van")
_PLURAL_SUBJECT = re.compile(r"[A-Z][a-z]+[^s\W]s\s+(?:\w+ed|said|say|told|are|were|have|had|will)\b|M(?:r|rs|s)\.")
_SPEAKING_SUBJECT = re.compile(r"[A-Z][a-z]+\s+(?:said|says|told)\b")


class Boundaries:
    """One language's rules."""

    def __init__(self, language: Language) -> None:
        self._english = language.code == "en"
        self._ordinals = language.code in ORDINAL_STOP
        self._year_first = language.code in ("hu", "ko")
        self._linking, self._leading, self._trailing = abbreviations(language.code)
        self._listed = {word.lower() for word in self._linking | self._leading | self._trailing}
        self._stop_words = stop_words(language)
        self._openers = english.OPENERS if self._english else self._stop_words
        self.marks = _marks(_OWN_STOPS.get(language.code, ""))

    def ends(self, text: str, start: int, mark: re.Match[str]) -> bool:
        """Whether the sentence that began at `start` ends with this match of `marks`."""
        stop, tail, gap = mark.groups()
        at, after = mark.span()
        if text[after] in ",;:，、" or _in_brackets(text, start, at, after):
            return False
        if stop[-1] in _SURE_STOPS or (is_unspaced(text[after]) and stop in "!?"):
            decimal = stop == "．" and text[at - 1].isdigit()
            return not decimal and tail != "》" and not _quote_goes_on(text, after, bool(tail), stop)
        before = text[max(start, at - 40) : at].rsplit(None, 3)
        if not before:
            return False
        following = _NEXT_WORD.match(text, after)
        if not following:
            return bool(gap)
        word = before[-1].lstrip(_OPENING_MARKS)
        if not gap:
            return self._lacks_space(word, text, mark)
        if _quote_goes_on(text, after, bool(tail), stop):
            return False
        if stop != "." or (tail[-1:] in ('"', "”", "“", "»", "«", "*") and following[1].islower()):
            return self._ends_at_other_mark(word, text[start].islower(), mark, following)
        if len(word) > 2 and word.isalpha() and following[1][0].isupper() and word.lower() not in self._listed:
            is_doubtful = _is_clipped(word, following) or (self._ordinals and _ORDINAL.fullmatch(word))
            return not is_doubtful or self._opens(following)
        if text[at - 1].isspace():
            return True
        return self._ends_at_full_stop(word, before[:-1], text[start].islower(), following)

    def _ends_at_full_stop(self, word: str, earlier: list[str], uncased: bool, following: re.Match[str]) -> bool:
        word = _GLUE.split(word)[-1]
        previous = earlier[-1].lstrip(_OPENING_MARKS) if earlier else ""
        if _is_enumerator(word, earlier, following[1]):
            return False
        if self._english and _subject_follows(word, earlier, following):
            return True
        if self._is_ordinal(word, following):
            return self._opens(following)
        if len(word) == 1 and word.isalpha():
            return self._ends_at_letter(word, previous, following)
        spellings = _spellings(word, following[1])
        if spellings & self._linking:
            return False
        if spellings & self._leading:
            return self._opens(following) and following[1] not in _NAME_PARTICLES
        if following[1] in english.LOWER_CASE_NAMES or (uncased and following[1].title() in _CLAUSE_STARTS):
            return True
        if spellings & self._trailing or (self._ordinals and word.endswith("str")):
            is_code = word in ("No", "Nos") and bool(_CODE.match(following.string, following.start(1)))
            return _may_start(following[1]) and (not (is_code or _NUMERAL.fullmatch(following[1])) or word == "etc")
        if word in ("a.m", "p.m"):
            return _may_start(following[1]) and following[1].lower() not in english.DATES and not _is_zone(following[1])
        is_unit = previous[-1:].isdigit() and len(word) < 4 and word.isalpha()
        if _DOTTED.fullmatch(word) or (not self._english and not is_unit and _NO_VOWEL.fullmatch(word)):
            return self._opens(following)
        if is_unit and following[1].islower():
            return uncased or _is_lower_case_name(following)
        return not following[1][0].islower() or uncased or self._starts_in_lower_case(word, following)

    def _is_ordinal(self, word: str, following: re.Match[str]) -> bool:
        in_date = len(following[1]) < 3 and following[1].isdigit() and following[2] == "." and self._year_first
        return self._ordinals and bool(
            _ORDINAL.fullmatch(word) or (word.isdigit() and (following[1][0].islower() or in_date))
        )

    def _ends_at_letter(self, letter: str, previous: str, following: re.Match[str]) -> bool:
        if letter in self._linking or f"{previous}{letter}".lower() in self._linking:
            return False
        labelled = previous.lower() in english.LABELS or (letter == "I" and previous in ("am", "did", "do", "than"))
        unit = previous[-1:].isdigit() and (letter.islower() or self._english)
        symbol = self._english and letter.islower() and letter != "p" and not previous.endswith(".")
        if (labelled or unit or symbol) and following[2] != ".":
            return _may_start(following[1])
        if self._english and previous.islower() and following[1].istitle() and len(following[1]) > 4:
            return self._opens(following) or _is_used_nearby(following[1].lower(), following)
        return self._opens(following)

    def _ends_at_other_mark(self, word: str, uncased: bool, mark: re.Match[str], following: re.Match[str]) -> bool:
        stop, tail, _ = mark.groups()
        if following[1][0].islower():
            trails_off = stop[-1] in ".…"
            return not tail and not trails_off and (uncased or _is_lower_case_name(following))
        if stop[-1] in ".…" and not tail and (following[1] == "I" or following[1].isdigit()):
            return False
        if (stop == "!" and word in english.EXCLAIMED_NAMES) or (tail.endswith((")", "]")) and not word.isalpha()):
            return self._opens(following)
        return not (tail and self._english and _is_speech_tag(mark.string, mark.end()))

    def _opens(self, following: re.Match[str]) -> bool:
        """Whether the next word starts a sentence beyond doubt."""
        word = following[1]
        if len(word) == 1 and following[2] in (".", "-", ")"):
            return False
        return word.istitle() and (word.lower() in self._openers or (self._english and word.endswith(_ADVERBS)))

    def _starts_in_lower_case(self, word: str, following: re.Match[str]) -> bool:
        """Tells "a package. npm installs" from an abbreviation that is not listed: "the Purch. office"."""
        if _is_lower_case_name(following) and following[2] != ".":
            return True
        if following[1] in self._stop_words or following[1] in self._listed or _NO_VOWEL.fullmatch(word.lower()):
            return len(word) > 8 and following[1] not in english.DANGLING and word.isalpha() and self._english
        if not word.isalpha() or len(word) > (6 if self._english else 9) or word in self._stop_words:
            return True
        looks_whole = self._english and (word.isupper() or (word.islower() and _ends_like_a_word(word)))
        return looks_whole or _is_used_nearby(word, following)

    def _lacks_space(self, word: str, text: str, mark: re.Match[str]) -> bool:
        """Tells "in May.Engineers tested" from a dotted name such as System.Text."""
        if is_unspaced(text[mark.end()]) and is_unspaced(text[mark.start() - 1]):
            return mark[1] == "." and text[mark.end()] > "\u3000"
        first, *rest = text[mark.end() : mark.end() + 40].split(None, 1)
        first, lower = first.removesuffix(","), word.lower()
        if not (rest and first.isalpha() and first.istitle() and word.isalnum() and len(word) > 1):
            return False
        if lower in self._listed or not (word[1:].islower() or (word.isdigit() and len(word) == 4)):
            return False
        if mark[1] in "?!" or word.isdigit() or lower in english.DATES or lower.endswith(("ed", "ly")):
            return ".." not in mark[1]
        is_subject = first.endswith("s") and rest[0].split()[0].endswith(("ed", "were"))
        return mark[1] == "." and (
            is_subject or (first.lower() in self._openers and first.lower() not in english.MEMBER_NAMES)
        )


@cache
def _marks(own_stops: str) -> re.Pattern[str]:
    """Matches a run of stops, what clings to it, and the white space that follows."""
    stop = f"[{STOPS}{own_stops}]"
    note = r"\[(?:\d[\d\s,;–-]{0,60}|[a-z]|[a-zA-Z]{1,9}\s{1,9}\d+|[a-z]{1,20}\s{1,9}needed|\^\w+)\]"
    return re.compile(
        rf"""({stop} (?! (?<=\.)[a-z] | (?<=\d\.)\d ) {stop}* (?: \s{{1,3}}\.(?!\w) )*)
        ((?: (?<![。！？])[“‘«] (?!\w) | ["'”’»›‹)\]}}」』）】》*_\x00\u200b\u200e\u200f†‡⁰¹²³⁴-⁹]
           | \s{{1,3}}[»›”] (?!\w)                             # French spacing
           | {note} | (?<=[\]⁰¹²³⁴-⁹])[,–-] (?=[\[⁰¹²³⁴-⁹])
           | (?<=\]):\s{{0,3}}\d[\d–-]{{0,9}} (?=\s+[A-Z]|$)   # the page that is cited
           | \s{{1,3}}(?:{note}){{1,9}} (?=\s+[A-Z]|$)
           | (?<=[^\W\d]{{2}}\.|.[)%]\.|.\.["”])               # a superscript that was flattened
             \d{{1,3}} (?:[,–-]\d{{1,3}}){{0,9}} (?=\s+[A-Z])
           | \s{{1,3}}[\U0001f300-\U0001faff]+ (?=\s)
        )*) (\s*)""",
        re.VERBOSE,
    )


def _in_brackets(text: str, start: int, at: int, after: int) -> bool:
    """Whether the mark is in a short aside that opened inside the sentence and has yet to close."""
    before = text[max(start + (text[start] in "([（"), at - _BRACKET_REACH) : after]
    for opening in "([" if before.isascii() else _BRACKETS:
        if opening in before and before.rfind(opening) > before.rfind(_BRACKETS[opening]):
            ahead, closed, _ = text[after : after + _BRACKET_REACH].partition(_BRACKETS[opening])
            if closed and ahead.count(opening) == 0:
                return True
    return False


def _is_clipped(word: str, following: re.Match[str]) -> bool:
    """Whether a word with a capital is an abbreviation that is not listed: "Mktg. Director", "Purch. Dept."."""
    return word.istitle() and (bool(_CLIPPED.fullmatch(word)) or following[0] in ("Dept.", "Inc.", "Corp.", "Co."))


def _subject_follows(word: str, earlier: list[str], following: re.Match[str]) -> bool:
    """Whether a name that ends in a stop is followed by a new clause: "in the U.S. Officials said"."""
    if word in ("Inc", "Ltd", "Corp", "Co"):
        return len(earlier) > 2 and bool(_SPEAKING_SUBJECT.match(following.string, following.start(1)))
    is_place = len(earlier) > 2 and earlier[-1] == "the" and earlier[-2] in ("in", "to", "across", "outside")
    return is_place and "." in word and bool(_PLURAL_SUBJECT.match(following.string, following.start(1)))


def _is_enumerator(word: str, earlier: list[str], next_word: str) -> bool:
    """Whether the number only labels what follows: "2.", "Step 2.", "as follows: 1."."""
    if not (word[:1].isdigit() and len(word) < 4):
        return False
    if not earlier or (word == "1" and earlier[-1].endswith(":")):
        return True
    if len(word) == 1 and earlier[-1].endswith((",", ";")) and next_word.islower() and not earlier[-1][0].isdigit():
        return True
    return len(earlier) == 1 and earlier[0].lower().lstrip(_OPENING_MARKS) in english.LABELS


def _spellings(word: str, next_word: str) -> set[str]:
    """The list entries that the word may stand for. Case tells "Ms." from "5 ms." only in cased text."""
    if word.istitle() or (word.isupper() and (next_word.isupper() or next_word.isdigit())) or next_word.islower():
        return {word, word.lower(), word.capitalize()} if not word.isupper() or not next_word.islower() else {word}
    return {word, word.lower()} if "." in word else {word}


def _is_used_nearby(word: str, place: re.Match[str]) -> bool:
    """Whether the text around has the word with no stop after it."""
    at = place.start()
    return word in place.string[max(0, at - _EVIDENCE_REACH) : at + _EVIDENCE_REACH].split()


def _may_start(word: str) -> bool:
    return word[0].isalpha() and not word[0].islower()


def _is_zone(word: str) -> bool:
    return word in ("Eastern", "Central", "Pacific", "UTC") or (word.isupper() and word.endswith("T"))


def _is_lower_case_name(following: re.Match[str]) -> bool:
    word = following[1]
    is_code = not word.isalpha() or not word.islower() or following[2] == "("
    has_sigil = following.string[following.start(1) - 1] in "@#$`-/."
    return (
        is_code or has_sigil or word in english.LOWER_CASE_NAMES or (len(word) > 2 and bool(_NO_VOWEL.fullmatch(word)))
    )


def _ends_like_a_word(word: str) -> bool:
    """A clipped word seldom ends in a vowel or an inflection."""
    return word.endswith((*"aeiouywksd", "ng", "er", "on", "ll", "st", "ht", "nt", "th", "ol"))


def _quote_goes_on(text: str, at: int, is_closed: bool, stop: str) -> bool:
    """Whether Chinese, Japanese or Korean grammar ties the quotation to what follows."""
    if text[at] < "\u3000":
        return False
    if not is_closed:
        return stop[-1] in "！？!?" and bool(_BARE_QUOTATIVE.match(text, at))
    clause, end, _ = text[at : at + 8].partition("。")
    return text.startswith(_QUOTATIVES, at) or bool(end and clause.endswith(("说", "說", "问", "問", "道")))


def _is_speech_tag(text: str, at: int) -> bool:
    """Whether what follows a quotation says who spoke: "Why?" Judy asked."""
    words = text[at : at + 80].split()[:5]
    for index, word in enumerate(words):
        if word.rstrip(".,") in english.SPEECH_VERBS:
            return (index > 0 and not "".join(words[index + 1 :]).startswith(('"', "“"))) or word.endswith(".")
        if not word[0].isupper() or (word[-1] in STOPS and len(word) > 4):
            break
    return False
