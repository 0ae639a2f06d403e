"""A small class, and what a marker does on its page."""

import io

from PIL import Image

from grader._classroom.outputs import write_outputs
from grader._data.results import CheckResult
from grader._grade.scoring import why_provisional
from tests.reports.design_files import PDF_COLOUR
from tests.sheets.classes import classroom, failed, result

MANUAL = {"design": 10, "style": 5}
RESULTS = {
    "ada": result(80, manual=MANUAL, checks=[failed()]),
    "Bén": result(9, "needs-review", manual=MANUAL, message="It speaks Elvish."),
    "cy": result(0, "error", manual=MANUAL, message="Line 1 is not Python."),
    "dee": result(0, "missing"),
}


def under_review(message="It says `up`, and goes down.", **fields):
    unsure = CheckResult(id="directions", status="needs-review", max_score=10, message=message)
    fields = {"message": why_provisional(unsure), "checks": [unsure], **fields}
    return result(90, "needs-review", **fields)


def grade(out, results=RESULTS, **options):
    write_outputs(classroom(results, **options), out, None, None)
    return out / "report.html"


def names(page):
    return page.locator("#table tbody button").all_inner_texts()


def show(page, name):
    page.locator("#table").get_by_role("button", name=name, exact=True).click()
    page.wait_for_selector("#detail > p.muted", state="attached")


def mark(page, name, **cells):
    show(page, name)
    for column, text in cells.items():
        page.fill(f"#mark-{column}", text)
    back(page)


def back(page):
    page.evaluate("() => { dialog.onclose = () => dialog.classList.add('closed') }")
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog.closed", state="attached")
    page.evaluate("dialog.className = ''")


def save(page, folder):
    with page.expect_download() as download:
        page.keyboard.press("Control+s")
    # Two saves in one second share a name, and a browser numbers the second.
    name = download.value.suggested_filename.replace(".", f" ({len(list(folder.glob('*')))}).")
    download.value.save_as(folder / name)


def warns_on_leaving(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def totals_shown(page):
    return page.evaluate("Object.fromEntries(works.map(w => [w.key, total(w).points]))")


def add_item(page, mark, points, comment):
    page.locator(".mark").nth(mark).get_by_role("button", name="Add a rubric item").click()
    page.get_by_label("Points off").fill(points)
    page.get_by_label("What the student reads").fill(comment)
    page.keyboard.press("Enter")


def focused(page):
    return page.evaluate("document.activeElement.id")


def wait_for_pdf(page):
    """Until the browser's own viewer has painted the page of `design_files.PDF`."""
    page.locator("#detail iframe").scroll_into_view_if_needed()
    area = {"x": 300, "y": 200, "width": 150, "height": 400}
    for _ in range(120):
        colours = Image.open(io.BytesIO(page.screenshot(clip=area))).convert("RGB").getcolors(2**24)
        if any(colour == PDF_COLOUR and count > 10_000 for count, colour in colours):
            return
        page.wait_for_timeout(250)
    raise AssertionError("the PDF was not shown")
