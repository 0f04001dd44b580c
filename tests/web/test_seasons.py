"""Running a season from the desk: its roster, matches, deals and exports."""

import re
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from dealer import Dealer
from tests.helpers import a_share_of, field

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
SECRET = "7351"


@pytest.fixture
def season():
    season = Dealer("spring")
    season.open_season(PLAYERS, {"garnets": 3, "bank": f"{SECRET}m"}, public=["garnets"])
    return season


def match_in(season, name="heat"):
    return Dealer.new(name, "human-auction", settings={"rounds": 1}, season=season)


def finished_match(season):
    """Dmitri and Elif end up facing elimination."""
    match = match_in(season)
    for player, bid in (("Ada", "Boris 12m"), ("Boris", "Cleo 5m"), ("Cleo", "Dmitri 9m")):
        match.submit(player, bid)
    match.resolve(force=True)
    match.finish()
    return match


def files():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


def who_is_out(season):
    return [seat.name for seat in season.seat_statuses() if seat.state == "out"]


# Opening one


def test_a_season_is_opened_from_typed_names_and_accounts(host):
    assert f"{host.guard.root}/new-season" in host.open("/").links
    assert f"{host.guard.root}/new-season" in host.open("/new").links
    host.open("/new-season")
    accounts = {"name-1": "Garnets", "start-1": "3", "public-1": "yes"}
    accounts |= {"name-4": "favours", "debt-4": "yes"}
    page = host.send("open-season", name="fall", players="Ada\nBoris", format="discord", **accounts)
    assert "2 of 2 still in" in page.text
    settings = Dealer("fall").handbook().settings()
    assert settings["format"] == "discord"
    assert settings["accounts"] == {
        "garnets": {"start": "3", "public": True, "debt": "never", "unit": 1},
        "favours": {"start": "0", "public": False, "debt": "allowed", "unit": 1},
    }


def test_a_refused_spreadsheet_comes_back_to_be_mended(host):
    host.open("/new-season")
    sheet = "Player,Garnets\nAda,4\nBoris,lots\n"
    page = host.send("open-season", name="fall", roster=("fall.csv", sheet.encode()))
    assert "fall.csv, line 3" in page.problems["roster"]
    assert page.form("open-season")["has"]["pasted"] == sheet
    host.confirm("open-season", pasted=sheet.replace("lots", "2"))
    assert field(Dealer("fall"), "garnets") == [4, 2]


@pytest.mark.parametrize(
    ("answers", "at"),
    [
        ({"name": "../fall"}, "name"),
        ({"players": ""}, "players"),
        ({"players": "Ada\nada"}, "players"),
        ({"name-1": "3 coins"}, "name-1"),
        ({"name-1": "coins", "start-1": "many"}, "start-1"),
        ({"name-1": "coins", "start-1": "9" * 17}, "start-1"),
        ({"name-1": "coins", "name-2": "Coins"}, "name-2"),
        ({"start-3": "5"}, "name-3"),
        ({"timezone": "Mars"}, "timezone"),
        ({"pasted": "Player,2nd!\nCleo,3"}, "roster"),
    ],
)
def test_a_mistake_in_a_new_season_is_shown_at_its_field(host, answers, at):
    host.open("/new-season")
    answers = {"name": "fall", "players": "Ada\nBoris"} | answers
    page = host.send("open-season", **answers)
    assert list(page.problems) == [at]
    assert "In the settings" not in page.text
    assert answers.items() <= page.form("open-season")["has"].items()
    assert files() == {}


SHEETS = [
    "Player,Gold\nAda,7351\nBoris,8462",
    "Player\tGold\nAda\t7351\nBoris\t8462",
    "Spring cup\n\nGold;Name\n7351;Ada\n8462;Boris",
    '"Player","Gold"\r\n"Ada","7,351"\r\n"Boris","8,462"',
]
ROUGH_SHEETS = [
    "Ada,7351\nBoris,8462",
    "Ada, 7351, Boris, 8462",
    "Ada 7351\nBoris 8462",
    "Ada,€ 7 351 000\nBoris,€ 8 462 000",
    "Player Gold\nAda $7351\nBoris $8462",
    "Ada: 7351 gold\nBoris: 8462 gold",
    "Ada (7351m)\nBoris (8462m)",
    "Ada\n7351\nBoris\n8462",
    "| Player | Gold |\n|---|---|\n| Ada | 7351 |\n| Boris | 8462 |",
]
OPENINGS = [("/new-season", "open-season"), ("/new?game=numfield", "open")]


@pytest.mark.parametrize(("address", "do"), OPENINGS)
@pytest.mark.parametrize("sheet", a_share_of(SHEETS, 3))
def test_a_sheet_pasted_as_the_players_is_read_as_one_and_previewed(host, address, do, sheet):
    host.open(address)
    assert "2 players: Ada, Boris." in host.send(do, name="fall", players=sheet).text
    assert files() == {}
    host.press()
    opened = Dealer("fall")
    assert opened.players() == ["Ada", "Boris"]
    assert not [
        post
        for post in opened.unsent()
        if post.to is None and re.search(r"\b7,?351\b(?!-)", post.text)
    ]
    if opened.is_season():
        assert field(opened, "gold") == [7351, 8462]


