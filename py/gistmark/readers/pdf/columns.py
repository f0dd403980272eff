"""Puts a page's lines in reading order, by cutting it along its gutters and the gaps between its rows."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import TypeAlias

from gistmark.readers.pdf.lines import COLUMN_LINE, Line

Stretches: TypeAlias = list[tuple[float, float]]
_GUTTER = 4  # points
_MOST_COLUMNS = 12
_DEEPEST = 4


@dataclass(slots=True)
class _Band:
    """Rows that leave the same gutters open."""

    lines: list[Line]
    stretches: Stretches  # across the page, where there is text
    latest: int  # in drawing order


def columns_of(lines: list[Line]) -> list[list[Line]]:
    """Runs of lines, each read from top to bottom."""
    columns: list[list[Line]] = []
    for part in _cut(lines, 0):
        if columns and _stands_below(part[0], columns[-1][-1]):
            columns[-1] += part
        else:
            columns.append(part)
    return columns


def _stands_below(line: Line, above: Line) -> bool:
    return line.y > above.y and line.left < above.right + 4 * line.size and above.left < line.right + 4 * line.size


def _cut(lines: list[Line], depth: int) -> list[list[Line]]:
    parts: list[list[Line]] = []
    for band in _bands(_rows(lines)):
        side_by_side = 1 < len(band.stretches) <= _MOST_COLUMNS and len(_rows(band.lines)) < len(band.lines)
        if side_by_side and depth < _DEEPEST:
            for left, right in band.stretches:
                parts += _cut([line for line in band.lines if left <= line.left <= right], depth + 1)
        else:
            parts.append(band.lines)
    return parts


def _bands(rows: list[list[Line]]) -> list[_Band]:
    # Most files draw one column after the other, so columns end where the drawing never comes back up.
    across = sum(_is_drawn_across(row) for row in rows) > 3
    earliest_below = list(accumulate((min(line.order for line in row) for row in reversed(rows)), min))[::-1]
    bands: list[_Band] = []
    for row, earliest in zip(rows, earliest_below, strict=True):
        stretches = _merged([(line.left, max(line.left, line.right)) for line in row])
        band = _Band(row, stretches, max(line.order for line in row))
        while bands and (across or earliest < bands[-1].latest) and len(bands[-1].stretches) <= _MOST_COLUMNS:
            above = bands[-1]
            shared = _merged(above.stretches + band.stretches)
            if len(shared) < 2 or (band.lines is not row and len(shared) < len(band.stretches)):
                break
            above.lines += band.lines
            band = _Band(bands.pop().lines, shared, max(above.latest, band.latest))
        bands.append(band)
    return bands


def _is_drawn_across(row: list[Line]) -> bool:
    return any(
        second.order == first.order + 1 and min(len(first.text), len(second.text)) > COLUMN_LINE
        for first, second in pairwise(sorted(row, key=lambda line: line.left))
    )


def _rows(lines: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: (round(line.y), line.left)):
        if rows and line.y - rows[-1][0].y < 0.7 * line.size:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def _merged(stretches: Stretches) -> Stretches:
    merged: Stretches = []
    for left, right in sorted(stretches):
        if merged and left - merged[-1][1] < _GUTTER:
            merged[-1] = merged[-1][0], max(merged[-1][1], right)
        else:
            merged.append((left, right))
    return merged
