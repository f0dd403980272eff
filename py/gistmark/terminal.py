"""Write users' text to a terminal as text."""

import re

# Control characters could drive the terminal, and lone surrogates cannot be encoded.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)


def printable_json(text: str) -> str:
    """JSON with the same value, in which those characters are escaped."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
