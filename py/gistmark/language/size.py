"""Long texts: progress through them, and a refusal past the limit before any slow work is done."""

from collections.abc import Iterable
from typing import Literal

from gistmark.language.scripts import count_words
from gistmark.limits import MAX_CHARACTERS, MAX_PAPER_SENTENCES, MAX_SENTENCES, MAX_WORDS
from gistmark.model import GistmarkError, Progress, Steps

_PACE = 4_000  # characters between reports of progress
_STRIDE = 50_000


def check_size(text: str, progress: Progress) -> Steps[None]:
    if len(text) <= MAX_WORDS:
        return
    words = 0
    for at in range(0, min(len(text), MAX_CHARACTERS), _STRIDE):
        stretch = text[at : at + _STRIDE]
        is_cut_word = at > 0 and not text[at - 1].isspace() and not stretch[0].isspace()
        words += count_words(stretch) - is_cut_word
        if words > MAX_WORDS:
            raise GistmarkError(f"The text has more than {MAX_WORDS:,} words, the limit. Summarize it in parts.")
        yield progress
    if len(text) > MAX_CHARACTERS:
        raise GistmarkError(f"The text has more than {MAX_CHARACTERS:,} characters, the limit. Summarize it in parts.")


def check_sentence_count(count: int, *, by_paper: bool) -> None:
    if count > MAX_SENTENCES:
        raise GistmarkError(f"The text has more than {MAX_SENTENCES:,} sentences, the limit. Summarize it in parts.")
    if by_paper and count > MAX_PAPER_SENTENCES:
        raise GistmarkError(
            f"The paper's method takes at most {MAX_PAPER_SENTENCES:,} sentences, and this text has {count:,}. "
            "Use the default method, gist."
        )


def paced(stage: Literal["reading", "sentences"], offsets: Iterable[int], length: int) -> Steps[None]:
    """Runs a job that yields the offsets it is at, which may go back, and reports now and then."""
    last = furthest = 0
    for offset in offsets:
        if not -_PACE < offset - last < _PACE:
            last, furthest = offset, max(furthest, offset)
            yield Progress(stage, furthest / length)
