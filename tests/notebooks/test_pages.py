"""The step-through and the exported lessons, as pages."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from grader._cli.flowchart import step
from grader._data.code import Code
from grader._show.stepper.page import page as stepper_page
from grader._show.stepper.story import game_of, program_story
from notebooks.teaching import games
from notebooks.upkeep.lessons import FOLDER, lessons
from tests.browser import chromium, offline, visit
from tests.notebooks.looking import PROJECTOR, click_through, out_of_sight


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    (folder / "2b-after-the-deadline.html").write_text("From last term.", encoding="utf-8")
    subprocess.run([sys.executable, FOLDER / "manage.py", "export", "--out", folder], check=True)
    return folder


def unfolded(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    return page


@pytest.mark.slow
def test_the_index_leads_to_pages_that_work_offline_and_stand_alone(browser, exported):
    with offline(browser, **PROJECTOR) as context:
        page = visit(context, exported / "index.html")
        links = page.locator("h2 a[href$='.html']")
        assert links.count() == 5
        for number in range(5):
            links.nth(number).click()
            expect(page).to_have_title(re.compile(f"Lesson {number + 1}: "))
            assert page.locator("details > :not(summary):visible").count() == 0
            text = unfolded(page).inner_text("body")
            assert not re.findall(
                r"(?i)shift\+enter|\bcell\b|then run|run it|jupyter|teacher", text
            )
            for picture in page.locator("img").all():
                assert len(picture.get_attribute("alt")) > 60
            steppers = page.locator(".stepper").all()
            assert len(steppers) == page.locator(".guesslab-steps").count()
            if number == 0:
                click_through(page, steppers[0])
            assert [fault for each in steppers for fault in out_of_sight(each)] == []
            page.get_by_role("link", name="All the lessons").click()


@pytest.mark.slow
def test_without_scripts_the_export_shows_a_picture(browser, exported):
    with offline(browser, java_script_enabled=False) as context:
        page = visit(context, exported / f"{lessons()[0].stem}.html")
        page.locator("details:has(.guesslab-steps) summary").first.click()
        assert page.locator(".guesslab-steps img").first.bounding_box()["height"] > 300


@pytest.mark.slow
def test_nothing_for_before_the_deadline_gives_the_model_answer_away(exported):
    [late] = set(lessons()) - set(lessons(late=False))
    telling = [line.strip() for line in games.pseudocode("computer_guess").lines]
    telling = [line for line in telling if len(line) > 36]
    assert all(line in late.read_text(encoding="utf-8") for line in telling)
    assert not list(exported.glob("*deadline*"))
    for path in [*exported.iterdir(), *lessons(late=False)]:
        assert [line for line in telling if line in path.read_text(encoding="utf-8")] == []


def test_only_its_own_row_of_a_shared_box_is_lit_and_the_chart_can_be_widened(browser, tmp_path):
    (tmp_path / "a.py").write_text("a = 1\nb = 2\n", encoding="utf-8")
    step(tmp_path / "a.py", tmp_path / "a.html", ["unused"])
    with offline(browser, **PROJECTOR) as context:
        page = visit(context, tmp_path / "a.html")
        for row in ("a = 1", "b = 2"):
            page.keyboard.press("ArrowRight")
            expect(page.locator(".band + text")).to_have_text(row)
        page.keyboard.press("w")
        assert page.locator("#chart").bounding_box()["width"] > 900


def test_suspect_lines_are_marked_and_can_be_jumped_to(browser, tmp_path):
    code = Code("a.py", "n = 0\nfor k in (1, 2):\n    n += k\nif n < 0:\n    n = 0\n")
    story = program_story(code, game_of([]), "A note.", suspects=[3, 5])
    (tmp_path / "a.html").write_text(stepper_page(story), encoding="utf-8")
    with offline(browser) as context:
        page = visit(context, tmp_path / "a.html")
        expect(page.locator(".suspect")).to_have_text(["n += k", "n = 0"])
        for total in "13":
            page.get_by_role("button", name="line 3").click()
            expect(page.locator(".changed")).to_have_text(f"n{total}")
        expect(page.get_by_role("button", name="line 5")).to_be_disabled()


def test_a_students_text_stays_text_and_the_theme_follows_the_system(browser, tmp_path):
    markup = "</script><img src=x onerror=nothing()>🎉"
    (tmp_path / "a.py").write_text(f"print('{markup}')\nx = input()\nx\n", encoding="utf-8")
    step(tmp_path / "a.py", tmp_path / "a.html", ["<!--<script>"])
    with offline(browser, color_scheme="dark") as context:
        page = visit(context, tmp_path / "a.html")
        page.keyboard.press("ArrowRight")
        assert page.locator("#console").text_content() == f"{markup}\n"
        page.keyboard.press("End")
        expect(page.locator("#variables .value")).to_have_text("'<!--<script>'")
        assert page.locator("img[src=x]").count() == 0
        expect(page.locator(".stepper")).to_have_css("background-color", "rgb(20, 23, 27)")
        page.keyboard.press("t")
        expect(page.locator(".stepper")).to_have_css("background-color", "rgb(255, 255, 255)")
