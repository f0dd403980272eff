"""Tells a text's language."""

from gistmark.language.catalog import ENGLISH, LANGUAGES, Language, find
from gistmark.language.stopwords import stop_words


def detect(text: str, declared: str | None = None) -> Language:
    words = text[:2000].lower().split()
    if language := find(declared or ""):
        return language
    return max((ENGLISH, *LANGUAGES.values()), key=lambda each: len(stop_words(each).intersection(words)))
