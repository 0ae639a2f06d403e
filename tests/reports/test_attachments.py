import io
import zipfile

from grader._classroom.outputs import write_outputs
from grader._classroom.pages import attachments
from grader._show.flowcharts import picture
from tests.sheets.classes import classroom, hand_in, result


def shown(out, name, content):
    [student] = classroom({"ada": result()}).students
    hand_in(out, student, name, content, "evidence")
    return attachments.Gallery(out).attachment(student.files[0])


def test_a_word_files_text_is_shown(tmp_path):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as document:
        body = "<w:p><w:t>IF a &lt; b</w:t></w:p><w:p><w:tab/><w:t>STOP</w:t></w:p>"
        document.writestr("word/document.xml", body)
    assert shown(tmp_path, "plan.docx", content.getvalue()).text == "IF a < b\n\tSTOP"
    damaged = shown(tmp_path, "plan.docx", content.getvalue()[:60])
    assert (damaged.text, damaged.link) == ("", "submissions/ada/plan.docx")


def test_text_is_decoded_and_a_page_gets_no_link(tmp_path):
    assert shown(tmp_path, "plan.txt", "Zoë asks".encode("utf-16")).text == "Zoë asks"
    assert shown(tmp_path, "plan.html", "<p>").link == ""
    assert not shown(tmp_path, "plan.pdf", "<p>").is_pdf


def test_pictures_past_the_budget_stay_in_their_files(tmp_path, monkeypatch):
    assert shown(tmp_path, "a #1.png", b"\x89PNG....").picture.startswith("data:image/png;")
    monkeypatch.setattr(attachments, "EMBEDDING_BUDGET", 4)
    assert shown(tmp_path, "a #1.png", b"\x89PNG....").picture == "submissions/ada/a%20%231.png"


def test_a_chart_is_drawn_once_and_only_beside_a_flowchart(tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(picture, "draw_program", lambda text, _: drawn.append(text) or b"<svg/>")
    room = classroom(dict.fromkeys(["ada", "ben"], result(manual={"design": 5})))
    for student in room.students:
        hand_in(tmp_path, student, "riddle.py", f"{student.key} = 1")
    hand_in(tmp_path, room.students[0], "chart.svg", "<svg/>", "flowchart")
    for _ in range(2):
        write_outputs(room, tmp_path, None, None)
    assert drawn == ["ada = 1"]
