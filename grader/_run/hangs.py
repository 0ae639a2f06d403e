"""What one submission's hangs have taught, so that each costs less time than the one before."""

from collections import Counter

from grader._run.protocol import End

# line -> how a game that reaches it ends, and the line to report
Traps = dict[int, tuple[End, int]]

ENOUGH = 4  # workers lost on one line, before it is suspected of ending every game


class Hangs:
    def __init__(self) -> None:
        self.ends: dict[int, End] = {}  # the lines on which a worker was lost, and why
        self.traps: Traps = {}  # those among them that no game has ever got past
        self._blamed: dict[int, int] = {}
        self._counts: Counter[int] = Counter()

    def note(self, end: End, lines: list[int]) -> int:
        """The line to report. One loop is one fault, wherever in it the watchdog's looks fell."""
        line = max(lines, key=lines.count)
        line = self._blamed.get(line, line)
        self.ends |= dict.fromkeys(lines, end)
        self._blamed |= dict.fromkeys(lines, line)
        return line

    def traps_for(self, line: int) -> Traps:
        return {each: (self.ends[each], line) for each, to in self._blamed.items() if to == line}

    def is_habitual(self, line: int) -> bool:
        """Count one more game lost on this line. True once, when there have been enough."""
        self._counts[line] += 1
        return self._counts[line] == ENOUGH
