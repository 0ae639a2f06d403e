import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._data.text import decode

TEXT = "name,score\r\nZoë “Z” Quill,18\r\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(each) for each in ("utf-8", "utf-8-sig", "cp1252", "utf-32")),
        *(TEXT.encode(each) for each in ("utf-16", "utf-16-le", "utf-16-be")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
)
def test_text_is_read_and_written_back_the_same(data):
    text, encoding = decode(data)
    assert text == TEXT
    assert text.encode(encoding) == data


def test_unmarked_utf16_may_be_mostly_not_latin():
    text = "姓名\t分数\r\n李小羽\t18\r\n"
    assert decode(text.encode("utf-16-le")) == (text, "utf-16-le")


def test_a_stray_byte_after_a_bom_spoils_only_itself():
    assert decode(codecs.BOM_UTF8 + "é".encode() + b"\xe9")[0] == "é\ufffd"


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from([b"", codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE]), st.binary())
def test_any_bytes_can_be_written_back(mark, rest):
    text, encoding = decode(mark + rest)
    assert text.encode(encoding) == mark + rest or rest.startswith(codecs.BOM_UTF8)
