"""Which documents of a corpus are scored, and which ones a trained system may learn from."""

from dataclasses import dataclass
from typing import Self

from gistmark.evaluation.corpus import Record
from gistmark.evaluation.settings import EVERY_SPLIT, TRAINED, Settings
from gistmark.model import GistmarkError

FOLDS = 5
_MOST_UNSCORED = 1_000


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    split: str
    scored: list[Record]
    unscored: list[Record]  # only learnt from

    @classmethod
    def of(cls, name: str, records: list[Record], settings: Settings) -> Self:
        splits = sorted({record.split for record in records if record.split})
        split = settings.split or ("test" if "test" in splits else EVERY_SPLIT)
        if split not in (*splits, EVERY_SPLIT):
            choices = ", ".join([*splits, EVERY_SPLIT])
            raise GistmarkError(f"{name} has no split {split!r}. The choices are: {choices:.200}.")
        chosen = [index for index, record in enumerate(records) if split in (record.split, EVERY_SPLIT)]
        scored = set(chosen[: settings.limit])
        unscored = [record for index, record in enumerate(records) if index not in scored]
        most = min(settings.limit or _MOST_UNSCORED, _MOST_UNSCORED) if settings.among(TRAINED) else 0
        return cls(name, split, [records[index] for index in sorted(scored)], unscored[:most])

    def folds(self) -> list[int | None]:
        """The fold of each scored, then each unscored document. One without a fold is always learnt from.

        Copies of a text share a fold, or one would give away the other's labels. DUC 2002 has such copies.
        """
        fold_of: dict[str, int] = {}
        for record in self.scored:
            fold_of.setdefault(_letters(record), len(fold_of) % FOLDS)
        return [fold_of.get(_letters(record)) for record in (*self.scored, *self.unscored)]


def _letters(record: Record) -> str:
    return "".join(record.text.lower().split())
