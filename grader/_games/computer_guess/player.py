"""Playing turns in a known dialogue."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Literal

from grader._games.computer_guess import english
from grader._games.computer_guess.dialogue import Answer, Dialogue, Reply
from grader._games.computer_guess.english import AGAIN
from grader._games.computer_guess.guesses import values_on
from grader._games.computer_guess.probing import like_nonsense, read_turns, turns
from grader._games.computer_guess.talk import State, Talk
from grader._games.computer_guess.turn import HIGHEST, LOWEST, MAX_GUESSES, MISSES, Turn
from grader._play.replies import NONSENSE, ranked
from grader._run.screens import wording as template

GUESS: Reply = ()  # a question is known by what was typed since the guess was shown


class Player:
    def __init__(self, talk: Talk, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.first = first = talk.at(()).then(*dialogue.start)
        self.reader, guesses = read_turns(first, dialogue.high, dialogue.low)
        self._first_guess = guesses[""]
        self._known: dict[object, Reply | None] = {}
        self._own_replies: dict[object, dict[Answer, Reply] | None] = {}
        for state in turns(first, dialogue.high, dialogue.low).values():
            if state is first or self.reader.shows_a_guess(state.text) or state.site == first.site:
                self._learn(state)

    def _learn(self, state: State) -> None:
        prefixes = {r[:n] for r in (self.dialogue.high, self.dialogue.low) for n in range(len(r))}
        for prefix in prefixes if len(state.inputs) <= len(self.first.inputs) + 3 else [GUESS]:
            question = state.then(*prefix)
            for key in self._keys(question) if question.waiting else []:
                self._known[key] = prefix if self._known.get(key, prefix) == prefix else None

    @staticmethod
    def _keys(state: State) -> list[object]:
        prompt = template(state.prompt)
        telling = len(re.findall(r"\w{3,}", prompt)) >= 3  # unlike "> " or "(y/n): "
        return [state.site, template(state.text), *([("prompt", prompt)] if telling else [])]

    def question(self, state: State) -> Reply | None:
        """Which question of a turn this is, or None if the game is over."""
        if not state.waiting:
            return None
        known = self._recognise(state)
        return GUESS if known is None and self.replies(state) else known

    def _recognise(self, state: State) -> Reply | None:
        if (known := self._known.get(state.site)) is not None:
            return known
        found = (self._known.get(key) for key in self._keys(state))
        return next((known for known in found if known is not None), None)

    def replies(self, state: State) -> dict[Answer, Reply] | None:
        """How to answer a guess. The last one may have a question of its own: "13! Am I right?"."""
        if self._recognise(state) == GUESS:
            return self.dialogue.replies()
        key = (state.site, template(state.prompt))
        if key not in self._own_replies:
            self._own_replies[key] = self._try_replies(state)
        return self._own_replies[key]

    def _try_replies(self, state: State) -> dict[Answer, Reply] | None:
        if AGAIN.search(state.prompt) or not values_on(state.text):
            return None
        if self._takes(state, GUESS):
            return self.dialogue.replies()
        accepted: dict[object, str] = {}
        for entry in ranked(state.prompt, state.talk.literals)[:8]:
            after = state.then(entry)
            if self.restarts(after):
                return None
            if not like_nonsense(state, entry) or not after.waiting:
                accepted.setdefault(after.look, entry)
        entries = list(accepted.values())
        if len(entries) < 2 or any(entry.isdigit() and int(entry) > 3 for entry in entries):
            return None
        right = next((entry for entry in entries if entry.lower() in english.YES), entries[0])
        wrong = next(entry for entry in entries if entry != right)
        return {"right": (right,), "high": (wrong,), "low": (wrong,)}

    def _takes(self, state: State, before: Reply) -> bool:
        """Whether a question in new wording takes the entries that usually follow `before`."""
        place = len(before)
        replies = self.dialogue.replies().values()
        entries = {reply[place] for reply in replies if reply[:place] == before and reply[place:]}
        refused = [entry for entry in entries if like_nonsense(state, entry)]
        # An `else` may take nonsense for one of them, but then nonsense is not asked again.
        nonsense = state.then(NONSENSE)
        asks_again = nonsense.waiting and nonsense.then(NONSENSE).look == nonsense.look
        if len(refused) > (not asks_again):
            return False
        return not any(self.restarts(state.then(entry)) for entry in entries)

    def asks(self, state: State, before: Reply) -> bool:
        """Whether this is the question that follows `before` in a turn."""
        if (known := self._recognise(state) if state.waiting else None) is not None:
            return known == before
        return state.waiting and not AGAIN.search(state.prompt) and self._takes(state, before)

    def restarts(self, state: State) -> bool:
        """Whether this is the start of another game."""
        if not state.waiting:
            return False
        start = self.dialogue.start
        *opening, first = (state.talk.at(start[:n]) for n in range(len(start) + 1))
        if any((state.site[:1], state.prompt) == (s.site[:1], s.prompt) for s in opening):
            return True
        same_guess = self.reader.guess(state.text) == self.reader.guess(first.text)
        return same_guess and state.prompt == first.prompt and self._known.get(state.site) == GUESS

    def say(self, state: State, reply: Reply, start: int = 0) -> State:
        """Type a reply from its line `start`, for as long as the program asks what it answers."""
        for number in range(start, len(reply)):
            if number > start and not self.asks(state, reply[:number]):
                break
            state = state.then(reply[number])
        return state

    def opening_turn(self, talk: Talk) -> Turn:
        state = talk.at(()).then(*self.dialogue.start)
        guess = (
            self._first_guess if state.look == self.first.look else self.reader.guess(state.text)
        )
        return Turn(state, "guess", guess, LOWEST, HIGHEST)

    def miss(self, turn: Turn, answer: Answer, state: State | None = None) -> Turn:
        """The turn after a miss. `state` is where the reply led, if the caller has typed it."""
        assert turn.guess is not None
        replies = self.replies(turn.state) or self.dialogue.replies()
        state = state or self.say(turn.state, replies[answer])
        low, high = turn.low, turn.high
        if replies["high"] == replies["low"] or (
            len(replies[answer]) > 1
            and self.say(turn.state, replies["high"]) is self.say(turn.state, replies["low"])
        ):  # it did not ask which way, so only the guess itself is ruled out
            low, high = low + (turn.guess == low), high - (turn.guess == high)
        elif answer == "high":
            high = min(high, -(-turn.guess // 1) - 1)
        else:
            low = max(low, turn.guess // 1 + 1)
        question = self.question(state)
        guess = self.reader.guess(state.text, low, high) if question == GUESS else None
        kind: Literal["guess", "again", "over"] = "guess"
        if question is None or (guess != turn.guess and self._says_goodbye(state, turn)):
            kind, guess = "over", None
        elif guess is None:
            kind = "again"
        return Turn(state, kind, guess, low, high, turn, answer, turn.misses + 1)

    def _says_goodbye(self, state: State, turn: Turn) -> bool:
        """Whether the game has ended and, unasked, begun again."""
        return turn.misses >= 3 and len(state.text) > len(self.first.text) and self.restarts(state)

    def explore(self, talk: Talk) -> list[Turn]:
        """Every turn that some sequence of misses reaches, the shortest games first."""
        root = self.opening_turn(talk)
        talk.prepare(self._every_game())
        found = [root]
        for turn in found:
            if turn.kind == "guess" and turn.misses < MAX_GUESSES and not turn.empty:
                turn.after = {answer: self.miss(turn, answer) for answer in MISSES}
                found += turn.after.values()
        return found

    def _every_game(self) -> Iterator[Reply]:
        dialogue = self.dialogue
        for length in range(MAX_GUESSES + 1):
            for path in product((dialogue.high, dialogue.low), repeat=length):
                yield (
                    dialogue.start
                    + sum(path, ())
                    + (dialogue.right if length < MAX_GUESSES else ())
                )
