"""The games that come with the grader, a folder each."""

from pathlib import Path

_PACKAGED = Path(__file__).parent / "starter"
# A wheel carries the starters inside the package. A checkout has them at its top.
STARTERS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "starter"
