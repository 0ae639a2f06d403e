import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._classroom.sheets.points import read_maximum, read_points, show_points
from grader._classroom.sheets.spreadsheet import as_text, from_text, read_table, with_column
from grader._data.errors import UserError


def table_of(folder, content):
    path = folder / "table.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path, lambda cells: "name" in cells)


@pytest.mark.parametrize(
    "content",
    [
        'name,mark\n"Zoë, A",7\n',
        "name;mark\r\nZoë, A;7",
        "name\tmark\rZoë, A\t7\r",
        "sep=;\nname;mark\nZoë, A;7\n",
        'Marks, term 1; draft\n\nname,mark\n,\n\n"Zoë, A", 7 \nname,mark\n',
        "name;mark\nZoë, A;7\n".encode("cp1252"),
        "name\tmark\nZoë, A\t7\n".encode("utf-16"),
    ],
)
def test_reads_what_spreadsheets_save(tmp_path, content):
    table = table_of(tmp_path, content)
    assert [(row.cell(0), row.cell(1)) for row in table.rows] == [("Zoë, A", "7")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('name,mark\nAda,1\n"Ben,2\nCy,3\n', "line 3: a cell opens with a quotation mark"),
        ('name,mark\n"Ada,1\n"Ben",2\nCy,3\n', "line 2: a cell opens with a quotation mark"),
        (b"PK\x03\x04rest", "Save it as CSV"),
        (b"\x01\0\0\0\x02\0\0\x03\0\0", "not a text file"),
    ],
)
def test_names_what_is_wrong(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        table_of(tmp_path, content)


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(
    rows=st.lists(st.lists(st.text('a,;"\n\r\té', max_size=4), max_size=3), max_size=4),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_filling_a_column_changes_nothing_else(tmp_path_factory, rows, separator, quoting):
    rows = [["x", *row] for row in rows]
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, quoting=quoting).writerows([["name", *"bcd"], *rows])
    table = table_of(tmp_path_factory.getbasetemp(), stream.getvalue())
    assert with_column(table, 2, [], range(4)) == stream.getvalue().encode()
    filled = with_column(table, 2, [(row, "7,5") for row in table.rows], range(4)).decode()
    expected = [[*[*row, ""][:2], "7,5", *row[3:]] for row in rows]
    assert list(csv.reader(io.StringIO(filled, newline=""), delimiter=separator))[1:] == expected


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@x", " =x", "\t=x"])
def test_formulas_become_text_and_come_back(text):
    assert as_text(text) == f"'{text}"
    assert from_text(as_text(text)) == text


def test_points():
    assert list(map(read_points, ["7", " 7,5", "7.50", ".5", "'7"])) == [7, 7.5, 7.5, 0.5, 7]
    assert read_points("\uff17\uff0e\uff15") == 7.5
    for cell in ["nan", "inf", "1e1", "7/10", "70%", "1_0", "07-Oct", "1,2,3", ""]:
        assert read_points(cell) is None
    maxima = ["1,000.00", "1.000,00", "20,00", "1,000", "0"]
    assert list(map(read_maximum, maxima)) == [1000, 1000, 20, None, None]
    assert list(map(show_points, [7.0, 2.675, 0.1 + 0.2, None])) == ["7", "2.68", "0.3", ""]
