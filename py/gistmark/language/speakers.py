"""Tell what is said from who says it, in transcripts and plays."""

from collections import Counter

_LONGEST_LABEL = 60
_FEWEST_TURNS = 3


def without_speakers(lines: list[str]) -> list[str]:
    """The sentences without recurring labels such as "Chair: " at their start. The same list if there are none."""
    labels = [line[: max(line.find(": ", 0, _LONGEST_LABEL), 0)] for line in lines]
    speakers = {label for label, turns in Counter(labels).items() if label and turns >= _FEWEST_TURNS}
    if not speakers:
        return lines
    return [line[len(label) + 2 :] if label in speakers else line for line, label in zip(lines, labels, strict=True)]
