"""Gistmark finds the sentences that matter in a text."""

from typing import Any

from gistmark.model import Block, GistmarkError, Sentence, Summary, Topic, finish
from gistmark.options import Options

__all__ = ["Block", "GistmarkError", "Sentence", "Summary", "Topic", "summarize"]


def summarize(text: str | bytes, **options: Any) -> Summary:
    """Summarize a text, or a file's bytes.

    Give the length as `words=100`, `sentences=5` or `ratio=0.2`. `gistmark.options.Options` lists all options.
    Raises GistmarkError, a ValueError, for input or an option that cannot be used.
    """
    # Imported on first use, so that the command's help and subcommands start without NumPy.
    from gistmark.pipeline import run

    if not isinstance(text, str | bytes):
        raise GistmarkError(f"The text must be str or bytes, not {type(text).__name__}.")
    return finish(run(text, Options.of(options)))
