"""Turn the scores of documents into tables of means with confidence intervals."""

from dataclasses import dataclass

import numpy as np

from gistmark.evaluation.experiment import Outcome
from gistmark.evaluation.plan import Plan
from gistmark.evaluation.rouge import METRICS
from gistmark.evaluation.settings import EVERY_SPLIT, PAPER, TRAINED, Settings
from gistmark.limits import MAX_PAPER_SENTENCES
from gistmark.model import GistmarkError

_RESAMPLES = 1_000
_DIGITS = 5


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    low: float | None  # one document gives no interval
    high: float | None

    def __str__(self) -> str:
        return f"{self.mean:.4f}" + ("" if self.low is None else f" [{self.low:.4f}, {self.high:.4f}]")


@dataclass(frozen=True, slots=True)
class Table:
    """Every row of a table is over the same documents."""

    corpus: str
    split: str
    most_sentences: int | None  # set where longer documents are left out
    documents: int
    systems: dict[str, dict[str, Estimate]]
    notes: list[str]


def tabulate(plan: Plan, outcome: Outcome, settings: Settings) -> list[Table]:
    """One table, and a second without the documents that are too long for the paper's method if there are any."""

    def table(documents: list[int], most_sentences: int | None, notes: list[str]) -> Table:
        systems = {
            system: estimates([outcome.scores[system, index] for index in documents])
            for system in settings.systems
            if all((system, index) in outcome.scores for index in documents)
        }
        return Table(plan.name, plan.split, most_sentences, len(documents), systems, notes)

    usable = [index for index, count in enumerate(outcome.sentences) if count]
    if not usable:
        raise GistmarkError(f"No scored document of {plan.name} has a sentence to rank.")
    notes = _notes(plan, outcome, settings)
    short = [index for index in usable if outcome.sentences[index] <= MAX_PAPER_SENTENCES]
    if short == usable or not settings.among(PAPER):
        return [table(usable, None, notes)]
    notes.append(
        f"No row here for {', '.join(settings.among(PAPER))}: the paper's method takes at most "
        f"{MAX_PAPER_SENTENCES:,} sentences. Documents with more: {len(usable) - len(short):,} of {len(usable):,}."
    )
    return [table(usable, None, notes), *([table(short, MAX_PAPER_SENTENCES, [])] if short else [])]


def estimates(scores: list[list[float]]) -> dict[str, Estimate]:
    """From documents × METRICS: each mean, with its 95% percentile bootstrap interval."""
    values = np.array(scores)
    means = values.mean(axis=0).round(_DIGITS).tolist()
    lows = highs = [None] * len(METRICS)
    if len(values) > 1:
        # With one seed, every row is resampled alike.
        rng = np.random.default_rng(0)
        resampled = [values[rng.integers(len(values), size=len(values))].mean(axis=0) for _ in range(_RESAMPLES)]
        lows, highs = np.percentile(resampled, [2.5, 97.5], axis=0).round(_DIGITS).tolist()
    return dict(zip(METRICS, map(Estimate, means, lows, highs), strict=True))


def as_text(table: Table, settings: Settings) -> str:
    """A caption and a table that reads well in a terminal and as Markdown."""
    split = "" if table.split == EVERY_SPLIT else f", {table.split} split"
    documents = f"{table.documents:,} document{'s' * (table.documents > 1)}"
    within = f" of at most {table.most_sentences:,} sentences" if table.most_sentences else ""
    caption = f"{table.corpus}{split}, {documents}{within}: recall at {settings.words:,} words [95% interval]"
    rows = [["System", *map(str.upper, METRICS)]]
    rows += [[system, *map(str, row.values())] for system, row in table.systems.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    grid = "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
    return "\n\n".join([caption, *([grid] if table.systems else []), *table.notes])


def _notes(plan: Plan, outcome: Outcome, settings: Settings) -> list[str]:
    notes = []
    if empty := [record.id for record, count in zip(plan.scored, outcome.sentences, strict=True) if not count]:
        notes.append(f"Documents left out for having no sentence: {len(empty):,}. The first is {empty[0]!r:.60}.")
    if untrained := [name for name in settings.among(TRAINED) if all(name != system for system, _ in outcome.scores)]:
        notes.append(
            f"No row for {', '.join(untrained)}: training needs other documents, "
            "with some sentences that belong in a summary and some that do not."
        )
    return notes
