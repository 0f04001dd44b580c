"""The host's own links and emphasis work, and a player's never do. Markdown is really rendered."""

import re

import pytest
from markdown_it import MarkdownIt

from dealer import Dealer
from tests.helpers import deal, told

NOTE = "**Read** *this*: https://ex.com/a_b?c=@d. Or [the map](https://ex.com/m_(1)), [b]now[/b]."
HOSTILE = ["**x** [y](http://e.com)", "<b>&amp;|`", "# 1. @all", "u/spez www.e.com ^2"]


def rendered(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("plain", "Read this: https://ex.com/a_b?c=@d. Or the map (https://ex.com/m_(1)), now."),
        (
            "phpbb",
            "[b]Read[/b] [i]this[/i]: [url]https://ex.com/a_b?c=@d[/url]. "
            "Or [url=https://ex.com/m_(1)]the map[/url], [b]now[/b].",
        ),
        (
            "discord",
            "**Read** *this*: <https://ex.com/a_b?c=@d>. "
            "Or [the map](https://ex.com/m_(1)), **now**.",
        ),
    ],
)
def test_a_notes_links_and_emphasis_are_written_for_the_site(name, expected):
    assert expected in told(deal("numfield", format=name).note(NOTE, public=True))


def test_a_ruling_keeps_them_in_the_rulebook():
    dealer = deal("numfield", format="markdown")
    dealer.note(NOTE, ruling=True)
    page = rendered(dealer.handbook().rules()[-1])
    assert '<a href="https://ex.com/m_(1)">the map</a>' in page and "<em>this</em>" in page


@pytest.mark.parametrize("text", ["[x](javascript:alert(1))", "[img]x[/img]", "3*4*5", "a_b_c"])
def test_nothing_else_in_a_note_is_markup(text):
    page = rendered(told(deal("numfield", format="markdown").note(text, public=True)))
    assert text in page and not re.search("<(a|em|img)", page)


def test_names_stay_text_in_markdowns_tables_and_lines():
    dealer = deal("numfield", HOSTILE, format="markdown")
    dealer.resolve(force=True)
    page = rendered("\n\n".join(each.text for each in dealer.unsent()))
    assert set(re.findall(r"<(\w+)", page)) == {
        *("h2", "p", "br", "strong", "code", "table", "thead", "tbody", "tr", "th", "td")
    }
    assert page.count("<tr>") == 5 and page.count("<h2>") == 2 and "<t:" not in page
    assert "<td>**x** [y](http://e.com)</td>" in page.replace("\u200b", "")


def test_a_game_files_own_words_have_emphasis_round_a_players_text(tmp_path):
    file = tmp_path / "motto.yaml"
    file.write_text(
        "title: Motto\nplayers: 2\nrounds: 1\nround:\n"
        "  - ask: Your motto?\n    for: {motto: {text: true}}\n  - public: {said: motto}\n"
        '  - post: "See https://ex.com/a_b for **{said}**"\n'
    )
    dealer = Dealer.new("motto", str(file), ["Ada", "Boris"], settings={"format": "bbcode"})
    dealer.submit("Ada", "*hi* [b]https://e.com")
    post = told(dealer.resolve(force=True)).replace("[\u200b", "(")
    assert "See [url]https://ex.com/a_b[/url] for [b]Ada: *hi* (b]https://e.com[/b]" in post
