"""Python beside summa and sumy: `peers.py CORPORA`. It needs both installed."""

import sys
import time
from functools import partial
from statistics import median

from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
from summa import summarizer
from sumy.nlp.stemmers import Stemmer
from sumy.nlp.tokenizers import Tokenizer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.utils import get_stop_words
from texts import Fresh

from gistmark import summarize
from gistmark.language import stemming


class OfflineTokenizer:
    """sumy's tokenizer with an untrained Punkt, as its trained one is a download. It does no more work."""

    language = "english"
    to_sentences = PunktSentenceTokenizer().tokenize
    _words = NLTKWordTokenizer()

    def to_words(self, sentence):
        return tuple(filter(Tokenizer._is_word, self._words.tokenize(sentence)))


def luhn(text):
    ranker = LuhnSummarizer(Stemmer("english"))
    ranker.stop_words = STOP_WORDS
    return ranker(PlaintextParser.from_string(text, OfflineTokenizer()).document, 5)


def summa(text):
    return summarizer.summarize(text, words=100)


def gistmark(text):
    stemming.forget()
    return summarize(text, words=100)


def milliseconds(system, text):
    began = time.perf_counter()
    system(text)
    return 1000 * (time.perf_counter() - began)


STOP_WORDS = get_stop_words("english")
fresh = Fresh(sys.argv[1], "plos", "peps", "keps", "squality")
for system in (gistmark, summa, luhn):
    system(fresh.text(2_000))
for words, runs, peers in ((1_000, 101, (summa, luhn)), (10_000, 9, (summa, luhn)), (100_000, 3, (luhn,))):
    texts = [fresh.text(words) for _ in range(runs)]
    stemming.forget()
    # A process remembers stems, so later texts gain from the words that they share with earlier ones.
    in_a_row = median(milliseconds(partial(summarize, words=100), text) for text in texts)
    own, *others = ([milliseconds(system, text) for text in texts] for system in (gistmark, *peers))
    ratios = [
        f"{peer.__name__} {median(times):,.1f} ms, {median(times) / median(own):.1f}× ({median(times) / in_a_row:.1f}×)"
        for peer, times in zip(peers, others, strict=True)
    ]
    print(
        f"Python, {words:,} words".ljust(36),
        f"{median(own):,.1f} ms ({in_a_row:,.1f} in a row)",
        *ratios,
        sep="  ",
        flush=True,
    )
