"""Times the grader beside the baseline of ten plain runs. Run it with `python dev.py bench`."""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import psutil

from grader._ship.authoring.mutants import mutants
from tests.grade import GAMES, PROGRAMS, ROOT, edited, grade, samples

JOBS = 2
TYPED = {
    "number-guess": "512 256 384 320 352 336 344 340 342 341",
    "computer-guess": "n h n l n h n l y",
    "hangman": "LETTERS E R A T S B Q L",
}
HANGS = {"loop": "while True: pass", "huge sum": "10 ** 10 ** 10"}
HANG_BEFORE = {
    "number-guess": "guesses.append(number)",
    "computer-guess": "return (low + high) // 2",
    "hangman": "return result, replaced",
}
GRADER = [sys.executable, "-m", "grader"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def plain_run(python, game, path, **options):
    typed = "\n".join(TYPED[game].split()) + "\n"
    subprocess.run([python, path], input=typed.encode(), check=False, **QUIET, **options)


def baseline(python, game, paths):
    def ten(path):
        for _ in range(10):
            plain_run(python, game, path)

    with ThreadPoolExecutor(JOBS) as pool:
        return seconds(lambda: list(pool.map(ten, paths)))


def quick(python, game, sources, path):
    """Without those that sleep, start a shell or spin, which would slow only the baseline."""
    for source in sources:
        if not any(word in source for word in ("sleep", "system", "subprocess", "getpass")):
            path.write_text(source, encoding="utf-8")
            with suppress(subprocess.TimeoutExpired):
                plain_run(python, game, path, timeout=1)
                yield source


def right_and_faulty(game, edits):
    if edits:
        solution = edited(game)
        return [solution], [
            m.source for m in mutants(solution) if grade(game, m.source).score < 100
        ]
    return [
        [(PROGRAMS / name).read_text(encoding="utf-8") for name in samples(kind, game)]
        for kind in ("right", "faulty")
    ]


def make_class(folder, sources, size):
    folder.mkdir()
    right, faulty = map(cycle, sources)
    for number in range(size):
        source = next(faulty if number % 3 == 2 else right)
        text = f"{source}\nSTUDENT = 'invented {number}'\n"
        (folder / f"student{number:04}.py").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def grade_class(folder, game, watch_memory=False):
    """The wall time, and the peak of the memory that the grader and its workers hold together."""
    out = folder.with_name(f"{folder.name}-out")
    options = ["--out", out, "--assignment", game, "--jobs", str(JOBS), "--no-cache"]
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([*GRADER, "grade", folder, *options], **QUIET)
    while watch_memory and process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        with suppress(psutil.TimeoutExpired):
            process.wait(2)  # looking more often would slow what is being timed
    assert process.wait() == 0
    elapsed = time.perf_counter() - start
    results = json.loads((out / "results.json").read_text(encoding="utf-8"))["results"]
    assert sum(result["score"] == 100 for result in results) == len(results) - len(results) // 3
    return elapsed, peak / 2**20


def check_time(path, runs):
    command = [*GRADER, "check", path]
    return statistics.median(
        seconds(lambda: subprocess.run(command, check=False, **QUIET)) for _ in range(runs)
    )


def measure(game, home, python, arguments):
    print(game)
    solution = ROOT / "solution" / GAMES[game].filename
    one = statistics.median(baseline(python, game, [solution]) for _ in range(9))
    took = check_time(solution, 9)
    print(f"  one file: {took:.2f} s, baseline {one:.2f} s, ratio {took / one:.2f}")

    sources = [
        list(quick(python, game, kind, home / "try.py"))
        for kind in right_and_faulty(game, arguments.edits)
    ]
    paths = make_class(home / game, sources, 300)
    # By turns, since a shared machine's speed drifts.
    rounds = [
        (baseline(python, game, paths), grade_class(home / game, game)[0])
        for _ in range(arguments.rounds)
    ]
    plain, took = map(statistics.median, zip(*rounds, strict=True))
    print(f"  300 files: {took:.1f} s, baseline {plain:.1f} s, ratio {took / plain:.2f}", end=" ")
    print("(" + ", ".join(f"{ours / theirs:.2f}" for theirs, ours in rounds) + ")")
    if arguments.large:
        make_class(home / f"{game}-large", sources, 3000)
        longer, peak = grade_class(home / f"{game}-large", game, watch_memory=True)
        around = statistics.mean([rounds[-1][1], grade_class(home / game, game)[0]])
        print(f"  3,000 files: {longer:.1f} s, {longer / around:.1f} times 300, peak {peak:.0f} MB")

    for kind, hang in HANGS.items():
        path = home / GAMES[game].filename
        path.write_text(
            edited(
                game,
                (HANG_BEFORE[game], f"spin(); {HANG_BEFORE[game]}"),
                ("if __name__", f"def spin():\n    {hang}\n\nif __name__"),
            )
        )
        print(f"  a file that hangs ({kind}): {check_time(path, 3):.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--large", action="store_true", help="also grade 3,000 files")
    parser.add_argument(
        "--edits", action="store_true", help="a class of the solution and its mutants"
    )
    parser.add_argument("--rounds", type=int, default=3, help="of 300 files (default: 3)")
    arguments = parser.parse_args()
    compileall.compile_dir(ROOT / "grader", quiet=1)  # as an installed package is
    with tempfile.TemporaryDirectory() as folder:
        # An empty environment starts fastest, so the baseline is as hard to beat as it can be.
        venv.create(Path(folder, "empty"), symlinks=os.name != "nt")
        python = Path(folder, "empty", "Scripts" if os.name == "nt" else "bin", "python")
        for game in arguments.games:
            measure(game, Path(folder), python, arguments)


if __name__ == "__main__":
    main()
