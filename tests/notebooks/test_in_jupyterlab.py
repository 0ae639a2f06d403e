"""A teacher's day, in a real JupyterLab on a projector."""

import shutil

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from grader import notebook
from grader._show.stepper import display
from notebooks.teaching import games
from notebooks.teaching.hangman_state import with_the_bug
from notebooks.upkeep.lessons import FOLDER, lessons, read
from tests.browser import chromium
from tests.notebooks.lab import jupyterlab
from tests.notebooks.looking import PROJECTOR, click_through, lowest_contrast, out_of_sight

FIRST, SECOND = (path.name for path in lessons()[:2])
BOOK = "jupyterapp.shell.currentWidget"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("checkout")
    shutil.copytree(FOLDER, home / "notebooks")
    shutil.copytree(games.SOLUTION, home / "solution")
    return home


@pytest.fixture(scope="module")
def page(home):
    """One tab for all the tests, since JupyterLab is slow to load."""
    with jupyterlab(home) as address, chromium() as browser:
        page = browser.new_page(**PROJECTOR)
        page.set_default_timeout(60_000)
        page.goto(address)
        page.wait_for_function(f"window.jupyterapp && {BOOK}?.context?.path === '{FIRST}'")
        page.evaluate("() => jupyterapp.restored")
        yield page


@pytest.fixture
def copy(page, home):
    [folder] = (home / "build/classes").iterdir()
    return folder


def command(page, name, **arguments):
    page.evaluate("async a => { await jupyterapp.commands.execute(...a) }", [name, arguments])


def open_file(page, name):
    command(page, "docmanager:open", path=name)
    page.wait_for_function(f"{BOOK}?.context?.path === '{name}' && {BOOK}.context.isReady")


def go_to(page, source):
    """The cell that holds `source`. JupyterLab draws only those that are near the screen."""
    page.evaluate(
        f"""async source => {{
          const book = {BOOK}.content;
          const holds = cell => cell.model.sharedModel.source.includes(source);
          book.activeCellIndex = book.widgets.findIndex(holds);
          await book.scrollToItem(book.activeCellIndex, "start");
        }}""",
        source,
    )
    return page.locator(".jp-Cell.jp-mod-active:visible")


def run_cell(page, source):
    cell = go_to(page, source)
    page.evaluate(f"() => {BOOK}.sessionContext.ready")
    command(page, "notebook:run-cell")
    return cell


@pytest.mark.slow
def test_a_result_is_folded_until_asked_for_and_again_once_saved(page, copy, home):
    open_file(page, FIRST)
    result = go_to(page, 'show_game("number_guess"').locator(".jp-OutputArea-output")
    expect(result).to_have_text("Show the result", use_inner_text=True)
    result.locator("summary").click()
    expect(result.locator("pre b u").first).to_have_text("banana")
    assert "<" not in result.inner_text()

    run_cell(page, "from teaching import")
    run_cell(page, 'show_game("number_guess"')
    expect(result.locator("summary")).to_have_count(0)
    expect(result).to_contain_text("INVALID!", use_inner_text=True)
    command(page, "docmanager:save")
    page.evaluate(f"() => {BOOK}.context.revert()")
    go_to(page, 'show_game("number_guess"')
    expect(result).to_have_text("Show the result", use_inner_text=True)
    assert read(copy / FIRST) != read(FOLDER / FIRST)  # it names the kernel's Python, at least
    assert read(home / "notebooks" / FIRST) == read(FOLDER / FIRST)


@pytest.mark.slow
def test_only_enter_sends_a_line_and_the_cursor_stays(page):
    open_file(page, FIRST)
    run_cell(page, "from teaching import")
    cell = run_cell(page, "game = play_live(")
    box, typed = cell.get_by_label("Your entry"), cell.locator(".live-screen u")
    box.fill("77")
    cell.locator(".live-screen").click()
    box.fill("")
    page.keyboard.type("\nbanana\n0\n0\n2000\n")  # faster than the kernel answers
    expect(typed).to_have_text(["", "banana", "0", "0", "2000"])
    expect(box).to_be_focused()
    cell.get_by_role("button", name="New game").click()
    expect(typed).to_have_count(0)
    expect(box).to_be_focused()


