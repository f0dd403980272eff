"""Writing systems that put no spaces between words."""

import re
from functools import cache

# Ranges of code points, with the characters that make about one word.
_UNSPACED = (
    ("\u0e00", "\u0fff", 4.5),  # Thai, Lao, Tibetan
    ("\u1000", "\u109f", 4.5),  # Myanmar
    ("\u1780", "\u17ff", 4.5),  # Khmer
    ("\u3041", "\u30ff", 2.5),  # kana
    ("\u3400", "\u9fff", 1.6),  # Han
    ("\U00020000", "\U000323af", 1.6),
)


def is_unspaced(character: str) -> bool:
    """Whether this letter or mark belongs to such a script."""
    if character < "\u0e00":
        return False
    if "\u3000" <= character <= "\u303f" or "\uff00" <= character <= "\uff9f":
        return True
    return any(first <= character <= last for first, last, _ in _UNSPACED)


def count_words(line: str) -> int:
    """The words between spaces, or an estimate where the script has none."""
    if line.isascii() or not _MAY_BE_UNSPACED.search(line):
        return len(line.split())
    estimate = 0.0
    for letters, per_word in _runs():
        rest = letters.sub(" ", line)
        if rest != line:
            estimate += sum(map(len, letters.findall(line))) / per_word
            line = rest
    if not estimate:
        return len(line.split())
    return max(1, round(estimate) + sum(any(map(str.isalnum, token)) for token in line.split()))


# Negated, because a class is compiled one code point at a time and this one is the smaller.
_MAY_BE_UNSPACED = re.compile("[^\x00-\u0dff\u1e00-\u2bff]")


@cache
def _runs() -> list[tuple[re.Pattern[str], float]]:
    return [(re.compile(f"[{first}-{last}]+"), per_word) for first, last, per_word in _UNSPACED]
