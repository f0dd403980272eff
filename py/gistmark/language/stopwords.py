"""Words that say nothing of a text's subject."""

from functools import cache

from gistmark.language.catalog import Language


@cache
def stop_words(language: Language) -> frozenset[str]:
    """The language's stop words, in lower case. English has the SMART list, as in the paper."""
    if language.code == "en":
        from RAKE.stoplists.SmartStopList import wordlist

        return frozenset(wordlist)
    from stopwordsiso import stopwords

    return frozenset(stopwords(language.code))