@pytest.mark.slow
def test_a_stored_step_through_works_and_can_be_read_from_the_back(page):
    open_file(page, FIRST)
    cell = go_to(page, "[512, 256, 300]")
    cell.get_by_text("Show the result").click()
    click_through(page, cell.locator(".stepper"))
    assert out_of_sight(cell.locator(".stepper")) == []
    assert cell.locator(".stepper").bounding_box()["height"] < 600


@pytest.mark.slow
def test_charts_come_one_at_a_time_at_their_full_size(page):
    open_file(page, lessons()[3].name)
    pictures = go_to(page, '"Get the secret", "Take a turn"').locator("img")
    expect(pictures).to_have_count(2)
    for picture in pictures.all():
        expect(picture).to_be_visible()
        width, intended = picture.evaluate("e => [e.clientWidth, e.getAttribute('width')]")
        assert width == int(intended or picture.evaluate("e => e.naturalWidth"))
    output = pictures.first.locator("..").evaluate("e => e.clientWidth")
    every = [games.charts(path.stem) for path in games.PSEUDOCODE.glob("*.txt")]
    assert max(chart.width for charts in every for chart in charts) + 60 < output


@pytest.mark.slow
def test_shift_enter_cannot_reach_the_model_answer(page, copy):
    assert [path.name for path in sorted(copy.glob("[0-9]*"))] == [
        path.name for path in lessons() if "deadline" not in path.name
    ]
    open_file(page, SECOND)
    go_to(page, "This one is your assignment")
    page.evaluate(f"() => {BOOK}.content.activate()")
    before = page.evaluate(f"{BOOK}.content.widgets.length")
    command(page, "notebook:run-cell-and-select-next")
    assert page.evaluate(f"{BOOK}.content.widgets.length") == before + 1  # a new, empty cell


@pytest.mark.slow
def test_an_untrusted_lesson_is_folded_too_and_has_its_pictures(page, copy):
    stranger = read(FOLDER / FIRST)
    stranger.cells[0].source += " Changed, and so not trusted."
    nbformat.write(stranger, copy / "untrusted.ipynb")
    open_file(page, "untrusted.ipynb")
    for source in ("[512, 256, 300]", 'show_flowchart("number_guess", "Play a game")'):
        cell = go_to(page, source)
        expect(cell.locator("img")).to_be_hidden()
        cell.get_by_text("Show the result").click()
        expect(cell.locator("img")).to_be_visible()
        assert cell.locator(".stepper").count() == 0


@pytest.mark.slow
def test_the_workbook_can_be_read_in_both_themes(page, copy, monkeypatch):
    outputs = []
    monkeypatch.setattr(display, "show", lambda forms, _: outputs.append(forms))
    (copy / "hangman.py").write_text(with_the_bug().source, encoding="utf-8")
    notebook.check(copy / "hangman.py")
    notebook.step_through(copy / "hangman.py", ["AB", "A"])
    cell = nbformat.v4.new_code_cell("check(my_file)")
    cell.outputs = [nbformat.v4.new_output("display_data", forms) for forms in outputs]
    book = nbformat.v4.new_notebook(cells=[cell], metadata=read(FOLDER / FIRST).metadata)
    nbformat.write(book, copy / "workbook.ipynb")
    NotebookNotary().sign(book)

    open_file(page, "workbook.ipynb")
    cell = go_to(page, "check(my_file)")
    cell.locator(".stepper").press("End")
    for theme in ("Light", "Dark"):
        command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(cell.locator(".stepper.dark")).to_have_count(int(theme == "Dark"))
        assert lowest_contrast(cell.locator(".jp-OutputArea-output > pre")) >= 4.5
        assert lowest_contrast(cell.locator(".stepper")) >= 4.5
