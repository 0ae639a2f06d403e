"""The nested outline of a routine. Python and pseudocode are both read into this."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Shape = Literal["terminator", "io", "process", "decision", "subroutine"]


@dataclass(frozen=True)
class Spot:
    """Where a step is written, and which of the running program's lines carry it out."""

    line: int
    runs: tuple[int, ...] = ()
    resumes: bool = False  # it is what those lines do after a call has come back
    column: int = 0  # of a statement that is not the first on its line
    encloses: range = range(0)  # the block of a `with`, after which Python revisits its line
    caught: tuple[str, ...] = ()  # names from `except ... as`, which Python drops unannounced


@dataclass(frozen=True)
class Action:
    """One plain step. Nothing follows a terminator."""

    shape: Shape
    text: str
    spot: Spot | None = None


@dataclass(frozen=True)
class Jump:
    """An arrow with no box."""

    to: str  # "break", "continue", or the name of the attempt that catches a `raise`
    spot: Spot | None = None


@dataclass(frozen=True)
class Choice:
    question: Action
    yes: Block
    no: Block = field(default_factory=list)


@dataclass(frozen=True)
class Loop:
    question: Action | None  # None when only a jump or a terminator ends it
    body: Block
    otherwise: Block = field(default_factory=list)  # runs when the answer is no


@dataclass(frozen=True)
class Attempt:
    """A step that goes on to `rest`, or on an error to `handler`."""

    step: Action
    error: str
    handler: Block
    rest: Block
    name: str


Step = Action | Jump | Choice | Loop | Attempt
Block = list[Step]


@dataclass(frozen=True)
class Routine:
    function: str  # as a running program names it
    title: str
    start: str  # the words in its first terminator
    end: str  # and in the one that it reaches by running out of steps
    line: int | None  # the line of its heading
    body: Block
    globals_used: frozenset[str] = frozenset()
