"""The call stack beside a step: the running call, the globals that it uses, and its callers."""

from collections.abc import Iterator
from typing import NamedTuple

from grader._run._worker.wire import CALLS_WATCHED
from grader._show.stepper.story import Story


class Variable(NamedTuple):
    name: str
    value: str
    changed: bool  # by this step


class Scope(NamedTuple):
    title: str
    variables: tuple[Variable, ...]


def scopes(story: Story, step: int) -> Iterator[Scope]:
    moment, before = story.moments[step], story.moments[max(step - 1, 0)]
    routines = [(call, story.charts[chart].routine) for call, chart in reversed(moment.calls)]
    was_open = {0, *(call for call, _ in before.calls)}

    def variables(call: int, function: str) -> tuple[Variable, ...]:
        now = moment.variables.get(call, {})
        old = before.variables.get(call, {}) if call in was_open else now
        plain = story.listing.names
        names = {name: name for name in now} if plain is None else plain.get(function, {})
        return tuple(
            Variable(shown, now[name], now[name] != old.get(name))
            for name, shown in names.items()
            if name in now
        )

    running, routine = routines[0]
    yield Scope(routine.title, variables(running, routine.function))
    if running == 0:
        return
    top = variables(0, "<module>")
    if used := tuple(each for each in top if each.name in routine.globals_used):
        yield Scope("Globals that it uses", used)
    callers = [(call, each) for call, each in routines[1:] if call]
    for call, each in callers[: CALLS_WATCHED - 1]:
        yield Scope(f"Called by: {each.title}", variables(call, each.function))
    if more := callers[CALLS_WATCHED - 1 :]:
        yield Scope(f"Further calls: {len(more)}", ())
    others = tuple(each for each in top if each not in used)
    if routines[-1][0] == 0:
        yield Scope(f"Called by: {routines[-1][1].title}", others)
    elif others:
        yield Scope("Other globals", others)
