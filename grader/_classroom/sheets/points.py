"""Points as people and spreadsheets write them."""

import re
from decimal import ROUND_HALF_UP, Decimal

_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF0B, 0xFF1A)}  # East Asian digits and signs
_PLAIN = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)")
_GROUPED = re.compile(r"([0-9]{1,3}(?:([.,'\s])[0-9]{3})+)(?!\2)[.,]([0-9]+)")
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def read_points(cell: str) -> float | None:
    """A number with a decimal point or comma. None for anything else, `nan` and `1e3` included."""
    text = cell.translate(_NARROW).strip().removeprefix("'")
    return float(text.replace(",", ".")) if _PLAIN.fullmatch(text) else None


def read_maximum(cell: str) -> float | None:
    """A maximum may be in the thousands, so `1,000` could be either of two numbers: None."""
    text = cell.translate(_NARROW).strip()
    if grouped := _GROUPED.fullmatch(text):
        text = f"{grouped[1].replace(grouped[2], '')}.{grouped[3]}"
    elif _EITHER_WAY.fullmatch(text):
        return None
    points = read_points(text)
    return points if points and points > 0 else None


def rounded(points: float) -> int | float:
    """To two decimals, halves going up as they do by hand; whole numbers as integers."""
    if points != int(points):
        points = float(Decimal(f"{points:.8f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
    return int(points) if points == int(points) else points


def show_points(points: float | None) -> str:
    return "" if points is None else str(rounded(points))
