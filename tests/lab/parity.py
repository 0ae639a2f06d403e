"""Checks the sample programs in the lab and with `grader check`: `python dev.py lab-parity`."""

import argparse
import os
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import hypothesis  # noqa: F401  (once, and not in the process that each check forks)
import msgspec
from typer.testing import CliRunner

from grader._classroom.pages.checks_html import was_played
from grader._cli import app
from grader._data.results import Result
from grader._grade.source.program_file import read_code
from grader._ship.lab.feedback_pane import feedback_of
from tests.browser import chromium, offline
from tests.grade import PROGRAMS, samples
from tests.lab.student import Student, build_lab


def game_of(sample):
    return sample.split("/")[0]


def in_the_terminal(sample, *options):
    """The heading that the lab must show, which holds the score, and each check's status."""
    command = ["check", PROGRAMS / sample, "--assignment", game_of(sample), "--json", *options]
    done = CliRunner().invoke(app, [*map(str, command)], catch_exceptions=False)
    result = msgspec.json.decode(done.stdout, type=Result)
    checks = result.checks if was_played(result) else []
    return feedback_of(result).summary, {c.id: c.status for c in checks if c.status != "manual"}


def in_the_lab(student, sample):
    if student.page.input_value("#assignment") != game_of(sample):
        student.choose(game_of(sample))
    student.paste(read_code(PROGRAMS / sample).source)
    return student.press_check(), student.statuses()


def compare(lab, waiting, expected, seconds):
    """Takes samples from `waiting`, which other browsers share. Returns how many agree."""
    same = 0
    with chromium() as browser, offline(browser) as context:
        student = Student(context, lab)
        student.page.wait_for_selector("#status:text('Ready')")
        for sample in waiting:
            start = time.perf_counter()
            found = in_the_lab(student, sample)
            seconds[sample] = time.perf_counter() - start
            if found == expected[sample]:
                same += 1
            else:
                print(f"{sample}\n  lab:      {found}\n  terminal: {expected[sample]}", flush=True)
            if len(seconds) % 50 == 0:
                print(f"{len(seconds)} of {len(expected)} ...", flush=True)
    return same


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="only the samples with this in their path")
    parser.add_argument("--some", type=int, help="only this many, the same ones each time")
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count(), 4), help="how many at once")
    options = parser.parse_args()
    chosen = [name for name in samples("*") if options.only in name]
    if not chosen:
        parser.error(f"no sample has {options.only} in its path")
    chosen = sorted(random.Random(15).sample(chosen, len(chosen))[: options.some])
    waiting, seconds = iter(chosen), {}
    with tempfile.TemporaryDirectory() as folder:
        with ProcessPoolExecutor(options.jobs) as processes:
            results = processes.map(in_the_terminal, chosen)
            lab = build_lab(Path(folder, "lab.html"))
            expected = dict(zip(chosen, results, strict=True))
        with ThreadPoolExecutor(options.jobs) as threads:
            work = (compare, lab, waiting, expected, seconds)
            same = sum(
                each.result() for each in [threads.submit(*work) for _ in range(options.jobs)]
            )
    print(f"{same} of {len(chosen)} programs get the same result.")
    slow = sorted((name for name in chosen if seconds[name] >= 3), key=seconds.get, reverse=True)
    print(f"The median check took {statistics.median(seconds.values()):.1f} s. 3 s or more:")
    print(*(f"  {seconds[name]:5.1f} s  {name}" for name in slow), sep="\n")
    sys.exit(same < len(chosen))


if __name__ == "__main__":
    main()
