"""Puts a page's lines in reading order, by cutting it along its gutters and the gaps between its rows."""

import math
from itertools import accumulate
from typing import TypeAlias

from gistmark.readers.pdf.lines import Line

Stretches: TypeAlias = list[tuple[float, float]]
_GUTTER = 4  # points
_DEEPEST = 6


def columns_of(lines: list[Line], depth: int = 0) -> list[list[Line]]:
    """Runs of lines, each read from top to bottom."""
    columns: list[list[Line]] = []
    plain: list[Line] = []
    for band, stretches in _bands(lines):
        if not 1 < len(stretches) <= 12 or depth == _DEEPEST or len(_rows(band)) == len(band):
            plain += band
            continue
        columns += [plain] if plain else []
        plain = []
        for left, right in stretches:
            columns += columns_of([line for line in band if left <= line.left <= right], depth + 1)
    return [*columns, plain] if plain else columns


def _bands(lines: list[Line]) -> list[tuple[list[Line], Stretches]]:
    """Rows belong to one band for as long as they leave a gutter open."""
    rows = _rows(lines)
    earliest_below = list(accumulate((min(line.order for line in row) for row in reversed(rows)), min))[::-1]
    bands: list[tuple[list[Line], Stretches]] = []
    latest_above = -1
    for row, earliest in zip(rows, earliest_below, strict=True):
        stretches = _merged([(line.left, max(line.left, line.right)) for line in row])
        gap = (row[0].y - row[0].size - bands[-1][0][-1].y) / row[0].size if bands else math.inf
        # Columns are drawn one after the other, so a gap that the drawing never crosses back over ends them.
        goes_on = bands and (gap < 1 or earliest < latest_above) and len(bands[-1][1]) < 50
        if goes_on and len(shared := _merged(bands[-1][1] + stretches)) > 1:
            band = bands.pop()[0]
            band += row
            while bands and len(stretches) > 1 and _tops_a_column(bands[-1], band, shared):
                band[:0], above = bands.pop()
                shared = _merged(shared + above)
            bands.append((band, shared))
        else:
            bands.append((row, stretches))
        latest_above = max(latest_above, *(line.order for line in row))
    return bands


def _tops_a_column(above: tuple[list[Line], Stretches], band: list[Line], stretches: Stretches) -> bool:
    """Whether a row is the start of a column that begins higher than its neighbours."""
    close = band[0].y - above[0][-1].y < 3 * band[0].size
    return close and len(above[1]) == 1 and len(_merged(stretches + above[1])) == len(stretches)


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
