"""Checks the sample programs in the lab and with `grader check`: `python dev.py lab-parity`."""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

import msgspec

from grader._classroom.pages.checks_html import was_played
from grader._data.results import Result
from grader._grade.source.program_file import read_code
from grader._ship.lab.feedback_pane import feedback_of
from tests.browser import chromium, offline
from tests.grade import PROGRAMS, run_grader, samples
from tests.lab.student import Student, build_lab


def game_of(sample):
    return sample.split("/")[0]


def in_the_terminal(sample, *options):
    """The heading that the lab must show, which holds the score, and each check's status."""
    path = PROGRAMS / sample
    done = run_grader("check", path, "--assignment", game_of(sample), "--json", *options)
    result = msgspec.json.decode(done.stdout, type=Result)
    checks = result.checks if was_played(result) else []
    return feedback_of(result).summary, {c.id: c.status for c in checks if c.status != "manual"}


def in_the_lab(student, sample):
    student.choose(game_of(sample))
    return student.check(read_code(PROGRAMS / sample).source), student.statuses()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="only the samples with this in their path")
    parser.add_argument("--every", type=int, default=1, help="only one sample in this many")
    options = parser.parse_args()
    chosen = [name for name in samples("*") if options.only in name][:: options.every]
    seconds, different = {}, 0
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        offline(browser) as context,
    ):
        student = Student(context, build_lab(Path(folder, "lab.html")))
        student.page.wait_for_selector("#status:text('Ready')")
        for sample in chosen:
            start = time.perf_counter()
            found = in_the_lab(student, sample)
            seconds[sample] = time.perf_counter() - start
            if found != (expected := in_the_terminal(sample)):
                different += 1
                print(f"{sample}\n  lab:      {found}\n  terminal: {expected}", flush=True)
            if len(seconds) % 50 == 0:
                print(f"{len(seconds)} of {len(chosen)} ...", flush=True)
    print(f"{len(chosen) - different} of {len(chosen)} programs get the same result.")
    slow = sorted((name for name in chosen if seconds[name] >= 3), key=seconds.get, reverse=True)
    print(f"The median check took {statistics.median(seconds.values()):.1f} s. 3 s or more:")
    print(*(f"  {seconds[name]:5.1f} s  {name}" for name in slow), sep="\n")
    sys.exit(different > 0 or not chosen)


if __name__ == "__main__":
    main()
