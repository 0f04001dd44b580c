"""Writing a game file at the desk."""

import re
import sys
from pathlib import Path

import pytest

from dealer import Dealer
from dealer.api.game_file_drafts import Draft
from dealer.resources import GAMES, MATCHES
from tests.web.host import ORIGIN, Page

FILE = Path("ledgers/games/mine.yaml")
EXAMPLE = (GAMES / "scaffold" / "game.yaml").read_text(encoding="utf-8")
HEAD = (
    "title: T\nplayers: 2 to 4\nrounds: 2\ncolumns:\n  cash: {start: 10, seen: private}\nround:\n"
)
BID = "- ask: Bid.\n  for: {bid: {number: 0 to cash, default: 0}}\n"


def edit(host, text=EXAMPLE):
    FILE.parent.mkdir(parents=True, exist_ok=True)
    FILE.write_text(text, encoding="utf-8")
    return host.open("/editor?file=mine")


def peek(host, text, name="findings", **fields):
    data = {"peek": name, "text": text, **fields}
    answer = host.request("/editor?file=mine", "POST", data=data, headers={"Origin": ORIGIN})
    answer.set_data(f'<form action="">{answer.text}</form>')
    return Page(answer)


def marked(text):
    return [(mark.kind, mark.line) for mark in Draft(text).marks]


def column(blocks, name):
    for table in (block for block in blocks if hasattr(block, "head")):
        for place, head in enumerate(table.head):
            if head.startswith(f"{name} ("):
                return [row[place] for row in table.rows]
    raise AssertionError(f"No table has {name}.")


def files_on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


# Starting a file


@pytest.mark.parametrize(("match", "has"), [("", "won: AND"), ("room-swap", "room")])
def test_a_new_file_opens_in_the_editor(host, match, has):
    host.open("/files")
    page = host.send("start", name="Night Market", match=match)
    text = Path("ledgers/games/Night Market.yaml").read_text(encoding="utf-8")
    assert "title: Night Market" in text
    assert has in text
    assert page.form("save")["has"]["text"] == text
    assert "No mistakes, and no leaks." in page.text
    assert "Open the game" in host.send("save", then="open").text
    assert "Night Market" in host.open("/files").text


@pytest.mark.parametrize("name", ["Rat King", "room_swap", "duel", "MINE", "../up", "a.b", "", "7"])
def test_a_name_that_is_taken_or_unfit_is_refused(host, name):
    edit(host)
    before = files_on_disk()
    host.open("/files")
    page = host.send("start", name=name)
    assert list(page.problems) == ["name"]
    assert page.form("start")["has"]["name"] == name
    assert files_on_disk() == before


def test_an_upload_is_kept_even_with_mistakes(host):
    host.open("/files")
    page = host.send("upload", upload=("mine.yml", "title: Café\r\n".encode("utf-16")))
    assert FILE.read_text(encoding="utf-8") == "title: Café\n"
    assert "this game has no players" in page.text


@pytest.mark.parametrize(
    "upload",
    [
        ("game.py", b"print(1)"),
        ("big.yaml", b"#" * 400_000),
        ("picture.yaml", b"\x89PNG and so on\0"),
        ("played.yaml", b"event: opened\nhash: 12\n"),
    ],
    ids=lambda upload: upload[0],
)
def test_an_upload_that_is_no_game_file_is_refused(host, upload):
    host.open("/files")
    assert list(host.send("upload", upload=upload).problems) == ["upload"]
    assert files_on_disk() == {}


@pytest.mark.parametrize("name", ["../secret", "link", "nothing"])
def test_only_the_folders_own_files_are_opened(host, name):
    edit(host)
    for secret in (Path("outside.yaml"), Path("ledgers/secret.yaml")):
        secret.write_text("title: Hush")
    if sys.platform != "win32":  # There only an administrator can make a link.
        FILE.with_name("link.yaml").symlink_to(Path("outside.yaml").absolute())
    page = host.open(f"/editor?file={name}")
    assert "There is no game file" in page.text
    assert "Hush" not in page.html


# Marks


def test_independent_mistakes_and_leaks_are_all_marked():
    text = (
        "title: T\n"
        "players: lots\n"
        "columns:\n"
        "  cash: {start: 10, seen: private}\n"
        "  gold: {seen: pubic}\n"
        "trades: gold\n"
        f"round:\n{BID}"
        "- public:\n"
        "    top: MAXX(players.bid)\n"
        "    low: MIN(players.bdi)\n"
        "- post: The top bid is {top}.\n"
        "- set: {gold: 1}\n"
        "- post: In all {SUM(players.bid)}.\n"
        "- tel: Hello.\n"
    )
    mistakes = [("mistake", line) for line in (2, 5, 11, 12)]
    assert marked(text) == [*mistakes, ("leak", 15), ("mistake", 16)]


def test_a_mark_knows_the_words_to_blame():
    line = "- post: The bid was {bid}."
    (mark,) = Draft(HEAD + BID + line).marks
    assert mark.columns == (line.index("{") + 1, line.index("}"))


