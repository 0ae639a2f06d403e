"""The page without its Pythons, which take seconds to start."""

import re

import pytest

from tests.browser import offline
from tests.grade import GAMES
from tests.lab.student import Student

STARTER = GAMES["hangman"].starter.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def lab(lab):
    light = lab.with_name("light.html")
    light.write_bytes(re.sub(rb'(<script id="archive"[^>]*>)[^<]*', rb"\1", lab.read_bytes()))
    return light


@pytest.fixture
def context(browser):
    with offline(browser, viewport={"width": 1366, "height": 768}) as context:
        context.add_init_script("window.Worker = class { postMessage() {} }")
        yield context


def test_work_is_kept_until_the_student_gives_it_up(context, lab):
    student = Student(context, lab, "hangman")
    page = student.page
    assert student.download() == ("hangman.py", STARTER)
    student.choose("sticks")
    assert page.is_visible("#hidden-cases")
    assert "12.5" in page.inner_text("article table >> nth=-1")
    student.write("# sticks")
    student.choose("hangman")
    student.write("print('caf\u00e9')")
    page.close()

    student = Student(context, lab)
    page = student.page
    assert student.download() == ("hangman.py", "print('caf\u00e9')")
    page.click("#reset")
    page.keyboard.press("Enter")  # Cancel has the focus
    assert student.download()[1] == "print('caf\u00e9')"
    page.click("#reset")
    page.click("#confirm >> text=/^Replace$/")
    page.wait_for_selector(".cm-line:has-text('def ')")
    assert student.download()[1] == STARTER
    page.press(".cm-content", "Control+z")
    assert student.download()[1] == "print('caf\u00e9')"
    student.choose("sticks")
    assert student.download() == ("sticks.py", "# sticks")


def test_two_tabs_do_not_overwrite_each_other_in_silence(context, lab):
    one, two = Student(context, lab, "hangman"), Student(context, lab, "hangman")
    one.write("one")
    two.page.wait_for_selector("#conflict")
    two.write("two")
    assert two.page.evaluate("localStorage['guesslab:hangman']") == "one"
    assert two.page.inner_text("#saved") == "not saved"
    two.page.click("#keep-mine")
    one.page.click("#take-theirs")
    assert one.download()[1] == "two"
    assert not one.page.is_visible("#conflict") and not two.page.is_visible("#conflict")


def test_storage_that_is_refused_and_a_keyboard_on_a_tablet(context, lab):
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    student = Student(context, lab, "hangman")
    page = student.page
    assert page.is_visible("#unstored")
    page.keyboard.press("Control+a")
    page.keyboard.type("if x:\ny =")
    page.keyboard.press("Tab")
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.id") == "screen"
    assert student.download()[1] == "if x:\n    y = "
    for width, height in [(1366, 768), (768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#reset", "#handout", "#editor", "#screen"):
            box = page.locator(part).bounding_box()
            assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
            assert box["height"] > (30 if part == "#reset" else 120)
