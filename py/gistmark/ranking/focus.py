"""How well each sentence answers the reader's words."""

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Flags, Floats, Ints, sums
from gistmark.clustering.similarity import TermSets, term_excess
from gistmark.language.terms import matching_terms, tokenize
from gistmark.model import finish
from gistmark.ranking.layout import Layout

_MOST_WORDS = 50
_ANY_WORD = 0.5
_EVERY_WORD = 0.6
_UNDER_HEADING = 0.4
_RELATED = 0.5
_ADJACENT = 0.1


def relevance(analysis: Analysis, layout: Layout, focus: str) -> Floats:
    """By sentence. It is 0 everywhere if the text has none of the words."""
    tokens, language, count = analysis.tokens, analysis.language, len(analysis)
    focus = " ".join(focus.split()[:_MOST_WORDS])
    headings = finish(tokenize(["", *layout.headings], language))
    matched, under, related = np.zeros((3, count))
    total = 0.0
    in_text, in_headings = (matching_terms(each, language, focus) for each in (tokens, headings))
    for terms, heading_terms in zip(in_text, in_headings, strict=True):
        holds, headed = tokens.with_terms(terms), headings.with_terms(heading_terms)[layout.heading]
        if holds.any() or headed.any():
            rarity = np.log(1 + count / (holds | headed).sum())
            total += rarity
            matched += rarity * holds
            under += rarity * headed
            related += rarity * _related(analysis.sets, holds if holds.any() else headed)
    if not total:
        return matched
    same_paragraph = layout.paragraph[1:] == layout.paragraph[:-1]
    adjacent = np.concatenate([[0], matched[:-1] * same_paragraph])
    graded = (_EVERY_WORD * matched + _UNDER_HEADING * under + _ADJACENT * adjacent) / total
    result: Floats = _ANY_WORD * (matched > 0) + graded + _RELATED * related / max(related.max(), 1e-9)
    return result


def _related(sets: TermSets, holds: Flags) -> Floats:
    """For sentences without a word, how near their terms are to it by NGD. Those with it get the highest value."""
    together: Ints = np.bincount(sets.term[holds[sets.sentence]], minlength=sets.term_count)
    met = np.flatnonzero(together)
    excess = np.zeros(sets.term_count)
    excess[met] = term_excess(np.full(len(met), holds.sum()), sets.frequency[met], together[met], sets.sentence_count)
    nearness = sums(sets.sentence, excess.clip(0)[sets.term], sets.sentence_count) / np.sqrt(sets.sizes + 2)
    return np.where(holds, nearness[~holds].max(initial=0), nearness)
