"""The desk: its server, and its page in a real browser."""

import http.client
import json
import re
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

from grader._classroom import marking
from grader._classroom.desk.open_folder import OpenFolder
from grader._classroom.desk.server import open_desk
from grader._classroom.outputs import write_outputs
from grader._data.errors import UserError
from tests.classroom.programs import RIGHT
from tests.intake.downloads import write_folder
from tests.packaging.installs import grader
from tests.reports.design_files import PDF
from tests.reports.driving import RESULTS, add_item, back, focused, grade, show, wait_for_pdf
from tests.sheets.classes import by_student, classroom, enter, hand_in, rows_of, totals


@contextmanager
def serving(out, port=0):
    server, address = open_desk(OpenFolder(out), port, "Sam")
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    try:
        yield address
    finally:
        server.shutdown()


@pytest.fixture
def desk(tmp_path):
    room = classroom(RESULTS)
    hand_in(tmp_path, room.students[0], "plan.pdf", PDF, "evidence")
    hand_in(tmp_path, room.students[0], "plan.html", "<p>", "evidence")
    hand_in(tmp_path, room.students[0], "plan.svg", "<svg/>", "evidence")
    write_outputs(room, tmp_path, None, None)
    with serving(tmp_path) as address:
        yield address


@pytest.fixture
def page(browser):
    with closing(browser.new_context()) as context:
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        yield context.new_page()
    assert not faults


