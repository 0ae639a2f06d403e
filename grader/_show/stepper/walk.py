"""Following a recorded game from box to box."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader._run.trace import Step, Trace
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.outline import Spot

_EXIT = re.compile(r"raise\b|[\w.]*(exit|quit)\(")  # terminators that do not go back to the caller


@dataclass
class Frame:
    """One stop of the step-through: what is lit, and how things stand once that has been done."""

    charts: tuple[int, ...]  # the open calls, outermost first
    box: int
    previous: int | None  # the box before it in the same call
    line: int | None
    variables: dict[str, str]
    shown: int  # characters of the console


@dataclass
class _Call:
    depth: int
    frame: Frame  # its latest
    spot: Spot | None = None
    running: int = 0  # the program's line


def walk(charts: Sequence[Chart], trace: Trace, *, finished: bool) -> list[Frame]:
    """Lines that have no box, such as an import, are passed over."""
    walker = _Walker(charts)
    for step in trace.steps:
        walker.follow(step)
    if walker.frames and not trace.cut:
        walker.frames[-1].shown = len(trace.console)
    while finished and walker.calls and walker.can_return():
        walker.leave()
    return walker.frames


class _Walker:
    def __init__(self, charts: Sequence[Chart]) -> None:
        self.charts = charts
        self.frames: list[Frame] = []
        self.calls: list[_Call] = []
        self.places: dict[tuple[str, int, bool], tuple[int, int | None, Spot]] = {}
        # A recording of lines cannot tell which way `if a: b` went, so no arrow from it is lit.
        self.crowded: set[tuple[int, int | None]] = set()
        for number, chart in enumerate(charts):
            boxed = [(index, spot) for index, box in enumerate(chart.boxes) for spot in box.spots]
            for box, spot in [*boxed, *((None, jump) for jump in chart.jumps)]:
                for line in spot.runs:
                    key = chart.routine.function, line, spot.resumes
                    first = self.places.setdefault(key, (number, box, spot))
                    if first[1] != box:
                        self.crowded.add(first[:2])

    def chart(self) -> Chart:
        return self.charts[self.calls[-1].frame.charts[-1]]

    def follow(self, step: Step) -> None:
        place = self.places.get((step.function, step.line, False))
        if self.frames:
            self.frames[-1].shown = step.shown
        while self.calls and self.has_returned(step, place[2] if place else None):
            self.leave()
        if self.calls and self.calls[-1].depth == step.depth:
            self.frames[-1].variables = step.variables
        if place is None:
            return
        chart, box, spot = place
        if not self.calls or self.calls[-1].depth < step.depth:
            outer = self.calls[-1].frame.charts if self.calls else ()
            heading = self.charts[chart].routine.line
            self.frames.append(Frame((*outer, chart), 0, None, heading, step.variables, step.shown))
            self.calls.append(_Call(step.depth, self.frames[-1]))
        call = self.calls[-1]
        call.running = step.line
        if spot != call.spot:  # a statement of several lines is one step
            call.spot = spot
            self.move(box, spot.line)

    def has_returned(self, step: Step, spot: Spot | None) -> bool:
        call, chart = self.calls[-1], self.chart()
        if call.depth != step.depth:
            return call.depth > step.depth
        # One line may make two calls in a row, with no step of its own between them.
        at_the_top = spot in chart.boxes[1].spots[:1] and spot != call.spot
        leads_there = any((a.source, a.target) == (call.frame.box, 1) for a in chart.arrows)
        again = at_the_top and not leads_there and self.can_return()
        return again or chart.routine.function != step.function

    def move(self, box: int | None, line: int | None) -> None:
        """A jump has no box, so the box before it stays lit."""
        call = self.calls[-1]
        last = call.frame
        box = last.box if box is None else box
        previous = last.previous if box == last.box else last.box
        if (last.charts[-1], previous) in self.crowded:
            previous = None
        shown = self.frames[-1].shown
        call.frame = replace(last, box=box, previous=previous, line=line, shown=shown)
        self.frames.append(call.frame)

    def reaches_end(self) -> bool:
        chart, box = self.chart(), self.calls[-1].frame.box
        return any((arrow.source, arrow.target) == (box, chart.end) for arrow in chart.arrows)

    def can_return(self) -> bool:
        box = self.chart().boxes[self.calls[-1].frame.box]
        return self.reaches_end() or (box.shape == "terminator" and not _EXIT.match(box.lines[0]))

    def leave(self) -> None:
        if self.reaches_end():
            self.move(self.chart().end, None)
        self.calls.pop()
        if self.calls:
            caller = self.calls[-1]
            key = self.chart().routine.function, caller.running, True
            if resumed := self.places.get(key):
                self.move(resumed[1], resumed[2].line)
            else:
                self.move(None, caller.frame.line)
