import csv
import io

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from horalens.app.escaping import csv_bytes, markdown_text


@given(st.text("ab1 .)*_`[]()<>#!&;~|\\:-+$=", min_size=1).map(str.strip).filter(bool))
def test_markdown_shows_any_text_letter_for_letter(text):
    _, inline, _ = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown_text(text))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_no_cell_becomes_a_formula_and_numbers_are_left_alone():
    cells = ["=1+1", " @SUM(A1)", "-2+3", "+05:30", -4, "आशा", None]
    text = csv_bytes([dict(zip("abcdefg", cells, strict=True))]).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1] == [
        "'=1+1",
        "' @SUM(A1)",
        "'-2+3",
        "+05:30",
        "-4",
        "आशा",
        "",
    ]
