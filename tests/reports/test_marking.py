"""Marking in a real browser: rubric items, overrides, like cases, and what a marker sees."""

import json
from random import Random

from grader._classroom.copies.pairs import Pair
from grader._classroom.outputs import write_outputs
from grader._classroom.records import Person
from tests.browser import offline, visit
from tests.reports.design_files import PDF, PNG, WORD
from tests.reports.driving import (
    MANUAL,
    add_item,
    back,
    focused,
    grade,
    names,
    save,
    show,
    totals_shown,
    under_review,
    wait_for_pdf,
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

THREE = dict.fromkeys(
    ["ada", "ben", "cy"], result(80, manual=MANUAL, checks=[failed(max_score=20)])
)


def with_files(out, files):
    room = classroom(THREE)
    for student in room.students:
        hand_in(out, student, "riddle.py", "".join(f"print({n})\n" for n in range(1, 90)))
    for name, (content, use) in files.items():
        hand_in(out, room.students[0], name, content, use)
    room.students[0].files.reverse()
    write_outputs(room, out, None, None)
    return out / "report.html"


def test_enter_leads_through_the_marks_and_the_comment_to_the_next_student(context, tmp_path):
    page = visit(context, with_files(tmp_path, {}))
    show(page, "ada")
    page.keyboard.type("m7\n4\n")
    assert focused(page) == "mark-comment"
    page.keyboard.type("\n3")
    assert (page.inner_text("#student-name"), focused(page)) == ("ben", "mark-design")
    assert totals_shown(page) == {"ada": 91, "ben": None, "cy": None}

    page.wait_for_selector(".listing")
    tops = []
    for key in ("PageDown", "ArrowDown", "PageUp"):
        page.keyboard.press(key)
        tops.append(page.evaluate("byId('detail').scrollTop"))
    assert 0 < tops[2] < tops[0] < tops[1]
    assert (focused(page), page.input_value("#mark-design")) == ("mark-design", "3")


def test_rubric_items_are_on_number_keys_and_change_for_everybody(context, tmp_path):
    page = visit(context, grade(tmp_path, THREE))
    page.fill("#marker", "Sam")
    show(page, "ada")
    add_item(page, 0, "2", "No end")
    add_item(page, 0, "-1,5", "=No start")
    page.keyboard.type("\n5\n\n1\n4\n\n21m9\n3")
    assert totals_shown(page) == {"ada": 91.5, "ben": 92, "cy": 92}
    page.locator(".rubric").get_by_role("button", name="Edit").first.click()
    assert "for 3 students" in page.inner_text(".editor")
    page.get_by_label("Points off").fill("9")
    page.keyboard.press("Enter")
    expected = {"ada": 85, "ben": 85, "cy": 92}  # never below 0, and a typed number stays
    assert totals_shown(page) == expected
    save(page, tmp_path)
    page.goto(grade(tmp_path, THREE).as_uri())
    assert totals(tmp_path) == totals_shown(page) == expected
    assert page.inner_text(".save-state") == page.inner_text("#alerts") == ""
    assert [row["comment"] for row in rows_of(tmp_path / "rubric.csv")] == ["No end", "'=No start"]
    assert "style: Sam, 20" in by_student(tmp_path / "marks.csv")["ada"]["given:by"]
    show(page, "ada")
    assert page.locator(".given").first.inner_text().startswith("Sam, ")


def test_lines_take_comments_and_one_check_an_override_with_a_reason(context, tmp_path):
    page = visit(context, with_files(tmp_path, {}))
    show(page, "ada")
    page.keyboard.type("l7\nWhy: 7?\nm1\n1")
    page.locator(".listing > span").nth(1).click(position={"x": 30, "y": 8})
    page.keyboard.type("Gone again\n")
    page.get_by_role("button", name="Gone again").click()
    page.get_by_label("Your comment on this line").fill("")
    page.get_by_text("Overrides").click()
    page.get_by_label("Override one check").select_option("hints (0 / 20)")
    page.keyboard.type("15\n")
    assert "cannot be used" in page.inner_text("#total")
    page.keyboard.type("Nearly right")
    assert page.inner_text("[data-check=hints] .ruling") == "15 / 20 by hand"
    save(page, tmp_path)
    with_files(tmp_path, {})
    assert totals(tmp_path)["ada"] == 97
    feedback = visit(context, tmp_path / "feedback/ada.html")
    assert feedback.locator("span:has(+ q)").all_inner_texts() == ["print(7)\n"]
    assert feedback.inner_text("q") == "Why: 7?"
    assert "Nearly right" in feedback.inner_text("[data-check=hints]")


def test_an_override_settles_a_review_everywhere(context, tmp_path):
    results = {"ada": under_review(), "ben": result(70), "cy": result(100)}
    page = visit(context, grade(tmp_path, results))
    assert page.get_by_label("From 90%: 0 final, 1 provisional").count() == 1
    show(page, "ada")
    page.fill("#mark-override", "76")
    for is_merged in (False, True):
        if is_merged:
            save(page, tmp_path)
            page.goto(grade(tmp_path, results).as_uri())
            show(page, "ada")
        text = page.inner_text("#student")
        assert "settled" in text and "provisional" not in text and "Review" not in text
        back(page)
        assert "provisional" not in page.inner_text("#table")
        assert page.get_by_label("From 70%: 2 final, 0 provisional").count() == 1
        assert page.inner_text(".middle").startswith("Median 76 and mean 82 ")
    assert "provisional" not in (tmp_path / "marks.csv").read_text("utf-8")


def test_like_cases_are_settled_and_confirmed_at_once(context, tmp_path):
    results = dict.fromkeys(["a", "b", "c", "d"], under_review()) | {"e": under_review("Other.")}
    results |= dict.fromkeys(["f", "g"], result(60, "needs-review", message="Which file?"))
    results |= dict.fromkeys(["h", "i"], result(50))
    grade(tmp_path, results)
    for key in "hi":
        enter(tmp_path, key, override="55")
    enter(tmp_path, "d", **{"check:directions": "1", "check:directions:reason": "Seen"})
    changed = {"fingerprints": dict.fromkeys("hi", "new")}
    page = visit(context, grade(tmp_path, results, **changed))
    assert page.locator("#case-list .points").all_inner_texts() == [
        "2 students",
        "3 of 4 students",
        "2 students",
    ]
    for summary in page.locator("#case-list summary").all():
        summary.click()
    page.get_by_label("c", exact=True).uncheck()
    page.get_by_label("Points", exact=True).fill("10")
    page.get_by_label("The reason, which the students see").fill("The prompt is clear")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="These marks are right").click()
    page.get_by_label("A comment for the students").fill("The first file counts")
    page.get_by_role("button", name="Accept each one's score").click()
    assert page.locator("#queue button").all_inner_texts() == ["c", "e"]
    show(page, "d")
    page.get_by_role("button", name="The same for 1 like case").click()
    save(page, tmp_path)
    grade(tmp_path, results, **changed)
    assert list(totals(tmp_path).values()) == [100, 100, 91, 91, None, 60, 60, 55, 55]
    assert by_student(tmp_path / "marks.csv")["g"]["comment"] == "The first file counts"


