"""Following a recorded game from box to box.

Python reports a line before it runs, but a step shows how things stand once its statement is done.
So the latest step keeps taking the values of each event, until one comes that is past it. A
statement that calls a function is lit twice: on the way in, and on the way back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader._run.trace import Event, Trace
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.outline import Spot


@dataclass
class Moment:
    """One step of the step-through: what is lit, and how things stand once that has been done."""

    calls: tuple[tuple[int, int], ...]  # the number and chart of each open call, outermost first
    box: int
    arrow: int | None  # the one that led here
    spot: Spot | None
    variables: dict[int, dict[str, str]]  # by the number of the call; 0 has the globals
    shown: int  # characters of the console
    error: str = ""  # that it raised

    @property
    def chart(self) -> int:
        return self.calls[-1][1]


_Place = tuple[int | None, Spot]  # a `break` or `continue` has no box


@dataclass
class _Call:
    number: int
    chart: int
    box: int = 0
    lit: Spot | None = None
    spot: Spot | None = None  # the statement that is running
    running: int = 0  # the program's line
    failed: bool = False  # an error has been raised since its box was entered
    jumps: list[Spot] = field(default_factory=list)  # taken since then


def walk(charts: Sequence[Chart], trace: Trace) -> list[Moment]:
    """Lines that have no box, such as an import, and calls that have no chart are passed over."""
    walker = _Walker(charts)
    for event in trace.events:
        walker.follow(event)
    moments = walker.moments
    # An error that ends the program passes through every caller, but it happened in one place.
    while len(moments) > 1 and moments[-1].error and moments[-1].error == moments[-2].error:
        if len(moments[-1].calls) >= len(moments[-2].calls):
            break
        moments.pop()
    if moments and not trace.cut:
        moments[-1].shown = len(trace.console)
    return moments


def _places(chart: Chart) -> dict[tuple[int, int, bool], list[_Place]]:
    """By line, column and `resumes`. A `finally` is drawn once for each way out, so has several."""
    places: dict[tuple[int, int, bool], list[_Place]] = {}
    boxed = [(index, spot) for index, box in enumerate(chart.boxes) for spot in box.spots]
    jumps = {(None, spot) for arrow in chart.arrows for spot in arrow.jumps}
    for box, spot in [*boxed, *jumps]:
        for line in spot.runs:
            places.setdefault((line, spot.column, spot.resumes), []).append((box, spot))
    return places


def _take_values(moment: Moment, event: Event) -> None:
    call, variables = moment.calls[-1][0], event.variables
    if moment.spot and moment.spot.caught:
        before = moment.variables[call]
        kept = {name: before[name] for name in moment.spot.caught if name in before}
        variables = variables | {call: variables[call] | kept}
    moment.variables, moment.shown = variables, event.shown


class _Walker:
    def __init__(self, charts: Sequence[Chart]) -> None:
        self.charts = charts
        self.places = [_places(chart) for chart in charts]
        self.moments: list[Moment] = []
        self.stack: list[_Call] = []
        self.calls: dict[int, _Call] = {}  # also those that have returned: a generator resumes
        self.settled = True  # whether the latest moment has its final values

    def follow(self, event: Event) -> None:
        if not self.settled:
            _take_values(self.moments[-1], event)
        if event.kind == "call":
            return self.enter(event)
        if not self.stack or self.stack[-1].number != event.call:
            return None
        call = self.stack[-1]
        if event.kind in ("line", "mark"):
            self.run(call, event)
        elif event.kind == "error":
            call.failed = True
            if not self.settled:
                self.moments[-1].error = event.error
        elif event.kind in ("return", "yield", "unwind"):
            self.leave(call, event)

    def enter(self, event: Event) -> None:
        call = self.calls.get(event.call)
        if call is None:
            # Methods may share a name. The call is of the one whose heading is nearest.
            namesakes = [
                (abs((chart.routine.line or 0) - event.line), number)
                for number, chart in enumerate(self.charts)
                if chart.routine.function == event.function
            ]
            if not namesakes:
                return
            chart = min(namesakes)[1]
            heading = self.charts[chart].routine.line
            call = _Call(event.call, chart, lit=Spot(heading) if heading else None)
            self.calls[event.call] = call
        self.stack.append(call)
        self.light(call, None, event)
        self.settled = call.spot is None  # a generator goes on with the statement that it was in

    def run(self, call: _Call, event: Event) -> None:
        before, call.running = call.running, event.line
        if event.kind == "line" and call.spot and event.line in call.spot.runs:
            return  # a statement of several lines is one step
        self.settled = True
        places = self.places[call.chart].get((event.line, event.column, False), [])
        if not places or (event.kind == "line" and before in places[0][1].encloses):
            call.spot = None
            return
        self.move(call, places, event)
        call.spot = places[0][1]

    def move(self, call: _Call, places: list[_Place], event: Event) -> None:
        """Light the one of `places` that comes next."""
        boxes = self.charts[call.chart].boxes
        spots = boxes[call.box].spots
        ahead = spots[spots.index(call.lit) + 1 :] if call.lit in spots else []
        spot = places[0][1]
        call.lit, arrow = spot, None
        if places[0][0] is None:
            call.jumps.append(spot)
            arrow = self.way(call, None)
        elif spot not in ahead:
            ways = [(self.way(call, box), box) for box, _ in places if box is not None]
            arrow, box = max(ways, key=lambda w: (boxes[w[1]].spots[0] == spot, w[0] is not None))
            call.box, call.failed, call.jumps = box, False, []
        self.light(call, arrow, event)

    def way(self, call: _Call, target: int | None) -> int | None:
        """The arrow to `target`, or without one, the arrow of the latest jump.

        An error in a step that has no dashed arrow of its own takes that of its `try`.
        """
        ranked = [
            (arrow.error == call.failed, arrow.jumps == call.jumps, arrow.source == call.box, index)
            for index, arrow in enumerate(self.charts[call.chart].arrows)
            if (call.jumps[-1] in arrow.jumps if target is None else arrow.target == target)
            if arrow.source == call.box or (call.failed and arrow.error and arrow.label)
        ]
        return max(ranked)[-1] if ranked else None

    def leave(self, call: _Call, event: Event) -> None:
        chart = self.charts[call.chart]
        if event.kind == "return":
            for index, box in enumerate(chart.boxes):
                is_end = box.shape == "terminator" and not box.spots
                if is_end and (arrow := self.way(call, index)) is not None:
                    call.box, call.lit = index, None
                    self.light(call, arrow, event)
                    break
        self.stack.pop()
        self.settled = True
        caller = self.stack[-1] if self.stack else None
        if caller and caller.spot:
            resumed = self.places[caller.chart].get((caller.running, 0, True))
            if resumed and event.kind == "return":
                self.move(caller, resumed, event)
            else:
                self.light(caller, None, event)

    def light(self, call: _Call, arrow: int | None, event: Event) -> None:
        calls = tuple((each.number, each.chart) for each in self.stack)
        self.moments.append(Moment(calls, call.box, arrow, call.lit, event.variables, event.shown))
        self.settled = False
