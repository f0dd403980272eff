"""Refuses a text that is past the limit, before any slow work is done on it."""

from gistmark.language.scripts import count_words
from gistmark.limits import MAX_WORDS
from gistmark.model import GistmarkError, Progress, Steps

_STRIDE = 50_000
_MAX_CHARACTERS = 20 * MAX_WORDS  # for text with few spaces, or little else


def check_size(text: str, progress: Progress) -> Steps[None]:
    if len(text) <= MAX_WORDS:
        return
    words = 0
    for at in range(0, min(len(text), _MAX_CHARACTERS), _STRIDE):
        stretch = text[at : at + _STRIDE]
        is_cut_word = at > 0 and not text[at - 1].isspace() and not stretch[0].isspace()
        words += count_words(stretch) - is_cut_word
        if words > MAX_WORDS:
            raise GistmarkError(f"The text has more than {MAX_WORDS:,} words, the limit. Summarize it in parts.")
        yield progress
    if len(text) > _MAX_CHARACTERS:
        raise GistmarkError(f"The text has more than {_MAX_CHARACTERS:,} characters, the limit. Summarize it in parts.")
