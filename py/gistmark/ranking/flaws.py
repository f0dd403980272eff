"""What keeps a sentence from reading well on its own. Costs are in standard deviations of the score."""

import re
from typing import NamedTuple, Self

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Flags, Floats, sums
from gistmark.language.characters import Kind
from gistmark.language.english import FILLERS, FINITE_VERBS
from gistmark.ranking.layout import Layout, Role
from gistmark.ranking.openers import is_tied
from gistmark.ranking.priors import pull
from gistmark.readers.text_lines import is_ended

_BROKEN = 3.0
_BOILERPLATE = 6.0
_AWKWARD = 0.5
_TIED = 3.0
_LOOSELY_TIED = 0.4
_SOUND = 1.5

_FEWEST_WORDS = 6
_MOST_WORDS = 50
_OPENING_WORDS = 6
_REPEATS_OF_A_TEMPLATE = 3

_FINITE_VERBS = tuple(FINITE_VERBS)
# An entry of a list or an API reference whose subject is its term: "Returns the sum.", "What to log."
_NO_SUBJECT = re.compile(
    r"(?!As|Is|Was|Has|Does|Thus|Unless|Perhaps|Sometimes|Besides|Across|Plus|Whereas|Towards|Nevertheless|Nowadays)"
    r"[A-Z][a-z]+[^\Wsu]s (?:a|an|the|[Tt]rue|whether) |(?:Whether|Which) [^,]+\.$"
)
_GERUND = re.compile(r"(?!During|String|Bring)[A-Z][a-z]{2,}ing ")
_BACK_REFERENCES = ("however", "therefore", "thus", "also", "these", "those", "such", "instead", "latter", "too")
_LEAD_INS = ("the following", "as follows", "are listed", "shown below", "listed below", "example below")
_POINTERS = (
    *("above", "below", "aforementioned", "see section", "see also", "next section", "previous section"),
    *("fig", "figure", "http", "https", "www", "subsection", "subparagraph", "note that"),
)
_BOILERPLATE_PHRASES = (
    *("rights reserved", "we thank", "authors thank", "authors declare", "competing interests", "was funded"),
    *("privacy policy", "our newsletter", "click here", "follow us", "use cookies", "uses cookies", "rfc 2119"),
    *("creative commons", "related rights", "contributed reporting", "corresponding author", "copyright c"),
)


class Flaws(NamedTuple):
    """Arrays by sentence."""

    cost: Floats  # wherever the sentence is read
    cost_alone: Floats  # more, when the sentence before it is left out
    is_broken: Flags  # a fragment, or a lead-in without its list
    is_tied: Flags
    is_sound: Flags  # it reads well wherever it is put

    @classmethod
    def of(cls, analysis: Analysis, layout: Layout) -> Self:
        tokens, lines, words = analysis.tokens, analysis.spoken, analysis.words
        ended = np.array(list(map(is_ended, lines)))
        broken = _is_broken(analysis, layout, ended)
        template = sums(analysis.original, None, len(lines))[analysis.original] >= _REPEATS_OF_A_TEMPLATE
        boilerplate = template | (layout.role == Role.ASIDE) | tokens.holding(_BOILERPLATE_PHRASES)
        awkward = (
            1.0 * ~ended
            + tokens.holding(_POINTERS)
            + 4 * tokens.holding(_LEAD_INS)
            + tokens.holding(FILLERS)
            + 2 * (tokens.marks[:, Kind.QUOTE] % 2)
            + 2 * (tokens.marks[:, Kind.QUESTION] > 0)
            + np.maximum(_FEWEST_WORDS - words, 0)
            + np.maximum(words - _MOST_WORDS, 0) / 20
        )
        tied = np.array(is_tied(lines, analysis.language.code))
        tied[0] = False
        loosely_tied = tokens.holding(_BACK_REFERENCES, within=_OPENING_WORDS)
        cost = _BROKEN * broken + _BOILERPLATE * boilerplate + _AWKWARD * awkward
        cost_alone = np.maximum(_TIED * tied, _LOOSELY_TIED * loosely_tied)
        # The pull towards the start widens the range of the scores, and must not drag flawed sentences in.
        strictness = 1 + pull(layout)
        return cls(strictness * cost, strictness * cost_alone, broken, tied, cost + cost_alone < _SOUND)


def _is_broken(analysis: Analysis, layout: Layout, ended: Flags) -> Flags:
    tokens, lines = analysis.tokens, analysis.spoken
    starts_small = np.array([line.lstrip('"“(')[:1].islower() for line in lines])
    runs_on = np.array([line.endswith((":", "：", ";", ",", "-", "—", "…", "...", " and", " or")) for line in lines])
    # A name such as npm may start a sentence, but an item or a function word in lower case continues one.
    opens_with_name = np.append(tokens.is_content[tokens.term], False)[tokens.bounds[:-1]]
    continues = starts_small & (layout.is_item | ~opens_with_name)
    # A list item needs no stop to be a whole statement.
    has_verb = tokens.holding(_FINITE_VERBS)
    statement = layout.is_item & ~starts_small & (analysis.words >= _FEWEST_WORDS) & has_verb
    broken: Flags = runs_on | continues | ~(ended | statement)
    if analysis.language.code == "en":
        no_subject, gerund = (np.array(list(map(bool, map(rule.match, lines)))) for rule in (_NO_SUBJECT, _GERUND))
        broken |= no_subject | (gerund & layout.is_item & ~has_verb)
    return broken
