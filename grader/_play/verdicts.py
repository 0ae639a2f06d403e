"""The ways in which a check does not pass."""

import copy
from collections.abc import Sequence
from typing import Any, Protocol

from grader._data.results import Evidence, Turn


class Played(Protocol):
    def _evidence(self, at: int | None) -> Evidence: ...
    def _beside_its_turns(self, sample: Sequence[Turn]) -> list[Turn]: ...


class Verdict(Exception):
    def __init__(
        self,
        message: str,
        game: Played | None = None,
        *,
        at: int | None = None,
        hint: str = "",
        line: int | None = None,
        root: bool = False,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.game = game
        self.at = at
        self.hint = hint
        self.line = line
        self.code = ""
        self.root = root  # one fault that may stop many checks, and is reported by the first
        self.cause: str | None = None  # the check whose fault was seen to bring this one about
        self.retest: Any = None  # makes a `Retest` that is quicker than the check itself
        self.hidden = False
        self.script = 0  # which of the given games it was
        self.expected: list[Turn] | None = None

    def revised(self, **changes: object) -> "Verdict":
        """A changed copy, since several checks may share one verdict."""
        other = copy.copy(self)
        vars(other).update(changes)
        return other


class Failure(Verdict):
    """The program is wrong."""


class Undecided(Verdict):
    """A person must look."""


class Blocked(Failure):
    """The failure of another check leaves no way to exercise this one. `message` is its id."""
