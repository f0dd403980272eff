"""What the networks see of a sentence and of a pair of adjacent words. Nothing here depends on a vocabulary."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Flags, Floats, Ints, count_pairs, offsets, pair_keys, place_in_group, runs, sums
from gistmark.language.characters import Kind
from gistmark.language.terms import content_terms
from gistmark.ranking.cues import cues
from gistmark.ranking.flaws import Flaws
from gistmark.ranking.layout import Layout, Role

_LEAD_SENTENCES = 4
_STRETCHES = 8
_ROLES = np.arange(Role.CONCLUSION, len(Role))[:, None]
_FRAMES = np.array([Role.SUMMARY <= role <= Role.OPENING for role in Role])
_MARKS = [Kind.COMMA, Kind.COLON, Kind.QUOTE, Kind.BRACKET, Kind.SYMBOL, Kind.CAPITAL, Kind.DIGIT]
# Longer texts than any that the networks were fitted on look like the longest of those.
_FAR = 1_000


class Pairs(NamedTuple):
    """The distinct pairs of adjacent terms in each sentence, stop words included, in order of sentence."""

    sentence: Ints
    pair: Ints
    bounds: Ints
    place: Ints  # by pair: the token that starts its first occurrence
    frequency: Ints  # by pair: the sentences that hold it
    recurrence: Ints  # by token: the count of the pair that ends at it


@dataclass(eq=False, repr=False)
class Evidence:
    analysis: Analysis
    layout: Layout
    flaws: Flaws
    topic: Ints
    title: str | None

    @classmethod
    def of(cls, analysis: Analysis, topic: Ints, title: str | None) -> Self:
        layout = Layout.of(analysis)
        return cls(analysis, layout, Flaws.of(analysis, layout), topic, title)

    @cached_property
    def cues(self) -> Flags:
        return cues(self.analysis)

    @cached_property
    def is_claim(self) -> Flags:
        """By sentence: whether it announces or concludes."""
        claims: Flags = self.cues[0] | self.cues[1]
        return claims

    @cached_property
    def pairs(self) -> Pairs:
        tokens = self.analysis.tokens
        places = np.flatnonzero(tokens.sentence[:-1] == tokens.sentence[1:])
        keys = pair_keys(tokens.term[places], tokens.term[places + 1], len(tokens.is_content))
        _, first, pair = np.unique(keys, return_index=True, return_inverse=True)
        sentence, held, _ = count_pairs(tokens.sentence[places], pair, len(first))
        count = np.bincount(held, minlength=len(first))
        recurrence = np.ones(len(tokens.term) + 1, np.intp)
        recurrence[places + 1] = count[pair]
        bounds = offsets(np.bincount(sentence, minlength=len(self.analysis)))
        return Pairs(sentence, held, bounds, places[first], count, recurrence)

    @cached_property
    def terms(self) -> Floats:
        """Facts × terms: log frequency, spread over the text, and presence in the lead, the end, headings, the title,
        claims and framing sections. The last row tells content from stop words."""
        sets, tokens, count = self.analysis.sets, self.analysis.tokens, len(self.analysis)
        facts = np.zeros((9, sets.term_count))
        facts[0] = np.log(sets.frequency.clip(1)) / np.log(sets.frequency.max(initial=2))
        met = np.zeros((_STRETCHES, sets.term_count), bool)
        met[sets.sentence * _STRETCHES // count, sets.term] = 1
        facts[1] = met.mean(axis=0)
        recurs = sets.frequency > 1
        facts[2, sets.term[(self.layout.position < _LEAD_SENTENCES)[sets.sentence]]] = 1
        facts[3] = met[-1]
        facts[2:4] *= recurs
        facts[4, content_terms(tokens, " ".join(self.layout.headings))] = 1
        facts[5, content_terms(tokens, self.title or "")] = 1
        facts[6, sets.term[self.is_claim[sets.sentence]]] = 1
        facts[7, sets.term[_FRAMES[self.layout.outer_role][sets.sentence]]] = 1
        facts[6:8] *= recurs
        facts[8] = tokens.is_content
        return facts

    def of_sentences(self) -> Floats:
        """Features × sentences."""
        return np.concatenate([self._place(), self._form(), self.cues, self._content()])

    def _place(self) -> Floats:
        layout, count = self.layout, len(self.analysis)
        index, paragraph = np.arange(count), layout.paragraph
        section_first, section_last = _ends(layout.section)
        paragraph_first, paragraph_last = _ends(paragraph)
        from_edges = [
            layout.position,
            np.abs(layout.section - layout.section[layout.start]),
            index - section_first,
            index - paragraph_first,
            paragraph_last - index,
            paragraph[section_last] - paragraph,
        ]
        other_counts = [
            count - 1 - index,
            np.abs(paragraph - paragraph[layout.start]),
            section_last - index,
            paragraph - paragraph[section_first],
            place_in_group(self.topic),
            np.full(count, count),
            np.full(count, layout.section[-1]),
        ]
        topic_share = np.bincount(self.topic)[self.topic] / count
        return np.concatenate([
            np.log1p(np.minimum(np.array(from_edges + other_counts), _FAR)),
            np.array(from_edges) == 0,
            [layout.position / count, topic_share, layout.is_item, layout.is_quote, layout.role != Role.OTHER],
            layout.outer_role == _ROLES,
        ])  # fmt: skip

    def _form(self) -> Floats:
        analysis = self.analysis
        words, marks = analysis.words.clip(1), analysis.tokens.marks
        shares = np.sqrt(marks[:, _MARKS].T / marks.sum(axis=1)).clip(0, 0.6)
        tokens = np.diff(analysis.tokens.bounds).clip(1)
        tied = self.flaws.is_tied
        return np.concatenate([
            shares,
            [np.log(words), analysis.sets.sizes / tokens, marks[:, Kind.QUESTION] > 0, self.flaws.is_broken, tied],
            [np.append(tied[1:], False)],
        ])  # fmt: skip

    def _content(self) -> Floats:
        sets, pairs, count = self.analysis.sets, self.pairs, len(self.analysis)
        totals = [sums(sets.sentence, values, count) for values in self._of_held_terms()]
        recurrence = np.log(pairs.frequency)
        content = self.analysis.tokens.is_content[self.analysis.tokens.term]
        content_words = 1 * content[pairs.place] + content[pairs.place + 1]
        by_content = (recurrence * (content_words == each) for each in (0, 1, 2))
        totals += [sums(pairs.sentence, values[pairs.pair], count) for values in by_content]
        means = np.array(totals) / (sets.sizes + 4)
        central = means[0]
        padded = np.concatenate([central[:1], central, central[-1:]])
        groups = (self.layout.paragraph, self.layout.section)
        around = [
            padded[:-2] + padded[2:],
            *((sums(group, central, 0) / np.bincount(group))[group] for group in groups),
        ]
        return standardised(np.concatenate([means, around]))

    def _of_held_terms(self) -> Iterator[Floats | Flags]:
        """Facts on each term of each sentence, one at a time: together they would fill the memory."""
        sets = self.analysis.sets
        frequency, before = sets.frequency[sets.term], place_in_group(sets.term)
        later = np.log(frequency - before)
        rarity = np.log((sets.sentence_count + 1) / frequency)
        in_topic = self.topic[sets.sentence] * sets.term_count + sets.term
        yield rarity * np.sqrt(frequency - 1)  # centrality
        yield later
        yield np.log1p(before)
        yield later * (before == 0)  # it introduces a term that recurs
        yield later / (1 + before)
        yield frequency == 1
        yield rarity * np.log(np.bincount(in_topic)[in_topic])
        for facts in self.terms[:-1]:
            yield facts.take(sets.term)

    def of_pairs(self, shortlist: Ints, scores: Floats, commonness: Floats) -> tuple[Ints, Floats]:
        """The pairs in the shortlisted sentences, and features × those pairs. `commonness` is by word."""
        pairs, tokens, count = self.pairs, self.analysis.tokens, len(self.analysis)
        chosen = np.flatnonzero(np.bincount(pairs.pair[runs(pairs.bounds, shortlist)[1]]))
        place = pairs.place[chosen]
        appeal = np.exp(scores.clip(-4, 4))
        appeal /= appeal.sum()
        pair_appeal = sums(pairs.pair, appeal[pairs.sentence], len(pairs.frequency))[chosen]
        term_appeal = sums(tokens.term, appeal[tokens.sentence], len(tokens.is_content))
        term_count = np.bincount(tokens.term, minlength=len(tokens.is_content))
        first = tokens.sentence[place]
        last = np.zeros(len(pairs.frequency), np.intp)
        np.maximum.at(last, pairs.pair, pairs.sentence)
        around = pairs.recurrence
        sides = [
            np.concatenate([self.terms.take(term, axis=1), np.log([term_count[term] + 1, term_appeal[term] + 1e-3])])
            for term in (tokens.term[place], tokens.term[place + 1])
        ]
        looks = [tokens.looks.take(tokens.form[at], axis=1) for at in (place, place + 1)]
        own = [
            np.log(pairs.frequency[chosen]),
            pairs.frequency[chosen] == 1,
            np.log(pair_appeal + 1e-4),
            np.log1p(np.minimum(self.layout.position[first], _FAR)),
            scores[first],
            last[chosen] / count,
            (last[chosen] - first) / count,
            np.log(around[place]),
            np.log(around[place + 2]),
            sums(pairs.pair, self.is_claim[pairs.sentence], len(pairs.frequency))[chosen] > 0,
            place == tokens.bounds[first],
            np.log1p(place - tokens.bounds[first]),
            np.full(len(place), np.log(min(count, _FAR))),
            commonness[tokens.word[place]],
            commonness[tokens.word[place + 1]],
        ]
        return chosen, np.concatenate([own, *sides, *looks])


def _ends(group: Ints) -> tuple[Ints, Ints]:
    """For each sentence, the first and the last of its group."""
    bounds = offsets(np.bincount(group))
    return bounds[group], bounds[group + 1] - 1


def standardised(rows: Floats) -> Floats:
    centred = rows - rows.sum(axis=-1, keepdims=True) / rows.shape[-1]
    result: Floats = centred / np.sqrt((centred * centred).sum(axis=-1, keepdims=True) / rows.shape[-1] + 1e-6)
    return result.clip(-5, 5)
