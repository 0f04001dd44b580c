"""What a season's host posts, the roster that they start from, and the demonstration."""

import csv
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from dealer import Dealer
from tests.helpers import a_share_of
from tests.tables import a_season, waiting_for

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri"]


def open_season(name="spring", players=PLAYERS, bank="7351m"):
    season = Dealer(name)
    season.open_season(players, {"garnets": 3, "bank": bank}, public=["garnets"])
    return season


def play(season, name="heat", game="human-auction"):
    match = Dealer.new(name, game, season=season, seed="heat")
    match.finish()
    season.settle_match(match)
    return match


def export(cli, out, *flags, season="spring"):
    cli("season", "export", season, "--out", out, *flags)
    return Path(out).read_text(encoding="utf-8-sig")


def rows(text):
    return {row["player"]: row for row in csv.DictReader(text.splitlines())}


def links(page):
    return re.findall(r'href="([^"]*)"', page)


def balances(name):
    players = Dealer(name).status()["players"]
    return {player: (own["garnets"], own["bank"]) for player, own in players.items()}


def test_the_sheet_has_balances_and_each_gain(cli):
    season = open_season()
    play(season, game="rat-king")
    season.eliminate("Boris")
    season.join("Zoë")
    sheet = rows(export(cli, "out.csv"))
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert list(sheet["Ada"]) == ["player", "out", "garnets", "garnets (from heat)"]
    assert list(sheet["Boris"].values()) == ["Boris", "yes", "8", "5"]
    assert list(sheet["Zoë"].values()) == ["Zoë", "no", "3", ""]


@pytest.mark.parametrize("suffix", [".csv", ".html"])
@pytest.mark.parametrize("flags", [(), ("--as", "Ada")])
def test_seasons_that_differ_in_secrets_export_alike(cli, suffix, flags):
    def exported(folder, fine):
        season = open_season(f"{folder}/spring.yaml")
        season.adjust("Cleo", f"bank {fine}", f"A secret, {fine}.")
        play(season, f"{folder}/heat.yaml")
        season.transfer("Boris", "Dmitri", "bank", abs(fine))
        return export(cli, f"{folder}/out{suffix}", *flags, season=season.path)

    assert exported("one", -5) == exported("other", -900)


@pytest.mark.parametrize("out", ["out.csv", "out.html"])
def test_all_adds_accounts_but_no_contract_or_note(cli, out):
    season = open_season()
    season.contract(["Ada", "Boris"], "A pact.")
    season.note("A suspicion.")
    text = export(cli, out, "--all")
    assert "7351" in text.replace(",351", "351")
    assert not re.search("pact|suspicion", text)


def test_a_player_gets_only_their_own_private_accounts(cli):
    open_season()
    sheet = rows(export(cli, "out.csv", "--as", "boris"))
    assert [sheet[player]["bank"] for player in PLAYERS] == ["", "7351", "", ""]


