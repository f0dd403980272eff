"""Run jobs on several cores, with a progress bar."""

import signal
from collections.abc import Callable
from typing import Any, TypeVar

import scipy.linalg  # noqa: F401  SciPy brings a BLAS of its own, which can be limited only once it is loaded.
from joblib import Parallel, delayed, parallel_config
from threadpoolctl import threadpool_limits
from tqdm import tqdm

_Result = TypeVar("_Result")


def run_all(jobs: list[Callable[[], _Result]], label: str, cores: int | None) -> list[_Result]:
    """The results in the jobs' order. Workers are fresh interpreters, as macOS and Windows need."""
    if not jobs:
        return []
    # One BLAS thread everywhere: more would fight over the cores, and could change a sum's last bits.
    with threadpool_limits(1), parallel_config("loky", inner_max_num_threads=1, initializer=_ignore_interrupts):
        # Outside Windows workers inherit this, which also covers the time that they take to start.
        handler = _ignore_interrupts()
        try:
            results = Parallel(cores or -1, return_as="generator", max_nbytes=None)(delayed(job)() for job in jobs)
        finally:
            signal.signal(signal.SIGINT, handler)
        return list(tqdm(results, label, len(jobs), leave=False, disable=None, unit="job"))


def _ignore_interrupts() -> Any:
    """Ctrl-C reaches every process. The parent alone answers it, by ending the workers."""
    return signal.signal(signal.SIGINT, signal.SIG_IGN)
