"""What each inbox reader makes of a file, before any game judges it."""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from dealer import Refusal, limits, remedies
from dealer.inbox import formats
from dealer.inbox.formats import read_inbox_text
from dealer.parsing.times import TimeReader, stamp
from tests.helpers import SOON, deal
from tests.inbox.test_import import INBOXES, discord_message, discord_text, outcomes, rows_of

AT = "2026-03-01 19:00"
ID = "175928847299117063"


def read(text, columns=()):
    return read_inbox_text(text, {"Ada", "Boris", "Cleo"}.__contains__, columns)


def said(text):
    return [(raw.sender, raw.text, bool(raw.doubt)) for raw in read(text).messages]


def form(headings, cells):
    return f"Timestamp,Your name,{headings}\n{AT},Ada,{cells}\n"


@pytest.mark.parametrize(
    ("headings", "cells", "text"),
    [
        ("First choice,Amount", "Boris,5m", "Boris 5m"),
        ("First choice,Amount,Second choice,Amount", "Boris,5m,Cleo,3m", "Boris 5m\nCleo 3m"),
        ("First choice,Amount,Second choice,Amount", "Boris,5m,,", "Boris 5m"),
        ("Choice 2,Choice 1,Bid 1,Bid 2", "Cleo,Boris,5m,3m", "Boris 5m\nCleo 3m"),
        ("Target,Price,Target,Price", "Boris,5m,Cleo,3m", "Boris 5m\nCleo 3m"),
        ("2nd choice,1st choice", "Cleo 3m,Boris 5m", "Boris 5m\nCleo 3m"),
        ("Action,Amount", "pass,", "pass"),
        ("Round,Bet", "2,7", "Round 2: 7"),
    ],
)
def test_a_moves_columns_are_joined(headings, cells, text):
    assert said(form(headings, cells)) == [("Ada", text, False)]


@pytest.mark.parametrize(
    "text",
    [
        form("First choice,Second choice,Amount", "Boris,Cleo,5m"),
        form("Round 1 bet,Round 2 bet", "5,6"),
        form("Choice,Amount (thousands)", "Boris,500"),
        f"Timestamp,Email,First choice,Amount\n{AT},a@example.com,Boris,5m",
    ],
)
def test_unclear_columns_are_refused(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert refusal.value.remedies == (remedies.NAME_COLUMNS,)


@pytest.mark.parametrize(
    ("headings", "cells", "words"),
    [
        ("First choice,Yen", "Boris,5m", '"5m"'),
        ("Message,Backup bid", "Boris 5m,Cleo 3m", ""),
        ("Message,Notes", "5,or 6", '"or 6"'),
        ("Message,Attachments", "5,bid.png", "attachment"),
        ("Message", "1,000", '"000"'),
        ("Choice,Amount,Choice,Amount", "Boris,,,3m", "Only one"),
    ],
)
def test_no_filled_cell_is_dropped_in_silence(headings, cells, words):
    raw, _ = read(f"{form(headings, cells)}{AT},Boris,5\n").messages
    assert words in raw.doubt
    assert all(cell in raw.text or raw.doubt for cell in cells.split(","))


def test_columns_that_are_left_out_are_named():
    inbox = read(form("Email Address,Subject,Reactions,Message", "a@example.com,Hi,,5"))
    assert inbox.warnings == ['Not read as part of a move: "Email Address", "Subject".']
    assert '"y"' in read(form("x,y", "5,6"), ["1", "2", "x"]).warnings[0]


def test_a_form_with_a_choice_and_an_amount_logs_both(cli):
    (row,) = rows_of(cli, deal("human-auction"), form("Round,First choice,Amount", "1,Boris,5m"))
    assert row["outcome"] == "logged"
    assert "5" in row["detail"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada: 5\nBoris: 6",
        "Round 1\n\nAda : 5\n\nBoris:\n6\n",
        "Player,Message\nAda,5\nBoris,6",
        "Bets;\nBet;Name\n5;Ada\n6;Boris",
        "Name,Email,Bet\nAda,a@example.com,5\nBoris,,6",
        "Ada\t5\nBoris\t6",
    ],
)
def test_messages_with_no_time_take_the_one_given(cli, text):
    dealer = deal("numfield")
    rows = rows_of(cli, dealer, text, "--at", SOON)
    assert [(row["player"], row["text"], row["at"]) for row in rows] == [
        ("Ada", "5", SOON),
        ("Boris", "6", SOON),
    ]
    assert outcomes(cli, dealer, text) == ["already in the ledger"] * 2


def test_a_bid_on_a_player_is_not_taken_for_their_line():
    with pytest.raises(Refusal, match="no messages"):
        read("From Ada\nBoris: 3m\nCleo: 2m")
    assert said("Ada: Boris 3m\nBackup: Cleo 2m")[0] == ("Ada", "Boris 3m", True)


def test_the_exporters_text():
    posts = [f"[{AT}] Ada\n5\n\n{{Attachments}}\nbid.png\n\n", f"[{AT}] Ada\nPinned a message.\n\n"]
    assert said(discord_text(posts)) == [("Ada", "5", True)]
    forged = discord_text([f"[{AT}] Ada\n5\n\n[{AT}] Boris\n9\n"])
    assert said(forged) == [("Ada", "5", True), ("Boris", "9", True)]
    cut_short = discord_text([f"[{AT}] Ada\n50\n"]).partition("0\n\n=")[0]
    assert said(cut_short) == [("Ada", "5", True)]


