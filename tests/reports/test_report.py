"""The report in a real browser, with no network."""

import pytest

from grader._classroom.outputs import write_outputs
from grader._classroom.records import HandedIn, Person
from grader._data.results import Evidence, Turn
from tests.browser import offline, visit
from tests.reports.driving import (
    MANUAL,
    back,
    grade,
    mark,
    names,
    save,
    show,
    totals_shown,
    warns_on_leaving,
)
from tests.sheets.classes import (
    by_student,
    classroom,
    enter,
    failed,
    hand_in,
    result,
    rows_of,
    save_rows,
    totals,
)


def test_the_table_sorts_searches_and_filters(context, tmp_path):
    page = visit(context, grade(tmp_path))
    assert names(page) == ["ada", "Bén", "cy", "dee"]
    assert page.locator("#queue button").all_inner_texts() == ["Bén", "cy"]
    assert "provisional" in page.locator("#table tbody tr").nth(1).inner_text()
    page.get_by_role("button", name="Checks", exact=True).click()
    assert names(page) == ["dee", "cy", "Bén", "ada"]
    page.fill("#search", "BEN")
    assert names(page) == ["Bén"]
    page.get_by_role("button", name="List who made it").click()
    assert names(page) == ["ada"]


def test_a_key_that_repeats_the_name_shows_only_its_id(context, tmp_path):
    people = {"östzoë (41)": Person(name="Öst, Zoë"), "team (7)": Person(name="Ada Quill")}
    page = visit(context, grade(tmp_path, dict.fromkeys(people, result()), people=people))
    assert page.locator("#table td:first-child small").all_inner_texts() == ["team (7)", "(41)"]


def test_marks_go_round_by_keyboard_alone(context, tmp_path):
    grade(tmp_path)
    rows = rows_of(tmp_path / "marks.csv")
    gone = {**rows[0], "student": "gone", "row_id": "m1-000000000000", "design": "3"}
    save_rows(tmp_path / "marks.csv", [{**rows[0], "Marker": 'Zoë; "Z"'}, *rows[1:], gone], ";")
    page = visit(context, grade(tmp_path))
    keys = page.keyboard
    keys.press("/")
    while page.evaluate("document.activeElement.textContent") != "ada":
        keys.press("Tab")
    keys.press("Enter")
    keys.type('m7,5\n5\n=good, "very"\ngood')
    keys.press("Control+Enter")
    keys.type("1\n2")
    page.focus("#detail")
    keys.type("o90.125")
    assert warns_on_leaving(page)
    save(page, tmp_path)
    assert not warns_on_leaving(page)
    back(page)
    assert page.evaluate("document.activeElement.textContent") == "Bén"

    expected = {"ada": 92.5, "Bén": 93.13, "cy": None, "dee": 0}
    assert totals_shown(page) == expected
    assert "92.5" in page.locator("#table tbody tr").first.inner_text()
    page = visit(context, grade(tmp_path))
    assert totals(tmp_path) == totals_shown(page) == expected
    saved = by_student(tmp_path / "marks.csv")
    assert saved["ada"]["comment"] == '\'=good, "very"\ngood'
    assert (saved["ada"]["Marker"], saved["gone"]["design"]) == ('Zoë; "Z"', "3")
    assert page.inner_text(".save-state") == page.inner_text("#alerts") == ""


def test_typed_marks_survive_closing_and_regrading(context, tmp_path):
    page = visit(context, grade(tmp_path))
    mark(page, "ada", design="7", style="99")
    context.leave(page)
    page = visit(context, grade(tmp_path))
    assert page.locator(".save-state").first.inner_text() == "2 unsaved changes"
    show(page, "ada")
    assert page.input_value("#mark-design") == "7"
    assert "cannot be used" in page.inner_text("#total")
    assert visit(context, grade(tmp_path / "other")).inner_text(".save-state") == ""


@pytest.mark.parametrize("overtaken_by", ["marks.csv", "a new submission", "a lost download"])
def test_a_stale_draft_waits_for_a_choice(context, tmp_path, overtaken_by):
    page = visit(context, grade(tmp_path))
    mark(page, "ada", design="7")
    in_file = "2" if overtaken_by == "marks.csv" else ""
    enter(tmp_path, "ada", design=in_file)
    if overtaken_by == "a lost download":
        save(page, tmp_path / "downloads")
    context.leave(page)
    fingerprints = {"ada": "new"} if overtaken_by == "a new submission" else {}
    page = visit(context, grade(tmp_path, fingerprints=fingerprints))
    assert "1 draft" in page.inner_text("#alerts")
    show(page, "ada")
    assert page.input_value("#mark-design") == in_file
    page.get_by_role("button", name="Use the draft").click()
    assert page.input_value("#mark-design") == "7"
    assert warns_on_leaving(page)


