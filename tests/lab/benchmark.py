"""Times the lab in Chromium, and weighs its memory. Run it with `python dev.py lab-bench`."""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import psutil

from grader._grade.source.program_file import read_code
from tests.browser import chromium, offline
from tests.grade import GAMES, PROGRAMS, edited, samples
from tests.lab.student import Student, build_lab

# Notes the first frame that shows the editor, which is by then live and has the focus.
WATCH = """window.painted = new Promise(done => {
  const look = () => document.querySelector(".cm-line")
    ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
  look();
})"""


def browser_processes():
    return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name().lower()]


def megabytes():
    """Linux can count what the processes share only once."""
    sizes = (process.memory_full_info() for process in browser_processes())
    return sum(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def clocks():
    """The time, and the CPU time of all the browser's threads, which a busy machine skews less."""
    return time.perf_counter(), sum(sum(p.cpu_times()[:2]) for p in browser_processes())


def wait_until_quiet():
    """A browser that has just started is busy with itself for some seconds."""
    before = -1
    while (now := clocks()[1]) - before > 0.05:
        before = now
        time.sleep(0.5)


def one_visit(path, figures):
    with chromium() as browser, offline(browser) as context:
        context.new_page().set_content("<p>A tab that was open already.")
        context.add_init_script(WATCH)
        wait_until_quiet()
        idle = megabytes()
        start = clocks()
        student = Student(context, path)
        since_opening = student.page.evaluate("performance.now()") / 1000  # without making the tab
        start = (time.perf_counter() - since_opening, start[1])

        def note(what):
            for unit, before, now in zip(("s", "CPU s"), start, clocks(), strict=True):
                figures[f"{what}, {unit}"].append(now - before)

        painted = student.page.evaluate("painted") / 1000
        figures["from opening, until the editor is on screen, s"].append(painted)
        student.write("print('ready')")
        note("from opening, until the editor has taken text")
        student.page.keyboard.press("Control+Enter")
        student.wait_until_idle()
        note("from opening, until Run has shown output")
        assert student.page.text_content("#output") == "ready\n"
        student.page.wait_for_selector("#status:text('Ready')")
        note("from opening, until the grader is loaded")
        for game in GAMES:
            student.choose(game)
            faulty = read_code(PROGRAMS / samples("faulty", game)[0]).source
            for kind, source in (("faulty", faulty), ("right", edited(game))):
                start = clocks()
                summary = student.check(source)
                note(f"the first check of a {kind} {game}")
                assert summary.startswith("100 /") == (kind == "right"), summary
        figures["memory after those, beyond an idle browser's, MB"].append(megabytes() - idle)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds, figures = parser.parse_args().rounds, defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        path = build_lab(Path(folder, "lab.html"))
        print(f"The page is {path.stat().st_size / 1e6:.1f} MB. Median (range) of {rounds} visits:")
        for _ in range(rounds):
            one_visit(path, figures)
    for what, values in figures.items():
        print(f"{statistics.median(values):7.2f} ({min(values):.2f} to {max(values):.2f})  {what}")


if __name__ == "__main__":
    main()