def test_a_name_above_a_time():
    titled = "Ada\nThe Great\nToday at 7:00 PM\n#1\n5\nReply\n"
    titled += "Boris\nThe Bold\nToday at 7:01 PM\n#2\n6"
    assert said(titled) == [("Ada", "5", False), ("Boris", "6", False)]
    typed = f"Ada — {AT}\n5\nBoris\n{AT}\n9"
    assert said(typed) == [("Ada", "5", True), ("Boris", "9", True)]
    assert said("Ada\n7:00 PM\nBoris 3m\nCleo 2m\n7:30 PM")[0][2]


@pytest.mark.parametrize("kind", ["phpbb csv", "phpbb xml"])
def test_phpbb_warns_of_gaps(kind):
    assert "goes back to 2026-03-13T19:00" in read(INBOXES[kind]).warnings[0]


def test_a_discord_message_is_known_by_its_id_and_its_edit():
    edit = "2026-03-01T20:00:00.123+01:00"
    messages = [
        discord_message("Ada", SOON, "5", id=ID),
        discord_message("Ada", SOON, "5", id="2" * 18, timestampEdited=edit),
        *[discord_message("Ada", SOON, "5", id="3" * 18)] * 2,
        discord_message("Ada", SOON, "5", id="4"),
    ]
    messages = read(json.dumps(messages)).messages
    sources = [f"discord:{ID}", f"discord:{'2' * 18}:1772391600123", "", "", ""]
    assert [raw.source for raw in messages] == sources
    assert (messages[1].when, messages[1].first_when) == (edit, SOON)


@pytest.mark.parametrize(
    ("zone", "text", "meant"),
    [
        ("UTC", "2026/03/02 7:04:05 p. m. GMT-3", "2026-03-02T22:04:05Z"),
        ("UTC", "2026/01/02 7:00 PM CET", "2026-01-02T18:00:00Z"),
        ("America/Phoenix", "2026/07/02 7:00 AM MST", "2026-07-02T14:00:00Z"),
    ],
)
def test_times_in_their_season(zone, text, meant):
    assert stamp(TimeReader(ZoneInfo(zone), today=datetime.now(UTC)).read(text)) == meant


def test_a_winter_label_on_a_summer_date_needs_a_zone(cli):
    dealer = deal("numfield", timezone="Europe/Berlin")
    text = "time,player,text\n2026/07/02 7:00:00 PM CET,Ada,5"
    with pytest.raises(Refusal, match=r"UTC\+1 or UTC\+2"):
        dealer.import_files([], pasted=text)
    for zone, hour in (("Europe/Berlin", 17), ("UTC+1", 18)):
        (row,) = rows_of(cli, dealer, text, "--timezone", zone, "--dry-run")
        assert row["at"] == f"2026-07-02T{hour}:00:00Z"
    assert TimeReader().read("2026/07/02 7:00 PM CET").hour == 18  # As typed into a ledger.


@pytest.mark.parametrize(
    "row", [f"{AT},Ada,5\n", "Ada: 5\n", f"Ada — {AT}\n5\n", f"Bids,Ada,{SOON},Host,5,\n"]
)
def test_the_limit_on_rows(monkeypatch, row):
    monkeypatch.setattr(limits, "INBOX_ROWS", 3)
    assert len(read(row * 3).messages) == 3
    for rows in (4, limits.INBOX_LINES + 1):
        with pytest.raises(Refusal, match="limit of 3 messages"):
            read(row * rows)


def test_an_authors_id_is_found_in_capitals():
    (raw,) = read(f"AUTHORID,AUTHOR,DATE,CONTENT\n{ID},Ada,{AT},5").messages
    assert (raw.account, raw.doubt) == (ID, "")


def test_a_damaged_header_casts_doubt_on_the_post_above():
    assert said(f"Ada — {AT}\n5\nBoris — {AT} (moved)\n9")[0][2]


IRC_FORMAT = """
from dealer.inbox.formats import Format
from dealer.inbox.raw_messages import Inbox, RawMessage

def read_log(source):
    lines = (line.split(" ", 1) for line in source.text.splitlines()[1:])
    return Inbox([RawMessage(name.strip("<>"), "", text) for name, text in lines])

FORMATS = [Format(35, "an IRC log", lambda source: source.starts_with("Log:"), read_log)]
"""


def test_a_new_format_is_one_new_module(tmp_path, monkeypatch):
    log = "Log: opened\n<Ada> 5\nBoris 6"
    with pytest.raises(Refusal, match="no messages"):
        read(log)
    (tmp_path / "made_by_a_test.py").write_text(IRC_FORMAT, encoding="utf-8")
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    try:
        assert said(log) == [("Ada", "5", False), ("Boris", "6", False)]
        # By its order, it also takes a text that would pass for named lines.
        assert said("Log: opened\nAda: 5") == [("Ada:", "5", False)]
        with pytest.raises(Refusal, match="an IRC log, "):
            read("Hello")
    finally:
        del sys.modules["dealer.inbox.formats.made_by_a_test"], formats.made_by_a_test


def test_no_two_formats_have_the_same_order():
    orders = [each.order for each in formats.all_formats()]
    assert len(set(orders)) == len(orders)


def test_columns_may_be_numbered_in_a_sheet_with_no_header():
    game = deal("human-auction", 4)
    Path("rows.csv").write_text("2026-03-01 19:00,Cleo,Boris 5m,spare\n", encoding="utf-8")
    rows, _ = game.import_files(["rows.csv"], columns=["1", "2", "3"])
    assert [row["outcome"] for row in rows.as_json()] == ["logged"]
