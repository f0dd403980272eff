"""Run jobs on several cores, with a progress bar."""

import signal
from collections.abc import Callable
from typing import TypeVar

from joblib import Parallel, delayed, parallel_config
from threadpoolctl import threadpool_limits
from tqdm import tqdm

_Result = TypeVar("_Result")


def run_all(jobs: list[Callable[[], _Result]], label: str, cores: int | None) -> list[_Result]:
    """The results in the jobs' order. Workers are fresh interpreters, as macOS and Windows need."""
    if not jobs:
        return []
    # One BLAS thread everywhere: more would fight over the cores, and could change a sum's last bits.
    with threadpool_limits(1), parallel_config("loky", inner_max_num_threads=1, initializer=_leave_interrupts):
        results = Parallel(cores or -1, return_as="generator", max_nbytes=None)(delayed(job)() for job in jobs)
        return list(tqdm(results, label, len(jobs), leave=False, disable=None, unit="job"))


def _leave_interrupts() -> None:
    """Ctrl-C reaches every process. The parent alone answers it, by ending the workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
