"""A message counts only for its sender, and no name passes for another."""

import json
import subprocess
import sys

import pytest

from dealer import Dealer, Refusal
from dealer.engine.roster import check_names
from tests.helpers import SOON, START, deal

ADA = "100000000000000001"
OTHER = "100000000000000002"


def post(account, name, text, nickname="", at=SOON):
    author = {"id": account, "name": name, "nickname": nickname}
    return {"timestamp": at, "content": text, "author": author}


def take(dealer, *posts):
    return dealer.import_files([], pasted=json.dumps({"messages": posts}))[0].rows


def game_with_an_id():
    dealer = deal("numfield")
    dealer.alias("Ada", ADA)
    return dealer


@pytest.mark.parametrize(
    ("name", "nickname"), [("ada", ""), ("x", "Ada"), ("Ada#1234", ""), (ADA, ""), ("x", ADA)]
)
def test_no_other_account_speaks_for_a_seat_with_an_id(name, nickname):
    dealer = game_with_an_id()
    own, other = take(dealer, post(ADA, "Boris", "5"), post(OTHER, name, "9", nickname))
    assert (own.seat, own.verdict) == ("Ada", "logged")
    assert (other.verdict, other.seq) == ("not a player", None)
    assert "Not Ada's Discord account" in other.detail


def test_without_an_id_two_accounts_with_one_name_are_both_held():
    rows = take(deal("numfield"), post(ADA, "x", "5", "Ada"), post(OTHER, "ada", "9"))
    assert [row.held for row in rows] == [True, True]


def test_a_match_by_name_alone_is_warned_of(cli):
    dealer = deal("numfield")
    export = json.dumps([post(ADA, "ada", "5")])
    dealer.path.with_name("inbox").write_text(export)
    assert f"Ada ({ADA})" in cli("import", dealer.path, dealer.path.with_name("inbox")).err
    dealer.alias("Ada", ADA)
    dealer.path.with_name("inbox").write_text("Ada — 2026-03-01 20:00\n6", encoding="utf-8")
    assert "no Discord ids" in cli("import", dealer.path, dealer.path.with_name("inbox")).err


def test_an_id_that_a_spreadsheet_rounded_is_held():
    (row,) = take(game_with_an_id(), post("1E+17", "ada", "5"))
    assert row.held


def test_a_leaver_does_not_speak_under_the_newcomers_name():
    dealer = game_with_an_id()
    dealer.substitute("Ada", "Nia", at="2026-03-01T18:30:00Z")
    (row,) = take(dealer, post(ADA, "nia", "5", "Nia"))
    assert row.verdict == "not a player"
    assert take(dealer, post(OTHER, "nia", "6"))[0].verdict == "logged"


def test_in_a_lobby_a_stranger_joins_only_as_themselves():
    dealer = Dealer.new("lobby", "modern-art", [], at=START)
    take(dealer, post(ADA, "Ada", "join"))
    dealer.alias("Ada", ADA)
    assert take(dealer, post(OTHER, "ada", "leave"))[0].verdict == "not a player"
    assert take(dealer, post(OTHER, "zed", "join", "Ada"))[0].seat == "zed"
    rivals = take(dealer, post("3" * 18, "kim", "join"), post("4" * 18, "Kim", "leave"))
    assert {row.verdict for row in rivals} == {"needs your eye"}


@pytest.mark.parametrize(
    "name",
    [
        *["\u3164", "\u2800", "\u115f", "\u0489", "Ada\u3164", "Z\u200bed", "Z\u200ded"],
        *["Аda", "АDА", "Αda", "Ａda", "Bοris", "Вoris", "Clеo", "CIеo", "Ꭺda", "𝐀da"],
    ],
)
def test_a_deceptive_name_is_refused(name):
    with pytest.raises(Refusal):
        check_names(["Ada", "Boris", "Cleo", name])
    with pytest.raises(Refusal):
        deal("numfield").alias("Dmitri", name)


def test_honest_names_are_taken():
    cyrillic = ["Ада", "Борис", "Анна", "Ева"]
    others = [
        "Αθηνά",
        "秋山",
        "민수",
        "علی\u200cرضا",
        "שרה",
        "प्रिया",
        "Zoë",
        "👩\u200d🚀",
        "❤\ufe0f",
    ]
    check_names(["Ada", "Boris", "Anna", "Eva", "Ian", "lan", *cyrillic, *others])
    deal("numfield").alias("Ada", "Аda")


def test_a_ledger_with_such_names_still_opens(monkeypatch, cli):
    with monkeypatch.context() as patch:
        patch.setattr("dealer.engine.rules.check_names", lambda names: None)
        dealer = deal("numfield", ["Ada", "Аda", "\u3164"])
    cli("submit", dealer.path, "Аda", "5", "--at", SOON)
    cli("alias", dealer.path, "Ada", "Lovelace")


def test_ascii_names_load_no_unicode_data():
    code = (
        "import sys; from dealer.engine.roster import check_names; check_names(['Ada', 'Boris']);"
        "assert 'confusable_homoglyphs' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