@pytest.mark.parametrize(("address", "do"), OPENINGS)
@pytest.mark.parametrize("sheet", a_share_of(ROUGH_SHEETS, 3))
def test_a_balance_is_never_seated(host, address, do, sheet):
    host.open(address)
    page = host.send(do, name="fall", players=sheet)
    assert files() == {}
    assert "Player" in page.problems.get("players", "") or "2 players: Ada, Boris." in page.text


@pytest.mark.parametrize(
    ("typed", "names", "is_previewed"),
    [
        ("Team 1\nTeam 2", ["Team 1", "Team 2"], False),
        ("Ada99, TSM | Boris", ["Ada99", "TSM | Boris"], False),
        ("Agent 47\nBoris", ["Agent 47", "Boris"], True),
        ("Ada, Boris\nCleo", ["Ada", "Boris", "Cleo"], True),
        ("Player\nAgent 47\nBlink 182", ["Agent 47", "Blink 182"], True),
    ],
)
def test_names_may_hold_numbers(host, typed, names, is_previewed):
    host.open("/new-season")
    (host.confirm if is_previewed else host.send)("open-season", name="fall", players=typed)
    assert Dealer("fall").players() == names


def test_a_chosen_file_outlasts_its_preview(host):
    host.open("/new-season")
    host.confirm("open-season", name="fall", roster=("fall.csv", SHEETS[0].encode("utf-16")))
    assert field(Dealer("fall"), "gold") == [7351, 8462]


def test_a_row_of_a_sheet_is_no_late_joiner(host, season):
    host.visit(season, "season")
    assert "only the name" in host.send("join", player="Zed, 7351").problems["player"]


# The roster and accounts


@pytest.mark.parametrize("page", ["season", "statements", "deals"])
def test_private_balances_are_absent_until_asked_for(host, season, page):
    match_in(season)
    assert SECRET not in host.visit(season, page).text
    assert f"bank {SECRET}" not in host.page.html
    assert SECRET in host.visit(season, page, "show=1").text


def test_players_join_go_out_and_come_back(host, season):
    host.visit(season, "season")
    assert "player" in host.send("join", player="ada").problems
    assert "<i>" not in host.send("join", player="<i>Zed</i>").html
    host.send("eliminate", player="Boris", reason="Late.")
    assert who_is_out(season) == ["Boris"]
    assert "6 of 6 still in" in host.send("revive", player="Boris").text


# Matches


def test_a_finished_match_leads_to_its_settlement(host, season):
    match = finished_match(season)
    assert "where it has yet to be settled" in host.visit(match, "round").text
    assert "Ready to settle" in host.visit(match, "season").text
    before = files()
    host.send("settle")
    assert "Auction is settled" in host.press("Show the details").text
    assert files() == before
    assert "Facing elimination" in host.press().text
    assert "where it is settled" in host.visit(match, "round").text
    assert season.status()["matches"][0]["settled"]


def test_those_at_risk_go_out_in_one_click(host, season):
    season.settle_match(finished_match(season))
    both = host.visit(season, "season")
    host.send("eliminate-at-risk", "Elif")
    assert who_is_out(season) == ["Elif"]
    assert "has changed" in host.send("eliminate-at-risk", on=both).text
    season.undo()
    host.visit(season, "season")
    host.send("eliminate-at-risk")
    assert who_is_out(season) == ["Dmitri", "Elif"]
    assert "Facing elimination" not in host.send("revive", player="Elif").text


def test_a_corrected_match_is_settled_again(host, season):
    match = finished_match(season)
    season.settle_match(match)
    season.mark_sent(season.unsent())
    before = field(season, "bank")
    match.undo()
    assert "Reopened since" in host.visit(season, "season").text
    match.adjust("Ada", "cash +7m", "A prize.")
    match.finish()
    assert "has to be settled again" in host.visit(match, "round").text
    assert "Corrected since" in host.visit(season, "season").text
    assert "Corrected since" not in host.confirm("settle").text
    assert field(season, "bank") == [before[0] + 7, *before[1:]]


def test_a_match_that_changes_after_the_preview_is_not_settled(host, season):
    match = finished_match(season)
    host.visit(season, "season")
    host.send("settle")
    match.undo()
    match.finish()
    assert "heat has changed since" in host.press().text
    assert not season.status()["matches"][0]["settled"]