def test_lines_keep_their_numbers_inside_a_fence():
    assert marked(f"\n\n```yaml\n{HEAD}- post: Hi {{nobody}}\n```") == [("mistake", 10)]


def test_marks_link_to_their_lines_and_stay_text(host):
    page = peek(host, HEAD + BID + "- post: <b>Bids</b> {bid}")
    assert 'data-line="9" data-kind="leak"' in page.html
    assert "<b>Bids</b>" in page.text
    assert ".yaml" not in page.text


HOSTILE = {
    "huge": "#" * 400_000,
    "deep": "a: " + "[" * 100_000,
    "many values": "a: [" + "1," * 140_000 + "]",
    "spaces": " " * 250_000 + "[",
    "endless": HEAD
    + "- repeat:\n  - repeat:\n    - secret: {x: 1}\n    at most: 999\n  at most: 999",
    "heavy": HEAD.replace("round:", "tables: {t: {rows: 1 to 1000}}\nround:")
    + "- repeat:\n  - private: {x: SUM(t.row * row * seat)}\n  at most: 1000",
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_quickly(host, name, monkeypatch):
    monkeypatch.setattr("dealer.api.game_file_drafts._SECONDS", 0.3)
    page = peek(host, HOSTILE[name])
    assert re.search("Mistake|Play would stop", page.text)


# The trial


@pytest.mark.parametrize("file", sorted(MATCHES.glob("*.yaml")), ids=lambda file: file.stem)
def test_every_ready_match_can_be_tried_to_its_end(host, file):
    text = file.read_text(encoding="utf-8")
    first = peek(host, text)
    for words in ("No mistakes", "Counts as", "Values, as they", "Everyone", "What is revealed"):
        assert words in first.text
    last = Draft(text).trial(None, 999, {}, 0)
    assert last.marks == []
    assert last.round.is_last
    assert last.round.chapters[-1].scenes[-1].told
    assert files_on_disk() == {}


def test_a_trial_shows_each_value_and_carries_holdings_on():
    typed = {"1-1-Ada": "7", "1-1-Boris": "3", "2-1-Ada": "1", "2-1-Boris": "9"}
    (chapter,) = Draft(EXAMPLE).trial(2, 2, typed, 0).round.chapters
    (scene,) = chapter.scenes
    assert column(chapter.before, "coins") == ["13", "20"]
    assert column(scene.values, "bid") == ["1", "9"]
    assert column(scene.values, "won") == ["no", "yes"]
    assert column(chapter.after, "coins") == ["13", "11"]
    assert column(chapter.after, "points") == ["1", "2"]
    told = {message.to: str(message.blocks) for message in scene.told}
    assert "You bid 9" in told["Boris"]
    assert "You bid" not in told[None]


def test_values_by_player_and_row_leave_out_blank_rows():
    head = HEAD.replace("round:", "tables: {lots: {rows: 1 to 9}}\nround:")
    draft = Draft(head + "- ask: Bid.\n  for: {bid: {number: 0 to cash, each: lots}}")
    tried = draft.trial(2, 1, {"1-1-Ada": "3 on 7", "1-1-Boris": "pass"}, 0)
    table = tried.round.chapters[0].scenes[-1].values[0]
    assert table.rows == (("Ada", "7", "3"),)


def test_steps_before_a_rounds_first_ask_belong_to_that_round():
    draft = Draft(HEAD + "- set: {cash: cash + 5}\n" + BID)
    (first,) = draft.trial(2, 1, {}, 0).round.chapters
    (second,) = draft.trial(2, 2, {}, 0).round.chapters[:1]
    assert column(first.after, "cash") == column(second.before, "cash") == ["15", "15"]
    assert column(second.scenes[0].values, "cash") == ["20", "20"]


def test_only_another_draw_changes_the_made_up_moves():
    def moves(typed, draw):
        return [move.reading for move in Draft(EXAMPLE).trial(8, 1, typed, draw).round.moves]

    assert moves({"1-1-Ada": "20"}, 0) == ["bid: 20", *moves({}, 0)[1:]]
    assert moves({}, 1) != moves({}, 0)


def test_a_refused_move_is_explained_and_those_of_other_rounds_are_kept(host):
    page = peek(host, EXAMPLE, round="2", **{"move-1-1-Ada": "7", "move-2-1-Boris": "99"})
    assert list(page.problems) == ["move-2-1-Boris"]
    assert page.forms[0]["has"]["move-1-1-Ada"] == "7"
    assert page.forms[0]["has"]["move-2-1-Boris"] == "99"


def test_a_formula_that_fails_is_marked_by_the_trial_and_found_by_the_check(host):
    text = HEAD + BID + "- private: {share: 10 / bid}"
    tried = peek(host, text, **{"move-1-1-Ada": "0"})
    assert "Play would stop on line 9" in tried.text
    assert "10 / 0" in tried.text
    assert "Play would stop on line 9" in peek(host, text, "check").text
    assert "Everyone may learn each player's won" in peek(host, EXAMPLE, "check").text


# Saving


def test_a_file_with_mistakes_is_saved_but_opens_no_game(host):
    edit(host)
    page = host.send("save", text="\ntitle: [\n", then="open")
    assert FILE.read_text() == page.form("save")["has"]["text"] == "\ntitle: [\n"
    assert "No game can be opened from it yet" in page.text


@pytest.mark.parametrize("then", ["", "open"])
def test_a_name_left_in_the_box_makes_no_copy(host, then):
    edit(host)
    page = host.send("save", text=EXAMPLE + "# More.", name="other", then=then)
    assert files_on_disk() == {FILE: FILE.read_bytes()} and "# More." in FILE.read_text()
    assert ("Open the game" in page.text) == (then == "open")


@pytest.mark.parametrize("name", ["", " ", "mine"])
def test_a_copy_never_replaces_the_original(host, name):
    edit(host)
    page = host.send("save", text="title: Other", name=name, then="copy")
    assert list(page.problems) == ["name"] and page.form("save")["has"]["text"] == "title: Other"
    assert FILE.read_text(encoding="utf-8") == EXAMPLE


@pytest.mark.parametrize("formula", ["10 / (bid - bid)", "10 / (2 - round)"])
def test_a_file_in_which_play_would_stop_opens_no_game(host, formula):
    edit(host, HEAD + BID + f"- private:\n    share: {formula}")
    assert "opened from it yet. Play would stop on line 10" in host.send("save", then="open").text
    host.open("/new?game=mine")
    assert "Play would stop" in host.send("open", name="cup", players="Ada, Boris").problems[None]
    assert list(files_on_disk()) == [FILE]


def test_a_stop_that_only_the_hosts_own_trial_found_opens_no_game(host):
    edit(host, HEAD.replace("10", "900000") + BID + "- private: {share: 10 / (bid - 4321)}")
    assert "Play would stop" in host.send("save", then="open", **{"move-1-1-Ada": "4321"}).text
    assert "Open the game" not in host.page.text


def test_a_double_click_saves_once(host):
    shown = edit(host)
    host.send("save", on=shown, text="title: One")
    FILE.write_text("title: Later")
    assert host.send("save", on=shown, text="title: One").status == 200
    assert FILE.read_text() == "title: Later"


@pytest.mark.parametrize("meddle", [lambda: FILE.write_text("title: Theirs"), FILE.unlink])
def test_a_change_on_disk_loses_nobodys_work(host, meddle):
    edit(host)
    meddle()
    before = files_on_disk()
    for _ in range(2):
        page = host.send("save", text="title: Ours")
        assert "Your text is still here" in page.problems["text"]
        assert files_on_disk() == before
    host.send("save", name="ours", then="copy")
    assert FILE.with_name("ours.yaml").read_text() == "title: Ours"


def test_a_file_that_a_built_in_game_shadows_does_not_open_that_game(host):
    edit(host)
    FILE.rename(FILE.with_name("rat-king.yaml"))
    host.open("/editor?file=rat-king")
    assert "Another game has its name" in host.send("save", then="open").text


# Bringing an edit into a game


@pytest.fixture
def game(host):
    edit(host)
    dealer = Dealer.new("ledgers/spring.yaml", str(FILE), ["Ada", "Boris"])
    FILE.write_text(EXAMPLE.replace("The most points wins.", "Points decide."))
    host.visit(dealer, "manage")
    return dealer


def test_an_edited_file_is_previewed_and_then_brought_in(host, game):
    before = game.page_token()
    assert "Now: Points decide." in host.send("revise", reason="Clearer.").text
    assert game.page_token() == before
    assert "now played by mine.yaml" in host.press().text
    assert "Points decide." in host.visit(game, "rules").text


def test_only_the_file_that_was_previewed_is_brought_in(host, game):
    before = game.page_token()
    host.send("revise")
    FILE.write_text(EXAMPLE.replace("rounds: 3", "rounds: 9"))
    assert "changed since the preview" in host.press().problems["file"]
    assert game.page_token() == before


def test_a_file_that_leaks_is_not_brought_in(host, game):
    FILE.write_text(EXAMPLE.replace("- tell:", "- post:"))
    assert "has a leak on line 34" in host.send("revise").problems["file"]


def test_a_file_in_which_play_would_stop_is_not_brought_in(host, game):
    FILE.write_text(HEAD + BID + "- private: {share: 10 / (2 - round)}")
    assert "Play would stop on line 9" in host.send("revise").problems["file"]


def test_a_game_written_in_python_takes_no_file(host):
    dealer = Dealer.new("ledgers/rats.yaml", "rat-king", ["Ada", "Boris", "Cleo", "Dmitri", "Eve"])
    page = host.visit(dealer, "manage")
    assert "Write a note" in page.text
    assert "edited file" not in page.text
