from grader._classroom.outputs import write_outputs
from grader._classroom.pages import attachments
from grader._show.flowcharts import picture
from tests.reports.design_files import OPEN_DOCUMENT, PNG, WORD, word_file
from tests.sheets.classes import classroom, hand_in, result


def shown(out, name, content):
    [student] = classroom({"ada": result()}).students
    hand_in(out, student, name, content, "evidence")
    return attachments.Gallery(out).attachment(student.files[0])


def contents(attachment):
    return [part.text or part.picture[:15] for part in attachment.parts]


def test_a_word_file_keeps_its_indentation_and_its_pictures(tmp_path):
    attachment = shown(tmp_path, "plan.docx", WORD)
    text = "IF a < b\n\ttab\n  spaces\n    ruler\n        style\n      list"
    assert contents(attachment) == [text, "data:image/png;", "END"]
    assert not attachment.is_partial
    damaged = shown(tmp_path, "plan.docx", WORD[:60])
    assert (damaged.parts, damaged.link) == ([], "submissions/ada/plan.docx")


def test_an_opendocument_file_does_too(tmp_path):
    text = "IF a\n    ruler\n   spaces\n    list"
    assert contents(shown(tmp_path, "plan.odt", OPEN_DOCUMENT)) == [text, "data:image/png;"]


def test_shapes_that_cannot_be_drawn_are_named(tmp_path):
    box = "<w:wsp><w:p><w:t>START</w:t></w:p></w:wsp><w:Fallback><w:t>START</w:t></w:Fallback>"
    attachment = shown(tmp_path, "plan.docx", word_file(box))
    assert (contents(attachment), attachment.is_partial) == (["START"], True)


def test_text_is_decoded_and_a_page_gets_no_link(tmp_path):
    assert contents(shown(tmp_path, "plan.txt", "Zoë asks".encode("utf-16"))) == ["Zoë asks"]
    assert shown(tmp_path, "plan.html", "<p>").link == ""
    assert not shown(tmp_path, "plan.pdf", "<p>").pdf_pages


def test_pictures_past_the_budget_stay_in_files(tmp_path, monkeypatch):
    assert contents(shown(tmp_path, "a #1.png", PNG)) == ["data:image/png;"]
    monkeypatch.setattr(attachments, "EMBEDDING_BUDGET", 4)
    assert shown(tmp_path, "a #1.png", PNG).parts[0].picture == "submissions/ada/a%20%231.png"
    assert (tmp_path / shown(tmp_path, "plan.docx", WORD).parts[1].picture).read_bytes() == PNG


def test_a_chart_is_drawn_once_and_only_beside_what_may_be_a_flowchart(tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(picture, "draw_program", lambda text, _: drawn.append(text) or b"<svg/>")
    room = classroom(dict.fromkeys(["ada", "ben"], result(manual={"design": 5})))
    for student in room.students:
        hand_in(tmp_path, student, "riddle.py", f"{student.key} = 1")
    hand_in(tmp_path, room.students[0], "chart.svg", "<svg/>", "evidence")
    hand_in(tmp_path, room.students[1], "plan.txt", "REPEAT", "pseudocode")
    for _ in range(2):
        write_outputs(room, tmp_path, None, None)
    assert drawn == ["ada = 1"]
