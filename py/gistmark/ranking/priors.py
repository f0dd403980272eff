"""What the fitting corpora cannot teach: they hold no news, and their abstracts and leads are cut out."""

import numpy as np

from gistmark.arrays import Floats
from gistmark.ranking.layout import Layout, Role

_PULL = 0.8
_PULL_WITH_HEADINGS = 0.4
_SHORT_TEXT = (120, 300)  # sentences: the pull fades between these
_OWN_SUMMARY = 1.5
_LEAD = 0.5
_LONGEST_SUMMARY = 30  # sentences


def prior(layout: Layout) -> Floats:
    """A change to each sentence's standardised score."""
    count = len(layout.section)
    summary = layout.outer_role == Role.SUMMARY
    # A run-on "summary" that no later heading closes is the text itself.
    result: Floats = _OWN_SUMMARY * (summary & (summary.cumsum() <= _LONGEST_SUMMARY))
    result -= pull(layout) * (np.log1p(np.arange(count)) - np.log1p(count) + 1)
    if layout.heading[0] == 0 and layout.section[-1] > 0 and not summary.any():
        result[:_LONGEST_SUMMARY] += _LEAD * (layout.section[:_LONGEST_SUMMARY] == 0)
    return result


def pull(layout: Layout) -> float:
    """Towards the start. Short text that opens without a heading, as news does, says the most there."""
    if layout.heading[0] > 0:
        return 0
    return float(np.interp(len(layout.section), _SHORT_TEXT, (_PULL_WITH_HEADINGS if layout.section[-1] else _PULL, 0)))
