"""The reader of delimited text, which inboxes, rosters and boxes of players share."""

import pytest

from dealer import Refusal
from dealer.parsing.tables import Row, filled_rows, find_delimiter, read_rows, typed_rows


def test_a_row_has_the_line_on_which_it_starts():
    text = 'sep=;\n```\nAda;"5\n6"\n;\n Boris ; 7\nCleo\n```\n\x1a'
    assert filled_rows(read_rows(text, ";")) == [
        Row(3, ["Ada", "5\n6"], follows_blank=True),
        Row(6, ["Boris", "7"], follows_blank=True),
        Row(7, ["Cleo"]),
    ]


def test_the_delimiter_is_chosen_by_the_callers_score():
    def is_a_pair(rows):
        return all(len(row.cells) == 2 for row in rows)

    assert find_delimiter("Ada;1,000,000\nBoris;2,000,000", is_a_pair) == ";"
    assert find_delimiter("Ada;1,000", is_a_pair, among=",;") == ","
    assert find_delimiter("Ada", is_a_pair) is None


def test_an_open_quotation_mark_is_refused_if_strict():
    text = 'Ada,5\nBoris,"6\nCleo,7'
    with pytest.raises(Refusal, match="left open in row 2"):
        read_rows(text, ",")
    assert read_rows(text, ",", strict=False)[1].cells == ["Boris", "6\nCleo,7"]


@pytest.mark.parametrize(
    ("line", "delimiter", "cell"),
    [
        ('Ada, "1,200" ', ",", "1,200"),
        ('Ada\t "1,200"', "\t", "1,200"),
        ('Ada\t "pass" for now', "\t", '"pass" for now'),
    ],
)
def test_space_beside_a_quoted_cell_loses_nothing(line, delimiter, cell):
    assert filled_rows(read_rows(line, delimiter)) == [Row(1, ["Ada", cell])]


def test_typed_rows_keep_their_quotation_marks():
    assert typed_rows('"Ace" Ada,Boris|5\nCleo') == [
        Row(1, ['"Ace" Ada', "Boris", "5"]),
        Row(2, ["Cleo"]),
    ]
