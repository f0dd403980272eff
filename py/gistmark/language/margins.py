"""What stands between the lines of a sentence and is no part of it: an email's quote marks, a subtitle's timing."""

import re

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
TIMING = rf"(?:\d{{1,6}}[\r\n]{{1,4}})?{_TIME}(?:[ ]-->[ ]{_TIME}[^\r\n]{{0,80}})?(?=[\r\n])"
_MARGIN = re.compile(rf"[\r\n](?:>[> ]*|{TIMING})")


def blank_margins(text: str) -> str:
    """The text with spaces in place of those marks, so that offsets hold."""
    return _MARGIN.sub(lambda match: "\n".ljust(len(match[0])), text)