def test_the_page_and_the_grader_agree_on_every_total(context, tmp_path):
    random = Random(1)
    kinds = [
        *THREE.values(),
        under_review(manual=MANUAL),
        under_review(manual=MANUAL, checks=[failed(max_score=20)]),
        result(0, "error", manual=MANUAL),
        result(0, "missing"),
    ]
    results = {f"s{n}": random.choice(kinds) for n in range(200)}
    choices = {
        "design": ["", "", "7", "7,125", "11"],
        "design:rubric": ["", "a", "a b", "a,a", "b;c", "c"] * 4 + ["s", "word", "none"],
        "style": ["5", "5", "5", "0", ""],
        "override": ["", "", "", "50.005"],
        "check:hints": ["", "", "", "12.5", "20", "21"],
        "check:hints:reason": ["why"] * 5 + [""],
        "check:directions": ["", "10", "0"],
        "check:directions:reason": ["why"],
    }
    (tmp_path / "rubric.csv").write_text(
        "id;assignment;mark;deduction;comment\na;riddle;design;-2,5;A\nb;riddle;design;9;B\n"
        "c;riddle;design;0;C\ns;riddle;style;1;S\nword;riddle;design;two;W\n"
    )
    grade(tmp_path, results)
    typed = [
        row | {column: random.choice(cells) for column, cells in choices.items()}
        for row in rows_of(tmp_path / "marks.csv")
    ]
    save_rows(tmp_path / "marks.csv", typed)
    page = visit(context, grade(tmp_path, results, fingerprints={f"s{n}": "b" for n in range(20)}))
    written = json.loads((tmp_path / "results.json").read_bytes())["results"]
    ours = [[each["hold"], each["total"]] for each in written]
    assert page.evaluate("works.map(total).map(t => [t.hold, t.points])") == ours
    assert {hold for hold, _ in ours} == {None, "invalid", "changed", "review", "marks"}


