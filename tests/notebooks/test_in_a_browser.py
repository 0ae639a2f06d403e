"""The step-through in an exported page, in a page of its own, and in a running JupyterLab."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from grader._cli.flowchart import step
from notebooks.teaching import games
from notebooks.upkeep.lessons import FOLDER, lessons, read
from tests.browser import chromium, offline, visit
from tests.notebooks.lab import jupyterlab

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    subprocess.run([sys.executable, FOLDER / "manage.py", "export", "--out", folder], check=True)
    return folder


def click_through(page):
    """Lesson 1's first game: 512, 256, 300."""
    stepper = page.locator(".stepper").first
    count, line, box = (stepper.locator(s) for s in ("#count", "#listing .lit", ".box.lit"))
    expect(count).to_contain_text("Step 1 of")
    for _ in range(3):
        stepper.get_by_role("button", name="Forward").click()
    stepper.get_by_role("button", name="Back").click()
    expect(line).to_have_text("Pick the secret at random")
    expect(box).to_have_text("Pick the secret at random")
    expect(stepper.locator("tr.changed")).to_have_text("the secret300")

    page.keyboard.press("ArrowDown")  # JupyterLab would go to the next cell
    expect(line).to_have_text("Ask for a guess")
    expect(stepper.locator("#console .typed")).to_have_text(["512"])
    page.keyboard.press("ArrowRight")
    expect(line).to_have_text("If it is not a whole number:")
    page.keyboard.press("End")
    expect(stepper.locator("#console")).to_contain_text("You WIN!")
    page.keyboard.press("ArrowUp")
    expect(stepper.locator("#console .typed")).to_have_text(["512", "256", "300"])
    expect(stepper.locator("#console")).not_to_contain_text("You WIN!")
    page.keyboard.press("Home")
    page.keyboard.press(" ")
    expect(count).not_to_have_text(re.compile("Step [12] of"))
    stepper.get_by_role("button", name="Pause").click()
    stepper.get_by_role("slider").fill("7")
    expect(count).to_contain_text("Step 8 of")
    expect(stepper.get_by_role("button", name="Play")).to_be_visible()


def test_every_export_works_offline(browser, exported):
    pages = sorted(exported.glob("*.html"))
    assert len(pages) == 5
    with offline(browser, **PROJECTOR) as context:
        click_through(visit(context, pages[0]))
        for path in pages[1:]:
            page = visit(context, path)
            assert page.locator(".stepper").count() == page.locator(".guesslab-steps").count()
            assert not page.locator("details p").first.is_visible()
            page.close()


def test_without_scripts_the_export_shows_a_picture(browser, exported):
    with offline(browser, java_script_enabled=False) as context:
        page = visit(context, exported / f"{lessons()[0].stem}.html")
        assert page.locator(".guesslab-steps img").first.bounding_box()["height"] > 300


def test_the_page_for_before_the_deadline_gives_no_answer_away(exported):
    [early] = (p.read_text(encoding="utf-8") for p in exported.glob("*before-the-deadline.html"))
    [late] = (p.read_text(encoding="utf-8") for p in exported.glob("*after-the-deadline.html"))
    model = [line.strip() for line in games.pseudocode("computer_guess").listing.lines]
    telling = [line for line in model if len(line) > 16]
    assert all(line in late for line in telling)
    assert [line for line in telling if line in early] == []


_OUT_OF_SIGHT = """stepper => {
  const slider = stepper.querySelector("#slider"), hidden = [];
  for (let step = 0; step <= slider.max; step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    for (const lit of stepper.querySelectorAll(".box.lit, #listing .lit")) {
      const a = lit.getBoundingClientRect(), b = lit.closest(".pane").getBoundingClientRect();
      if (a.top < b.top || a.bottom > b.bottom) hidden.push(step);
      if (a.left < b.left || a.right > b.right) hidden.push(step);
    }
  }
  return hidden;
}"""


def test_what_is_lit_is_in_sight_at_every_step(browser, exported):
    with offline(browser, **PROJECTOR) as context:
        steppers = visit(context, exported / f"{lessons()[2].stem}.html").locator(".stepper")
        assert [each.evaluate(_OUT_OF_SIGHT) for each in steppers.all()] == [[], []]


def test_a_students_text_stays_text_and_the_theme_follows_the_system(browser, tmp_path):
    markup = "</script><img src=x onerror=nothing()>🎉"
    (tmp_path / "a.py").write_text(f"print('{markup}')\nx = input()\nx\n", encoding="utf-8")
    step(tmp_path / "a.py", tmp_path / "a.html", ["<!--<script>"])
    with offline(browser, color_scheme="dark") as context:
        page = visit(context, tmp_path / "a.html")
        page.keyboard.press("ArrowRight")
        assert page.locator("#console").text_content() == f"{markup}\n"
        page.keyboard.press("End")
        expect(page.locator("#variables td")).to_have_text("'<!--<script>'")
        assert page.locator("img[src=x]").count() == 0
        expect(page.locator(".stepper")).to_have_css("background-color", "rgb(20, 23, 27)")
        page.keyboard.press("t")
        expect(page.locator(".stepper")).to_have_css("background-color", "rgb(255, 255, 255)")


def go_to(page, source):
    """JupyterLab draws only the cells that are near the screen."""
    number = next(n for n, cell in enumerate(read(lessons()[0]).cells) if source in cell.source)
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.content?.widgets?.length > 9")
    page.evaluate("() => jupyterapp.restored")
    page.evaluate("n => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", number)
    page.evaluate("n => jupyterapp.shell.currentWidget.content.scrollToItem(n, 'start')", number)


def run_cell(page, source):
    go_to(page, source)
    page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.ready")
    page.evaluate("() => jupyterapp.commands.execute('notebook:run-cell')")


def test_in_jupyterlab(browser, tmp_path):
    root = shutil.copytree(FOLDER, tmp_path / "notebooks")  # JupyterLab saves what it runs
    shutil.copytree(games.SOLUTION, tmp_path / "solution")
    stranger = read(lessons()[0])
    stranger.cells[0].source += " Changed, and so not trusted."
    nbformat.write(stranger, root / "untrusted.ipynb")

    with jupyterlab(tmp_path) as address, browser.new_context(**PROJECTOR) as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(address(lessons()[0].name))
        go_to(page, "[512, 256, 300]")
        click_through(page)  # the stored one: no cell has run

        run_cell(page, "from teaching import")
        run_cell(page, "[512, 256, 300]")
        click_through(page)
        theme = "{theme: 'JupyterLab Dark'}"
        page.evaluate(f"() => jupyterapp.commands.execute('apputils:change-theme', {theme})")
        expect(page.locator(".stepper").first).to_have_class(re.compile("dark"))

        run_cell(page, "game = play_live(")
        entry = page.get_by_placeholder("Type here, then Enter")
        entry.fill("banana")
        entry.press("Enter")
        expect(page.locator(".widget-html")).to_contain_text("INVALID!")

        page = context.new_page()
        page.goto(address("untrusted.ipynb"))
        go_to(page, "[512, 256, 300]")
        expect(page.locator(".guesslab-steps img").first).to_be_visible()
        assert page.locator(".stepper").count() == 0
        go_to(page, 'show_flowchart("number_guess", "Play a game")')
        expect(page.locator(".jp-RenderedImage img").first).to_be_visible()