def test_saving_keeps_what_a_spreadsheet_changed_meanwhile(context, tmp_path):
    page = visit(context, grade(tmp_path))
    enter(tmp_path, "ada", style="4")
    enter(tmp_path, "cy", design="2", style="3")
    mark(page, "ada", design="7")
    mark(page, "cy", design="9")
    save(page, tmp_path)
    context.leave(page)
    page = visit(context, grade(tmp_path))
    assert (totals(tmp_path)["ada"], totals(tmp_path)["cy"]) == (91, 5)
    assert "design stays '2', though the report saved '9'" in page.inner_text("#about")
    assert "1 draft" in page.inner_text("#alerts")
    page.get_by_role("button", name="Use all drafts").click()
    save(page, tmp_path)
    grade(tmp_path)
    assert totals(tmp_path)["cy"] == 12


def test_a_page_left_open_can_correct_what_it_saved(context, tmp_path):
    page = visit(context, grade(tmp_path))
    for design, expected in (("7", 88), ("8", 89), ("", None)):
        mark(page, "ada", design=design, style="1")
        save(page, tmp_path)
        grade(tmp_path)
        assert totals(tmp_path)["ada"] == expected


def test_two_tabs_share_their_drafts(context, tmp_path):
    report = grade(tmp_path)
    one, other = visit(context, report), visit(context, report)
    mark(one, "ada", design="7")
    mark(other, "cy", design="1")
    one.get_by_text("2 unsaved changes").first.wait_for()
    save(one, tmp_path)
    grade(tmp_path)
    assert [row["design"] for row in rows_of(tmp_path / "marks.csv")] == ["7", "", "1", ""]


@pytest.mark.parametrize("told", [True, False])
def test_an_old_tab_gives_way_to_a_newer_report(told, browser, tmp_path):
    with offline(browser) as context:
        if not told:
            context.add_init_script(
                "addEventListener('storage', (e) => e.stopImmediatePropagation())"
            )
        old = visit(context, grade(tmp_path))
        mark(old, "ada", design="7")
        enter(tmp_path, "cy", design="1")
        with old.expect_event("load"):
            visit(context, grade(tmp_path))
        save(old, tmp_path)
    grade(tmp_path)
    assert [row["design"] for row in rows_of(tmp_path / "marks.csv")] == ["7", "", "1", ""]


def test_outdated_marks_are_confirmed_in_the_page(context, tmp_path):
    grade(tmp_path)
    enter(tmp_path, "ada", design="7", style="1")
    page = visit(context, grade(tmp_path, fingerprints={"ada": "new"}))
    assert totals_shown(page)["ada"] is None
    show(page, "ada")
    page.get_by_role("button", name="These marks are right").click()
    save(page, tmp_path)
    grade(tmp_path, fingerprints={"ada": "new"})
    assert totals(tmp_path)["ada"] == totals_shown(page)["ada"] == 88


def test_students_text_stays_text(browser, tmp_path):
    text = '</script><!--details--></pre>"><img class=injected src=x onerror="window.ran=1">'
    evidence = Evidence(
        turns=[Turn(text, text)],
        expected=[Turn(text)],
        function=text,
        arguments=[text],
        returned=text,
    )
    check = failed(text, message=text, hint=text, game=evidence, line=1, code=text)
    own = result(1, "needs-review", checks=[check], message=text, remarks=[text], dialogue=text)
    own.checks += result(manual=MANUAL).checks[1:]
    room = classroom({text: own})
    [student] = room.students
    student.late = student.submitted = text
    student.notes = room.notes = [text]
    room.unclaimed = [HandedIn(path=text, stored=None, use="skipped", reason=text)]
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" class="injected">'
    hand_in(tmp_path, student, text, f"x = '''{text}'''", stored_as="riddle.py")
    hand_in(tmp_path, student, text, text, "pseudocode", stored_as="plan.html")
    hand_in(tmp_path, student, "a.svg", f"{svg}<script>top.ran=1</script></svg>", "flowchart")
    write_outputs(room, tmp_path, None, None)
    enter(tmp_path, text, comment=text)
    write_outputs(room, tmp_path, None, None)

    # With the page's own policy off, so that it is the escaping that is tested.
    with offline(browser, bypass_csp=True) as context:
        report = visit(context, tmp_path / "report.html")
        show(report, text)
        assert report.input_value("#mark-comment") == text
        assert report.inner_text(".document") == text
        images = "Promise.all([...document.images].map(i => i.decode().then(() => i.naturalWidth)))"
        assert report.evaluate(images)[0] == 9
        for page in (report, visit(context, tmp_path / "feedback/student0.html")):
            assert page.locator(".injected").count() == 0
            assert page.evaluate("window.ran") is None
            assert text in page.inner_text(".listing")


def test_a_thousand_students(context, tmp_path):
    room = classroom({f"s{n}": result(n % 101, checks=[failed()]) for n in range(1000)})
    hand_in(tmp_path, room.students[999], "riddle.py", "the_last_one = 1")
    write_outputs(room, tmp_path, None, None)
    assert (tmp_path / "report.html").stat().st_size < 2_000_000
    page = visit(context, tmp_path / "report.html")
    assert page.locator("#table tbody tr").count() == 1000
    assert page.locator(".listing").count() == 0
    page.fill("#search", "s999")
    show(page, "s999")
    assert "the_last_one" in page.inner_text("#detail")
