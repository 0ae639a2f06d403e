"""The lessons' plots, lettered for a projector."""

import io
import random
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from statistics import mean

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from grader._data.errors import UserError
from grader._show.stepper.display import show

from .strategies import Strategy, guesses_for, halving

_BLUE, _ORANGE, _PALE = "#0b5cad", "#c2410c", "#bcd9f5"
_STYLE = {"font.size": 15, "axes.spines.top": False, "axes.spines.right": False}
_DPI = 110
_WIDTH = 1000  # on the page, where it makes the words 19 pixels


@contextmanager
def _figure(description: str, height: float, data: object) -> Iterator[Figure]:
    """Its digest of `data` lets a test notice a stale plot without comparing pixels."""
    picture = io.BytesIO()
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure(figsize=(11, height), layout="constrained")
        yield figure
        figure.savefig(picture, format="png", dpi=_DPI)
    show(
        {"image/png": b64encode(picture.getvalue()).decode(), "text/plain": description},
        {"digest": sha256(repr(data).encode()).hexdigest()[:12], "image/png": {"width": _WIDTH}},
    )


def number_line(*, secret: int | None = None, answers: str = "", size: int = 100) -> None:
    """The numbers left before each guess: for an honest `secret`, or for answers like "hhl"."""
    if secret is not None:
        answers = "".join("h" if g > secret else "l" for g in guesses_for(secret, size)[:-1]) + "y"
    if set(answers) - set("hly"):
        raise UserError("Each answer is h (too high), l (too low) or y (right).")
    low, high = 1, size
    rows: list[tuple[int, int, int, str]] = []
    for answer in answers:
        if low <= high and "y" not in answers[: len(rows)]:
            rows.append((low, high, guess := halving(low, high), answer))
            if answer != "y":
                low, high = (low, guess - 1) if answer == "h" else (guess + 1, high)
    words = {"h": "too high", "l": "too low", "y": "right!"}
    steps = " ".join(
        f"From {a} to {b}: {guess} is {words[said].strip('!')}." for a, b, guess, said in rows
    )
    ending = " No number is left." * (low > high)
    with _figure(
        f"The range on a number line, guess by guess. {steps}{ending}", 1.4 + 0.5 * len(rows), rows
    ) as figure:
        axes = figure.subplots()
        labels = []
        for row, (first, last, guess, answer) in enumerate(rows):
            axes.barh(row, last - first + 1, 0.6, first - 0.5, color=_PALE, edgecolor=_BLUE)
            axes.plot(guess, row, "o", color=_ORANGE)
            _beside(axes, row, f"guess {row + 1}: {guess} is {words[answer]}", "black")
            labels.append(f"{first} to {last}: {last - first + 1} left")
        if low > high:
            _beside(axes, len(rows), "caught!", _ORANGE)
            labels.append(f"{low} to {high}: none left")
        axes.set_yticks(range(len(labels)), labels)
        axes.set(xlim=(0, size + 1), ylim=(len(labels) - 0.4, -0.6))
        axes.set_xticks([1, *(size * quarter // 4 for quarter in range(1, 5))])


def _beside(axes: Axes, row: int, text: str, colour: str) -> None:
    axes.text(1.02, row, text, color=colour, va="center", transform=axes.get_yaxis_transform())


def compare(*strategies: Strategy, size: int = 100, allowed: int = 7) -> None:
    """Play each secret 200 times with each strategy."""
    state = random.getstate()
    random.seed(0)
    secrets = range(1, size + 1)
    games = {
        each.__name__.replace("_", " "): [
            [len(guesses_for(secret, size, each)) for _ in range(200)] for secret in secrets
        ]
        for each in strategies
    }
    random.setstate(state)
    description = (
        f"Two line charts that compare {', '.join(games)}. One has the average number of guesses"
        " for each secret, and the other the share of games won for each number of guesses allowed."
    )
    with _figure(description, 4.8, games) as figure:
        left, right = figure.subplots(1, 2)
        limits = range(2 * allowed + 2)
        for number, (name, by_secret) in enumerate(games.items()):
            counts = [count for repeats in by_secret for count in repeats]
            found = [100 * sum(n <= limit for n in counts) / len(counts) for limit in limits]
            left.plot(secrets, [mean(repeats) for repeats in by_secret], linewidth=2)
            right.plot(limits, found, marker="os^Dv"[number % 5], label=name)
            print(
                f"{name}: {mean(counts):.1f} guesses on average, "
                f"and {found[allowed]:.0f}% of games won in {allowed}"
            )
        left.axhline(allowed, color="grey", linestyle=":")
        left.set(xlabel="the secret", ylabel="guesses needed, on average", ylim=(0, 3 * allowed))
        left.set_yticks(range(0, 3 * allowed + 1, allowed))
        right.axvline(allowed, color="grey", linestyle=":")
        right.set(xlabel="guesses allowed", ylabel="games won (%)", xticks=limits[1::2])
        figure.legend(loc="outside upper center", ncols=4, frameon=False)


def decision_tree(size: int) -> None:
    """Every game of halving from 1 to `size`, at once."""
    if not 1 <= size <= 31:
        raise UserError("A tree can be read only for a size from 1 to 31.")
    paths = {secret: guesses_for(secret, size) for secret in range(1, size + 1)}
    depth = max(map(len, paths.values()))
    rows = range(1, depth + 1)
    levels = " ".join(
        f"Guess {row}: {', '.join(str(n) for n in paths if len(paths[n]) == row)}." for row in rows
    )
    with _figure(
        f"The decision tree for 1 to {size}. {levels}", 0.7 + 0.8 * depth, paths
    ) as figure:
        axes = figure.subplots()
        for secret, path in paths.items():
            if len(path) > 1:
                axes.plot(path[-2:], [len(path) - 1, len(path)], color=_BLUE)
            axes.scatter(secret, len(path), s=850, color=_PALE, edgecolor=_BLUE, zorder=2.5)
            axes.text(secret, len(path), str(secret), ha="center", va="center_baseline")
        axes.set_yticks(rows, [f"guess {row}" for row in rows])
        axes.set(xlim=(0, size + 1), ylim=(depth + 0.5, 0.5), xticks=[])
        axes.set_xlabel("too high: go left          too low: go right")
        axes.spines[:].set_visible(False)


def count_guesses(size: int, *, allowed: int) -> None:
    """How many of the secrets from 1 to `size` halving finds on each guess."""
    counts = Counter(len(guesses_for(secret, size)) for secret in range(1, size + 1))
    guesses, secrets = zip(*sorted(counts.items()), strict=True)
    bars = ", ".join(f"{counts[guess]} on guess {guess}" for guess in guesses)
    with _figure(
        f"A bar chart of the secrets found: {bars}.", 4.2, (guesses, secrets, allowed)
    ) as figure:
        axes = figure.subplots()
        colours = [_BLUE if guess <= allowed else _ORANGE for guess in guesses]
        labels = axes.bar_label(axes.bar(guesses, secrets, color=colours), padding=2)
        for label, colour in zip(labels, colours, strict=True):
            label.set_color(colour)
        axes.axvline(allowed + 0.5, color="grey", linestyle=":")
        axes.set(xlabel="found on this guess", ylabel="secrets", xticks=guesses)
        axes.margins(y=0.1)
