"""Name each topic by a few of the text's own words."""

import numpy as np

from gistmark.arrays import Ints, best_first
from gistmark.clustering.similarity import TermSets
from gistmark.language.characters import is_paired
from gistmark.language.terms import Tokens

_KEYWORDS = 3
_TRIED = 12
_LONGEST_PHRASE = 3
_LONGEST_PAIR_CHAIN = 6
_PHRASE_SHARE = 0.7


def keywords(tokens: Tokens, sets: TermSets, labels: Ints) -> list[list[str]]:
    """For each topic, terms that are common in it and rare outside, spelled as the text most often does."""
    held = sets.counts_by(labels)
    telling = held * (held / sets.frequency.clip(1)) ** 1.5
    topic_of_token = labels[tokens.sentence]
    used: set[int] = set()
    names = []
    for topic, weights in enumerate(telling):
        present = np.flatnonzero(weights)
        places = np.flatnonzero(topic_of_token == topic)
        terms = tokens.term[places]
        found: list[str] = []
        for term in present[best_first(weights[present])[:_TRIED]].tolist():
            if term not in used and len(found) < _KEYWORDS:
                phrase = _phrase(tokens, places[terms == term])
                spelled = _spell(tokens, phrase)
                if len(spelled) > 1 and not spelled[0].isdigit():
                    found.append(spelled)
                    used.update(tokens.term[phrase[0]].tolist())
        names.append(found)
    return names


def _phrase(tokens: Tokens, places: Ints) -> Ints:
    """Grow a term into the phrase that it mostly stands in: occurrences × token places."""
    phrase = places[:, None]
    longest = _LONGEST_PAIR_CHAIN if is_paired(tokens.forms[tokens.form[places[0]]]) else _LONGEST_PHRASE
    for step in (1, -1):
        while phrase.shape[1] < longest and len(phrase) > 2:
            edge = phrase[:, -1 if step > 0 else 0]
            beside = (edge + step).clip(0, len(tokens.term) - 1)
            terms = tokens.term[beside]
            usual = np.bincount(terms).argmax()
            alike = (terms == usual) & (beside != edge) & (tokens.sentence[beside] == tokens.sentence[edge])
            if not tokens.is_content[usual] or alike.sum() < _PHRASE_SHARE * len(places):
                break
            phrase = np.column_stack([phrase, beside][::step])[alike]
    return phrase


def _spell(tokens: Tokens, phrase: Ints) -> str:
    # A capital at the start of a sentence says nothing about the word.
    inner = phrase[tokens.bounds[tokens.sentence[phrase[:, 0]]] != phrase[:, 0]]
    columns = tokens.form[inner if len(inner) else phrase].T
    spelled = ""
    for form in (tokens.forms[np.bincount(column).argmax()] for column in columns):
        overlaps = is_paired(form) and spelled.endswith(form[0])
        spelled += form[1:] if overlaps else f" {form}"
    return spelled.strip()