def test_a_match_outside_the_folder_is_never_read(host, season):
    outside = match_in(season, "elsewhere/heat.yaml")
    outside.finish()
    assert "Not in this folder" in host.visit(season, "season").text
    season.settle_match(outside)
    Dealer.new("heat", "numfield", ["Ada", "Boris"])
    assert "Not in this folder" in host.visit(season, "season").text
    archive = host.request("/games/spring/export?kind=zip").data
    assert ZipFile(BytesIO(archive)).namelist() == ["spring - standings.html"]


def test_a_damaged_match_leaves_the_season_usable(host, season):
    match = finished_match(season)
    match.path.write_text(match.path.read_text().replace("Boris 12m", "Boris 13m"))
    page = host.visit(season, "season")
    assert "Can't be read" in page.text
    assert "13m" not in page.text


def test_a_page_for_the_other_kind_of_ledger_leads_back(host, season):
    for page in ("round", "live"):
        assert "A season has no rounds" in host.visit(season, page).text
    alone = Dealer.new("alone", "numfield", ["Ada", "Boris"])
    for page in ("season", "statements", "export"):
        assert "not part of a season" in host.visit(alone, page).text
    match = match_in(season)
    shutil.move(season.path, "spring.yaml")
    assert "Its season is not in this folder" in host.visit(match, "season").text


def test_every_page_opens_for_a_season_and_changes_nothing(host, season):
    season.settle_match(finished_match(season))
    before = files()
    for page in ("season", "statements", "deals", "send", "log", "manage", "rules"):
        shown = host.visit(season, page, "show=1")
        assert shown.status == 200
        assert "can't be shown" not in shown.text
    assert files() == before


# Exports


@pytest.mark.parametrize("kind", ["csv", "html"])
@pytest.mark.parametrize(("reader", "count"), [("", 0), ("player:Ada", 1), ("everything", 5)])
def test_an_export_holds_what_its_reader_may_know(host, season, kind, reader, count):
    before = files()
    response = host.request(f"/games/spring/export?kind={kind}&reader={reader}")
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert response.get_data(as_text=True).count(SECRET) == count
    assert files() == before


def test_an_archive_has_the_players_report_of_each_settled_match(host, season):
    match = finished_match(season)
    season.settle_match(match)
    archive = ZipFile(BytesIO(host.request("/games/spring/export?kind=zip&reader=everything").data))
    assert b'href="heat.html"' in archive.read("spring - DEALER ONLY.html")
    assert archive.read("heat.html").decode() == match.report()


# Deals


def test_a_swap_is_previewed_and_then_made(host, season):
    host.visit(season, "deals")
    terms = {"giver": "Ada", "taker": "Boris", "amount": "2", "holding": "garnets"}
    host.send("transfer", **terms, back="5m", **{"back-holding": "bank"})
    page = host.press("Show the details")
    assert "Ada gives Boris 2 garnets" in page.text
    assert field(season, "garnets")[:2] == [3, 3]
    host.press()
    assert field(season, "garnets")[:2] == [1, 5]
    assert field(season, "bank")[:2] == [7356, 7346]


@pytest.mark.parametrize(
    ("answers", "at"),
    [
        ({"taker": "Ada"}, "taker"),
        ({"amount": "-1"}, "amount"),
        ({"amount": "4"}, "amount"),
        ({"back": "1"}, "back-holding"),
        ({"back": "some", "back-holding": "bank"}, "back"),
    ],
)
def test_a_mistake_in_a_transfer_is_shown_at_its_field(host, season, answers, at):
    host.visit(season, "deals")
    terms = {"giver": "Ada", "taker": "Boris", "amount": "2", "holding": "garnets"} | answers
    page = host.send("transfer", **terms)
    assert list(page.problems) == [at]
    assert terms.items() <= page.form("transfer")["has"].items()


def test_a_match_with_nothing_to_trade_still_takes_contracts(host, season):
    match = match_in(season)
    assert "nothing that players may transfer" in host.visit(match, "deals").text
    signed = {"signer-1": "Ada", "signer-2": "Boris", "signer-4": "Elif", "text-1": "Peace."}
    assert list(host.send("contract", **signed).problems) == ["text-2"]
    host.send("contract", **{"one-text": "yes"})
    assert match.contracts()[0]["signers"] == ["Ada", "Boris", "Elif"]


def test_a_contract_is_compared_covered_and_ended(host, season):
    host.visit(season, "deals")
    text = "No <b>bids</b> on Ada."
    signed = {"signer-1": "Ada", "signer-2": "Boris", "text-1": text, "one-text": "yes"}
    page = host.send("contract", **signed, **{"text-2": text.replace("Ada", "Cleo")})
    assert 'Boris has "Cleo."' in page.problems["text-2"]
    assert "bids" not in host.send("contract", **{"text-2": text}).html
    assert text in host.visit(season, "deals", "show=1").text
    assert list(host.send("end-contract").problems) == ["how"]
    host.send("end-contract", how="Broken by Boris.")
    assert season.contracts()[0]["ended"] == "Broken by Boris."
    assert "Broken" not in host.visit(season, "deals").html
