"""Tells a text's language from a sample: by its script, then by a vote of its commonest words and rarest letters."""

import unicodedata
from collections import Counter
from functools import cache

from gistmark.language.catalog import KNOWN, Language, find
from gistmark.language.profiles import PROFILES, SCRIPTS

_WINDOWS, _WINDOW = 12, 250  # the sample, in characters
_MARKS = '.,;:!?()[]"“”«»„¿¡।،'
_SYLLABIC = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL")


def detect(text: str, declared: str | None = None) -> Language:
    """The text's language. One that the file declares stands unless the text plainly is another."""
    sample = _sample(text)
    claimed = find(declared or "")
    if claimed and claimed.code == "und":
        claimed = None
    letters = Counter[str]() if sample.isascii() else Counter(sample)
    script = _script(letters)
    if script not in PROFILES:
        code = SCRIPTS.get(script, "und")
        shares_script = claimed and (not claimed.supported or (code == "zh" and claimed.code == "ja"))
        return claimed if claimed and shares_script and code not in ("ja", "ko") else KNOWN[code]
    words = [word.strip(_MARKS) for word in sample.replace("’", " ").replace("'", " ").split()]
    scores, hits = _vote(script, words, letters)
    best = max(scores, key=scores.__getitem__)
    if claimed and _stands(claimed, scores, best, hits[best] / max(len(words), 1)):
        return claimed
    if len(words) > 60 and hits[best] < len(words) / 40:
        return KNOWN["und" if letters or not hits["en"] else "en"]
    # One stray word, such as "van" or "die", is no evidence in a short English text.
    is_slight = hits[best] <= min(2, hits["en"] + 1) and (hits["en"] or scores[best] <= (0.4 if letters else 1))
    return KNOWN["en" if script == "LATIN" and is_slight else best]


def _sample(text: str) -> str:
    if len(text) > _WINDOWS * _WINDOW:
        step = len(text) // _WINDOWS
        text = " ".join(text[at : at + _WINDOW] for at in range(0, step * _WINDOWS, step))
    return unicodedata.normalize("NFC", text).lower()


def _script(letters: Counter[str]) -> str:
    """The main script, as Unicode's names for its letters begin."""
    sizes: Counter[str] = Counter()
    for letter, count in letters.items():
        if letter.isalpha():
            script = unicodedata.name(letter, "?").partition(" ")[0]
            sizes[script] += count * (3 if script in _SYLLABIC else 1)
    # Texts in every script quote names and code in Latin letters.
    latin = sizes.pop("LATIN", 0) + sizes.pop("MATHEMATICAL", 0)
    if 2 * sizes.total() <= latin:
        return "LATIN"
    script = sizes.most_common(1)[0][0]
    if (
        script == "CJK"
        and (phonetic := max(_SYLLABIC[1:], key=sizes.__getitem__))
        and 8 * sizes[phonetic] > sizes[script]
    ):
        return phonetic
    return script


def _vote(script: str, words: list[str], letters: Counter[str]) -> tuple[dict[str, float], Counter[str]]:
    """Each language's score, and how many of the words are among its commonest."""
    voters = _voters(script)
    scores = dict.fromkeys(PROFILES[script], 0.0)
    hits: Counter[str] = Counter()
    # A root keeps one repeated token, such as a variable's name, from deciding.
    for word, count in Counter(filter(voters.__contains__, words)).items():
        for code in voters[word]:
            scores[code] += (count / len(voters[word])) ** 0.5
            hits[code] += count
    for letter, count in letters.items():
        for code in voters.get(f"+{letter}", ()):
            scores[code] += (count / len(voters[f"+{letter}"])) ** 0.5 / 2
    return scores, hits


@cache
def _voters(script: str) -> dict[str, list[str]]:
    """The languages that each word, and each "+letter", speaks for."""
    voters: dict[str, list[str]] = {}
    for code, profile in PROFILES[script].items():
        words, _, letters = profile.partition("+")
        for key in words.split() + [f"+{letter}" for letter in letters]:
            voters.setdefault(key, []).append(code)
    return voters


def _stands(claimed: Language, scores: dict[str, float], best: str, share: float) -> bool:
    if claimed.code in scores:
        return scores[best] < 2 * scores[claimed.code] + 1.5
    has_other_script = claimed.code in SCRIPTS.values() or any(claimed.code in each for each in PROFILES.values())
    return not has_other_script and (share < 0.25 or best != "en")
