"""Name each topic by a few of the text's own words."""

from itertools import islice

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Floats, Ints, best_first
from gistmark.language.characters import is_paired
from gistmark.language.english import FILLERS
from gistmark.ranking.network import fitted

_KEYWORDS = 3
_TRIED = 12
_EXAMPLES = 12  # occurrences of a keyword that decide its phrase and spelling
_LONGEST_PHRASE = 3
_LONGEST_PAIR_CHAIN = 6
_PHRASE_SHARE = 0.7
_JOINERS = ("", " ", "-", ".", "_", "/")
_EVERYDAY_WORDS = 500
_EVERYDAY = 0.3


def keywords(analysis: Analysis, labels: Ints) -> list[list[str]]:
    """For each topic, terms that are common in it and rare outside."""
    sets, tokens = analysis.sets, analysis.tokens
    distinctness = _distinctness(analysis)
    topic_of_token = labels[tokens.sentence]
    used: set[int] = set()
    names: list[list[str]] = []
    for topic, held in enumerate(sets.counts_by(labels)):
        present, places = np.flatnonzero(held * distinctness), np.flatnonzero(topic_of_token == topic)
        share = held[present] / sets.frequency[present]
        telling = held[present] * share * np.sqrt(share) * distinctness[present]
        terms = tokens.term[places]
        names.append([])
        for term in present[best_first(telling)[:_TRIED]].tolist():
            if term in used:
                continue
            starts, length = _phrase(analysis, places[terms == term][:_EXAMPLES].tolist(), used)
            name = _spell(analysis, starts, length)
            if len(name) > 1 and not name[0].isdigit():
                names[-1].append(name)
                used.update(tokens.term[starts[0] : starts[0] + length].tolist())
                if len(names[-1]) == _KEYWORDS:
                    break
    return names


def _distinctness(analysis: Analysis) -> Floats:
    """By term: less for words that any English text has, such as "time" and "work"."""
    tokens = analysis.tokens
    weights = np.ones(len(tokens.is_content))
    if analysis.language.code == "en":
        weights[tokens.term_of_word[tokens.word_flags(islice(fitted().words, _EVERYDAY_WORDS))]] = _EVERYDAY
        weights[tokens.term_of_word[tokens.word_flags(FILLERS)]] = 0
    return weights


def _phrase(analysis: Analysis, starts: list[int], used: set[int]) -> tuple[list[int], int]:
    """Grow a term into the phrase that it mostly stands in: where that starts, and its length in tokens."""
    tokens, length, needed = analysis.tokens, 1, max(_PHRASE_SHARE * len(starts), 3)
    term, sentence = tokens.term.item, tokens.sentence.item
    longest = _LONGEST_PAIR_CHAIN if is_paired(tokens.forms[tokens.form[starts[0]]]) else _LONGEST_PHRASE
    for leftwards in (False, True):
        while length < longest and len(starts) >= needed:
            step = -1 if leftwards else length
            inside = [at for at in starts if 0 <= at + step < len(tokens.term) and sentence(at + step) == sentence(at)]
            beside = [term(at + step) for at in inside]
            usual = max(beside, key=beside.count, default=0)
            if beside.count(usual) < needed or usual in used or not tokens.is_content[usual]:
                break
            starts = [at - leftwards for at, found in zip(inside, beside, strict=True) if found == usual]
            length += 1
    return starts, length


def _spell(analysis: Analysis, starts: list[int], length: int) -> str:
    """The phrase as the text most often writes it."""
    tokens = analysis.tokens
    # A capital at the start of a sentence says nothing about the word.
    starts = [at for at in starts if at and tokens.sentence.item(at - 1) == tokens.sentence.item(at)] or starts
    spellings = [tuple(tokens.form[at : at + length].tolist()) for at in starts]
    usual = max(spellings, key=spellings.count)
    line = analysis.candidates.lines[tokens.sentence[starts[spellings.index(usual)]]]
    forms: list[str] = [tokens.forms[form] for form in usual]
    name = forms[0]
    for form in forms[1:]:
        if is_paired(form) and name.endswith(form[0]):
            name += form[1:]
        else:
            name = next((name + joiner + form for joiner in _JOINERS if name + joiner + form in line), f"{name} {form}")
    return name
