"""Keeping the cases that Hypothesis drew, so that everybody is graded on the same ones.

With one seed, Hypothesis draws other cases in each of its versions, and even with other modules
loaded. So the first draw is written to `cases.json` beside the assignment's file, and travels with
the handout and the autograder. A private seed's cases go to `hidden-cases.json`, which students do
not get. They are drawn anew when the assignment's file or its `data/` changes.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from grader._data.atomic import write_atomically
from grader._play.shrinking import PUBLIC_SEED

Case = TypeVar("Case")
ENTRY = "assignment.py"
PUBLIC_CASES, HIDDEN_CASES = "cases.json", "hidden-cases.json"


def kept_cases(
    test: Any, key: str, seed: int, draw: Callable[[], list[Case]], stamp: str | None = None
) -> list[Case]:
    """`stamp` stands for anything else that they were made from, where that is at hand."""
    names = getattr(test, "__globals__", {})
    source = Path(names.get("__file__", ""))
    if source.name != ENTRY:
        return draw()
    path = source.with_name(PUBLIC_CASES if seed == PUBLIC_SEED else HIDDEN_CASES)
    edition, kept = _edition(source, seed), {}
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())
        kept = dict(stored["cases"]) if stored["edition"] == edition else {}
    is_current = stamp in (None, kept.get(f"{key} from"))
    if is_current and (revived := _revived(kept.get(key), names)) is not None:
        return revived
    cases = draw()
    kept |= {f"{key} from": stamp} if stamp else {}
    kept[key] = [repr(case) for case in cases]
    if _revived(kept[key], names) == cases:
        with suppress(OSError):
            write_atomically(path, json.dumps({"edition": edition, "cases": kept}, indent=1) + "\n")
    return cases


def _revived(texts: Any, names: dict[str, Any]) -> list[Any] | None:
    """The file is trusted as far as the assignment's own, which lies beside it and is run."""
    try:
        return [eval(text, dict(names)) for text in texts]
    except Exception:
        return None


def _edition(source: Path, seed: int) -> str:
    data = sorted(path for path in source.with_name("data").rglob("*") if path.is_file())
    texts = [path.read_bytes().replace(b"\r\n", b"\n") for path in (source, *data)]
    return hashlib.sha256(b"\0".join([b"%d" % seed, *texts])).hexdigest()[:16]