def ask(address, path="", body=None, **headers):
    parts = urlsplit(address)
    with closing(http.client.HTTPConnection(parts.netloc)) as connection:
        target = path if path.startswith("/") else parts.path + path
        connection.request("GET" if body is None else "POST", target, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode("utf-8", "replace"), response.headers


def typed(out, value, over=""):
    """What a page sends, or a marker saves, each time with the same moment of typing."""
    row = by_student(out / "marks.csv")["ada"]
    work = {name: row[name] for name in ("row_id", "student", "assignment", "version", "out_of")}
    work["changes"] = {"design": {"value": value, "over": [over], "by": "Kim", "time": 1000}}
    return json.dumps({"format": 1, "time": 1, "works": [work]})


def design(out):
    return by_student(out / "marks.csv")["ada"]["design"]


def wait_until_saved(page):
    page.get_by_text("All marks saved").first.wait_for(state="attached")


def test_only_its_own_page_is_answered(desk, tmp_path):
    host = urlsplit(desk).netloc
    assert host.startswith("127.0.0.1:")
    for path, headers in [
        ("/marks", {}),
        ("/wrong-token/marks", {}),
        ("marks", {"Host": host.replace("127.0.0.1", "other.invalid")}),
        ("marks", {"Origin": "http://other.invalid"}),
        ("marks", {"Origin": "null"}),
        ("marks", {"Sec-Fetch-Site": "same-site"}),
    ]:
        assert ask(desk, path, typed(tmp_path, "7"), **headers)[0] == 403
    assert (ask(desk, "/")[0], design(tmp_path)) == (403, "")
    assert ask(desk, "marks", typed(tmp_path, "7"), Origin=f"http://{host}")[0] == 200
    assert design(tmp_path) == "7"


def test_files_are_served_so_that_none_runs(desk):
    assert ask(desk, "submissions/ada/plan.html")[2]["Content-Type"] == "application/octet-stream"
    assert "sandbox" in ask(desk, "submissions/ada/plan.svg")[2]["Content-Security-Policy"]
    for path in ("submissions/../marks.csv", "outputs/results.json", "work-nobody"):
        assert ask(desk, path)[0] == 404


def test_a_bad_call_names_its_cause(desk, tmp_path):
    assert "x.json cannot be read" in ask(desk, "merge", '{"x.json": "[]"}')[1]
    other_class = re.sub(r"m1-\w+", "m1-000000000000", typed(tmp_path, "7"))
    assert "for nobody in this class" in ask(desk, "merge", json.dumps({"x": other_class}))[1]
    assert not list(tmp_path.glob("marks-*.json"))
    assert "is in use" in grader("desk", tmp_path, "--port", urlsplit(desk).port, status=2)
    assert "holds no graded class" in grader("desk", tmp_path / "nothing", status=2)


def test_marks_wait_on_disk_while_a_spreadsheet_locks_the_file(desk, tmp_path, monkeypatch):
    def locked(path, content):
        raise UserError("A spreadsheet has it open.")

    with monkeypatch.context() as patch:
        patch.setattr(marking, "save", locked)
        answer = json.loads(ask(desk, "marks", typed(tmp_path, "7"))[1])
        assert "has it open" in answer["problem"]
        assert (answer["works"][0]["cells"]["design"], design(tmp_path)) == ("7", "")
    assert OpenFolder(tmp_path).problem == ""  # as a desk started later would
    assert design(tmp_path) == "7"
    assert json.loads(ask(desk, "marks", typed(tmp_path, "8", "7"))[1])["problem"] == ""


def test_history_keeps_one_copy_for_a_run_of_marks_and_a_line_for_each(desk, tmp_path):
    for over, value in (("", "1"), ("1", ""), ("", "3")):
        assert json.loads(ask(desk, "marks", typed(tmp_path, value, over))[1])["questions"] == []
    enter(tmp_path, "ada", design="4")
    ask(desk, "marks", typed(tmp_path, "5", "4"))
    copies = sorted(tmp_path.glob("marks-history/*.csv"))
    assert [by_student(copy)["ada"]["design"] for copy in copies] == ["3", "5"]
    log = (tmp_path / "marks-history/log.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["value"] for line in log] == ["1", "", "3", "5"]
    ask(desk, "marks", typed(tmp_path, "6", "5"))
    enter(tmp_path, "ada", design="5")  # as a spreadsheet that was left open would save it
    assert "design was '6' and is '5' again" in OpenFolder(tmp_path).questions[0]


def test_a_markers_repeated_file_does_not_undo_a_later_change(desk, tmp_path):
    files = json.dumps({"marks-Kim.json": typed(tmp_path, "7")})
    ask(desk, "merge", files)
    enter(tmp_path, "ada", design="", style="1")
    ask(desk, "merge", files)
    assert by_student(tmp_path / "grades.csv")["ada"]["total"] == "88"
    ask(desk, "marks", typed(tmp_path, "", "7"))
    ask(desk, "merge", files)
    assert design(tmp_path) == ""
    folder = OpenFolder(tmp_path)
    assert (folder.questions, folder.outputs_are_behind()) == ([], True)
    folder.write_outputs()
    assert not folder.outputs_are_behind()


def test_the_page_follows_the_folder(desk, page, tmp_path):
    page.goto(desk)
    show(page, "ada")
    page.keyboard.type("m7\n1")
    wait_for_pdf(page)
    wait_until_saved(page)
    given = by_student(tmp_path / "marks.csv")["ada"]["given:by"]
    # The two are listed apart if the minute turned between them.
    assert re.search(r"design(: Sam, [^;]+;|,) style: Sam, ", given)

    enter(tmp_path, "ada", comment="From a spreadsheet", design="2")
    page.evaluate("sync()")
    assert (page.input_value("#mark-comment"), focused(page)) == (
        "From a spreadsheet",
        "mark-style",
    )
    assert "design" not in by_student(tmp_path / "marks.csv")["ada"]["given:by"]

    page.evaluate("desk.turn = new Promise((go) => (window.go = go)), null")  # hold the next look
    enter(tmp_path, "ada", design="3")
    page.fill("#mark-design", "9")
    page.evaluate("go()")
    page.get_by_role("button", name="Use the draft").wait_for()
    assert design(tmp_path) == "3"
    page.get_by_role("button", name="Use the draft").click()
    wait_until_saved(page)
    back(page)

    enter(tmp_path, "ada", style="")
    page.get_by_role("button", name="The marks are right as they stand").click()
    page.get_by_text("The marks count as they stand.").wait_for()
    with page.expect_event("load"):
        grade(tmp_path, RESULTS | {"late": RESULTS["ada"]})
    show(page, "late")
    assert design(tmp_path) == "9"


def test_from_download_to_upload_through_a_killed_desk(page, tmp_path):
    files = {
        "download/quillada_40117_880231_hangman.py": RIGHT,
        "canvas.csv": "Student,ID,Section,Hangman (7)\nPoints Possible,,,11\n"
        '"Quill, Ada",40117,A,\n',
        "course.toml": "[assignments.hangman]\nmarks = { style = 10 }",
    }
    write_folder(tmp_path, files)
    out = tmp_path / "out"
    options = ["--gradebook", tmp_path / "canvas.csv", "--settings", tmp_path / "course.toml"]
    grader("grade", tmp_path / "download", "--out", out, "--jobs", 1, *options)

    command = [sys.executable, "-m", "grader", "desk", out, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http\S+", process.stdout.readline())[0]
            page.goto(address)
            show(page, "Quill, Ada")
            add_item(page, 0, "5", "No comments")
            wait_until_saved(page)
        finally:
            process.kill()
    assert rows_of(out / "marks.csv")[0]["style:rubric"] == rows_of(out / "rubric.csv")[0]["id"]
    page.fill("#mark-comment", "Typed while it was down")
    page.locator("#marks").get_by_text("does not answer").wait_for()
    page.evaluate("reloading = true")

    with serving(out, None) as new_address:
        assert new_address != address
        page.goto(new_address)
        page.get_by_role("button", name="Write upload and feedback").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="gradebook-filled.csv").click()
        assert rows_of(download.value.path())[-1]["Hangman (7)"] == "10.5"
    assert list(totals(out).values()) == [105]
    [feedback] = out.glob("feedback/*.html")
    assert "Typed while it was down" in feedback.read_text("utf-8")
