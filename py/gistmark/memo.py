"""Remember the stages of the last run, so that a new focus, pin or length on the same input repeats none of them."""

from typing import Any, TypeVar

from gistmark.model import Steps

_Result = TypeVar("_Result")


class Memo:
    def __init__(self) -> None:
        self._stages: list[tuple[object, Any]] = []

    def recall(self, stage: int, key: object, work: Steps[_Result]) -> Steps[_Result]:
        """The stage's last result if its key is the same. If not, do the work, and drop all that was built on it."""
        if stage >= len(self._stages) or self._stages[stage][0] != key:
            del self._stages[stage:]
            self._stages.append((key, (yield from work)))
        result: _Result = self._stages[stage][1]
        return result

    def rename(self, stage: int, key: object) -> None:
        self._stages[stage] = (key, self._stages[stage][1])