def test_no_cell_is_a_formula_and_the_sheet_reads_back(cli):
    names = ["=1+1", "+Ada", "-Boris", "@Cleo", "'=x", "a;=b", 'Eve "E", Jr', "007", "Total"]
    season = open_season(players=names, bank="1.1250")  # It must not become a thousand.
    play(season, "=heat;=2")
    season.adjust("007", "bank =-20", "A debt.")
    season.eliminate("@Cleo")
    text = export(cli, "out.csv", "--all")
    head, *table = csv.reader(text.splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    cells = [cell for row in (head, *table) for cell in row]
    assert not [cell for cell in cells if isinstance(cell, str) and cell[0] in "=+-@"]
    assert ";" not in "".join(head)
    assert -20 in cells
    assert "warnings" not in cli("season", "new", "autumn", "--from", "out.csv", "--json").json
    assert balances("autumn") == balances("spring")


@pytest.mark.parametrize(
    "sheet",
    [
        "Player,Bank\nAda,-20.5\nBoris,3\nTotal,-17.5\n",
        "```csv\nPlayer,Bank\nAda,(20.5)\nBoris,3\n```\n",
        "Player,Bank\nAda,20.5-\nBoris,3.0\n",
        "Spring, week 1, final, really\nPlayer;Bank\nAda;-20,5\nBoris;3,00\n",
    ],
)
def test_a_roster_as_spreadsheets_save_it(cli, sheet):
    Path("roster.csv").write_text(sheet, encoding="utf-8")
    cli("season", "new", "spring", "--from", "roster.csv", "--accounts", "garnets")
    assert balances("spring") == {"Ada": (0, -20.5), "Boris": (0, 3)}


@pytest.mark.parametrize("cell", ["1.25E+08", "1.500"])
def test_a_doubtful_balance_is_refused_with_its_line(cli, cell):
    Path("roster.csv").write_text(f"Player,Bank\nAda,{cell}\n", encoding="utf-8")
    refused = cli("season", "new", "spring", "--from", "roster.csv", status=1)
    assert f"2 | Ada: {cell}" in refused.err


def test_the_page_links_the_players_reports(cli):
    season = open_season(players=["<b>Ada", *PLAYERS[1:]])
    play(season, "heat #1 & é")
    Dealer.new("running", "rat-king", season=season)
    season.eliminate("Cleo", "<script>")
    page = export(cli, "site/spring.html", "--all")
    assert links(page) == ["heat%20%231%20%26%20%C3%A9.html"]
    report = Path("site", unquote(links(page)[0])).read_text(encoding="utf-8")
    assert not re.search(r"(?<![0-9a-f])7,?351(?![0-9a-f])", report)
    assert page.count("<svg") == 2
    assert "&lt;script&gt;" in page
    assert "<b>Ada" not in page
    assert "Not settled yet." in page


@pytest.mark.parametrize("trouble", ["missing", "another", "damaged", "in the way", "same name"])
def test_a_match_that_cannot_be_reported_gets_a_warning_and_no_link(cli, trouble):
    match = play(open_season())
    ledger = match.path.read_bytes()
    out = "heat.html" if trouble == "same name" else "out.html"
    if trouble in ("missing", "another"):
        match.path.unlink()
    if trouble == "another":
        Dealer.new("heat", "rat-king", PLAYERS).finish()
    if trouble == "damaged":
        match.path.write_bytes(ledger.replace(b"Boris", b"Borys"))
    if trouble == "in the way":
        Path("heat.html").write_bytes(ledger)
    answer = cli("season", "export", "spring", "--out", out, "--json").json
    assert answer["reports"] == []
    assert "heat gets no report." in answer["warnings"][0]
    assert links(Path(out).read_text(encoding="utf-8")) == []
    assert trouble != "in the way" or Path("heat.html").read_bytes() == ledger


def test_two_matches_that_had_one_file_name_each_get_their_report(cli):
    season = open_season()
    first = play(season)
    first.path.rename(first.path.with_name("week1.yaml"))
    play(season, game="rat-king")
    assert links(export(cli, "out.html")) == ["heat.html", "heat-2.html"]
    assert "Human Auction" in Path("heat.html").read_text(encoding="utf-8")
    assert "Rat King" in Path("heat-2.html").read_text(encoding="utf-8")
    assert "garnets (from heat-2)" in export(cli, "out.csv")


def test_what_export_refuses(cli):
    season = open_season()
    play(season)
    before = season.path.read_bytes()
    cli("season", "export", "spring", "--out", season.path, status=1)
    cli("season", "export", "spring", "--out", "out.pdf", status=1)
    cli("season", "export", "heat", "--out", "out.csv", status=1)
    cli("season", "export", "spring", "--out", "out.csv", "--all", "--as", "Ada", status=2)
    assert season.path.read_bytes() == before


@pytest.mark.parametrize("seed", a_share_of(["demo", "1", "2"], 3))
def test_the_demo_plays_three_matches_to_one_winner(cli, seed):
    answer = cli("demo", "season", "--seed", seed, "--json").json
    assert len(answer["winners"]) == 1
    assert [match["settled"] for match in Dealer(answer["ledger"]).status()["matches"]] == [1] * 3
    for ledger in (answer["ledger"], *answer["matches"]):
        cli("verify", ledger)


def test_the_demo_overwrites_nothing(cli):
    Dealer.new("cup-final", "rat-king", PLAYERS)
    cli("demo", "season", "--ledger", "cup", status=1)
    assert not Path("ledgers/cup.yaml").exists()


@pytest.mark.parametrize(
    ("account", "amount", "said"),
    [("garnets", 1, "1 garnet."), ("garnets", 2, "2 garnets."), ("bonus", 1, "1 bonus.")],
)
def test_one_of_an_account_is_singular(account, amount, said):
    season = Dealer("singular")
    season.open_season(["Ada", "Boris"], {account: 3})
    assert said in season.transfer("Ada", "Boris", account, amount).messages[0].text


def test_a_season_ends_as_a_season():
    season = Dealer("ending")
    season.open_season(["Ada", "Boris"])
    post = season.finish().messages[0].text
    assert "The season is over." in post
    assert "I am ending the season now" in post


def test_a_correction_that_is_brought_back_does_not_send_old_balances():
    season = a_season(gold=100, bank=100)
    paid = season.transfer("Ada", "Boris", "gold", 2).seq
    restored = season.void(season.void(paid, "A slip.").seq, "No, it was right.").seq
    fine = season.adjust("Boris", "bank -2", "Late.").seq
    season.mark_sent([each for each in season.unsent() if each.entry in (1, fine)])
    season.void(restored, "It was a slip after all.")
    assert "bank 100" not in waiting_for(season, "Boris").partition("Correction.")[0]
