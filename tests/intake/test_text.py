import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._data.text import decode
from tests.intake.downloads import solution

TEXT = "name,score\r\nZoë “Z” Quill,18\r\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(each) for each in ("utf-8", "utf-8-sig", "cp1252", "utf-32")),
        *(TEXT.encode(each) for each in ("utf-16", "utf-16-le", "utf-16-be")),
    ],
)
def test_text_is_read_and_written_back_the_same(data):
    text, encoding = decode(data)
    assert text == TEXT
    assert text.encode(encoding) == data


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp1250", "Łucja Żółwik"), ("cp1251", "Ада Пёрышкина"), ("cp1252", "Jürgen Müller")],
)
def test_a_few_words_in_a_code_page_are_read_among_english_ones(encoding, words):
    for text in (f"name;username\n{words};u101\n", f"# {words}\n{solution('hangman.py')}"):
        assert decode(text.encode(encoding))[0] == text


def test_a_stray_byte_after_a_bom_spoils_only_itself():
    assert decode(codecs.BOM_UTF8 + "é".encode() + b"\xe9")[0] == "é\ufffd"


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from([b"", codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE]), st.binary())
def test_any_bytes_give_text_and_utf8_is_never_taken_for_anything_else(mark, rest):
    text = decode(mark + rest)[0].replace("\0", "").replace("\ufeff", "")
    assert decode(text.encode())[0] == text
