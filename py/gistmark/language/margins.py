"""What stands in a sentence and is no part of it: an email's quote marks, a subtitle's timing, a terminal's colours."""

import re

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
TIMING = rf"(?:\d{{1,6}}[\r\n]{{1,4}})?{_TIME}(?:[ ]-->[ ]{_TIME}[^\r\n]{{0,80}})?(?=[\r\n])"
_MARGIN = re.compile(rf"[\r\n](?:>[> ]*|{TIMING})")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}[mK]")


def blank_colours(text: str) -> str:
    """The text with NULs, which are dropped from a sentence's line, in place of colour codes."""
    return _COLOUR.sub(lambda match: "\0" * len(match[0]), text) if "\x1b" in text else text


def blank_margins(text: str) -> str:
    """The text with spaces in place of those marks, so that offsets hold."""
    return _MARGIN.sub(lambda match: "\n".ljust(len(match[0])), text)