def test_every_file_is_shown_whatever_its_name_and_a_chart_enlarges(context, tmp_path):
    files = {
        "IMG_1.png": (PNG, "pseudocode"),
        "Document1.docx": (WORD, "flowchart"),
        "scan.pdf": (PDF, "evidence"),
    }
    page = visit(context, with_files(tmp_path, files))
    show(page, "ada")
    page.keyboard.press("m")
    links = ["Checks", "scan.pdf", "Document1.docx", "IMG_1.png", "Generated chart", "Source"]
    assert page.locator("#jumps button").all_inner_texts() == links
    assert not any(use in page.inner_text("#detail") for use in ("pseudocode", "flowchart"))
    wait_for_pdf(page)
    assert focused(page) == "mark-design"
    chart = page.locator(".generated img")
    before = chart.bounding_box()
    chart.click()
    after = chart.bounding_box()
    assert after["width"] > 1.5 * before["width"] and 0 < after["y"] < 200


def test_sections_filter_and_similar_programs_stand_side_by_side(context, tmp_path):
    sections = {"ada": "A", "ben": "A and B", "cy": "B", "dee": "Mon and Wed", "eve": ""}
    people = {key: Person(name=key, section=text) for key, text in sections.items()}
    room = classroom(dict.fromkeys(people, result()), people=people)
    for student in room.students:
        hand_in(tmp_path, student, "riddle.py", f"{student.key} = 1\nprint({student.key})\n")
    pair = Pair(assignment="riddle", students=("ada", "cy"), similarity=0.9, lines=([1], [2]))
    room.similar = [pair]
    write_outputs(room, tmp_path, None, None)
    page = visit(context, tmp_path / "report.html")
    for section, shown in {
        "Mon and Wed": ["dee"],
        "No section": ["eve"],
        "B": ["ben", "cy"],
    }.items():
        page.select_option("#section", section)
        assert names(page) == shown
    page.get_by_role("button", name="ada and cy").click()
    page.wait_for_selector("#sides .shared")
    assert page.locator("#sides .shared").all_inner_texts() == ["ada = 1\n", "print(cy)\n"]


def test_a_phone_shows_each_score_and_what_to_fix_on_its_first_screen(browser, tmp_path):
    games = [result(assignment="one"), result(assignment="two")]
    room = classroom({"ada": [*games, result(60, assignment="three", checks=[failed()])]})
    hand_in(tmp_path, room.students[0], "riddle.py", "pass\n" * 200)
    write_outputs(room, tmp_path, None, None)
    with offline(browser, viewport={"width": 360, "height": 600}) as context:
        page = visit(context, tmp_path / "feedback/ada.html")
        assert "60 / 100\n\nFix first 9 is above 3." in page.inner_text(".summary")
        box = page.locator(".summary").bounding_box()
        assert box["y"] + box["height"] < 600
        assert page.evaluate("document.documentElement.scrollWidth") == 360
