"""Seasons: accounts, lending and settling, transfers, contracts, and what is kept back."""

import itertools
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from dealer import Damaged, Dealer, Refusal
from dealer.catalogue.game_settings import Setup
from dealer.ledger.file import LedgerFile
from tests.gamefiles.pages import BID, page
from tests.helpers import SOON, START, a_share_of, field, play, told

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri"]
_numbers = itertools.count()


def season_of(accounts=None, **options):
    season = Dealer(f"season{next(_numbers)}")
    season.open_season(PLAYERS, accounts or {"garnets": 3, "bank": 0}, at=START, **options)
    return season


def spending_game(seen="private"):
    columns = f"{{cash: {{start: 0, seen: {seen}}}}}"
    steps = BID + "- set: {cash: cash - bid + 1}\nfinish:\n- win: seat = 1"
    return page(steps, columns=columns, head="rounds: 1\ncarry: [cash]\ntrades: [cash]")


def match_in(season, game, players=(), name=None, **settings):
    name = name or f"match{next(_numbers)}"
    return Dealer.new(name, game, players, settings=settings, season=season, seed="test", at=START)


def auction_in(season):
    """Ada buys 300m of points. Everyone keeps 150m, and repays 100m."""
    match = match_in(season, "human-auction", rounds=1)
    play(match, "force", "Ada: buy 300m", "force")
    return match


# Into a match and out again


def test_a_match_takes_the_roster_aliases_and_settings():
    season = Dealer("spring")
    Path("roster.csv").write_text("Player;Discord id;Garnets\nAda;1815;4\nBoris;;\nCleo;;2\nZed;;")
    season.open_season(accounts={"garnets": 1}, roster="roster.csv", at=START)
    season.eliminate("Zed")
    match = match_in(season, "rat-king")
    season.path.unlink()
    match = Dealer(match.path)
    assert dict(zip(match.status()["players"], field(match, "garnets"), strict=True)) == {
        "Ada": 4,
        "Boris": 1,
        "Cleo": 2,
    }
    assert match.view("1815").player == "Ada"


def test_human_auction_pays_back_the_bank_with_the_final_cash():
    season = season_of({"bank": "200m"})
    match = auction_in(season)
    season.adjust("Boris", "bank -5m", "A fine.")
    settled = season.settle_match(match)
    assert field(season, "bank") == [-50, 245, 250, 250]
    assert "Ada" in settled.winners
    assert sorted(settled.winners + settled.at_risk) == PLAYERS
    assert field(season, "out") == [False] * 4
    assert [each["settled"] for each in season.status()["matches"]] == [True]


def test_rat_king_pays_back_garnets_and_tokens():
    season = season_of({"garnets": 3})
    match = match_in(season, "rat-king")
    play(match, "Ada: buy peek")
    match.finish(at=SOON)
    season.settle_match(match)
    assert field(season, "garnets") == field(match, "garnets") == [7, 8, 8, 8]
    assert field(season, "tokens") == field(match, "tokens")


def test_settling_happens_once_and_follows_a_correction():
    season = season_of({"cash": 10})
    match = match_in(season, spending_game())
    play(match, "Ada: 4", "force")
    season.settle_match(match)
    before = season.path.read_bytes()
    assert season.settle_match(match).outcome is None
    assert season.path.read_bytes() == before
    season.mark_sent(season.unsent())
    match.amend(2, "6", "A slip.")
    again = season.settle_match(match).outcome
    assert [message.to for message in again.messages] == [None, "Ada"]
    assert "-2 cash" in told(again, "Ada")
    assert field(Dealer(season.path), "cash") == [5, 11, 11, 11]


def test_only_its_own_finished_and_sound_match_is_settled():
    season = season_of({"cash": 10})
    match = match_in(season, spending_game())
    with pytest.raises(Refusal, match="not over"):
        season.settle_match(match)
    play(match, "Ada: 4", "force")
    with pytest.raises(Refusal, match="not opened in this season"):
        season_of().settle_match(match)
    match.path.write_text(match.path.read_text().replace('{"bid": 4}', '{"bid": 0}'))
    with pytest.raises(Damaged):
        season.settle_match(Dealer(match.path))


def test_what_is_lent_is_neither_transferred_nor_lent_again():
    season = season_of({"cash": 10})
    first = match_in(season, spending_game(), ["Ada", "Boris"])
    with pytest.raises(Refusal, match="borrowed 10"):
        season.transfer("Ada", "Cleo", "cash", 1)
    season.transfer("Cleo", "Ada", "cash", 2)
    second = match_in(season, spending_game(), ["Ada", "Cleo"])
    assert (field(first, "cash"), field(second, "cash")) == ([10, 10], [2, 8])


def test_no_bank_moves_while_human_auction_runs():
    season = season_of({"bank": 5})
    season.join("Zed")
    match_in(season, "human-auction", PLAYERS)
    with pytest.raises(Refusal, match="No bank may move"):
        season.transfer("Zed", "Ada", "bank", 1)


def test_a_refused_match_borrows_nothing():
    season = season_of()
    before = season.path.read_bytes()
    for players, name in [(["Ada"], "new"), (["Ada", "Boris", "Nobody"], "new"), ([], season.path)]:
        with pytest.raises(Refusal):
            match_in(season, "rat-king", players, name)
    assert season.path.read_bytes() == before


def killed_while_opening(monkeypatch, *arguments, **options):
    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(LedgerFile, "create", die)
        match_in(*arguments, **options)


def test_a_crash_between_the_two_files_loses_and_doubles_nothing(monkeypatch):
    season = season_of({"cash": 10})
    game = spending_game()
    killed_while_opening(monkeypatch, season, game, name="cup")
    match = match_in(Dealer(season.path), game, name="cup")
    assert field(match, "cash") == [10] * 4
    play(match, "force")
    season.settle_match(match)
    assert (field(season, "cash"), field(season, "lent")) == ([11] * 4, [{}] * 4)


@pytest.mark.parametrize("seed", a_share_of(range(8), 4))
def test_each_total_changes_only_by_what_was_paid_in_or_out(seed, monkeypatch):
    rng = Random(seed)
    season = season_of({"cash": 10})
    game = spending_game()
    paid_in = Counter(start=40)
    matches = []

    def transfer():
        season.transfer(*rng.sample(PLAYERS, 2), "cash", rng.randint(1, 6))

    def fine_or_prize():
        change = rng.randint(-3, 4)
        paid_in[season.adjust(rng.choice(PLAYERS), f"cash {change:+}", "A ruling.").seq] = change

    def open_match():
        players = rng.sample(PLAYERS, 2)
        name = f"cup{len(matches)}"
        if rng.random() < 0.3:
            killed_while_opening(monkeypatch, season, game, players, name)
        free = {name: own["cash"] - own["lent"].get("cash", 0) for name, own in status().items()}
        had_loan = name in [each["name"] for each in season.status()["matches"]]
        match = match_in(season, game, players, name)
        assert had_loan or field(match, "cash") == [max(0, free[each]) for each in players]
        matches.append((match, sum(field(match, "cash"))))
        play(match, f"{players[0]}: {rng.randint(0, field(match, 'cash')[0])}", "force")

    def settle():
        if matches:
            match, lent = rng.choice(matches)
            if rng.random() < 0.5:
                match.amend(2, "0", "A slip.")
            season.settle_match(match)
            paid_in[match.path] = sum(field(match, "cash")) - lent

    def void_a_transfer_or_ruling():
        rows = [row for row in season.log() if row["event"] in ("transferred", "adjusted")]
        if rows:
            seq = rng.choice(rows)["seq"]
            season.void(seq, "A slip.")
            paid_in[seq] = 0

    def status():
        return Dealer(season.path).status()["players"]

    for _ in range(25):
        with suppress(Refusal):
            rng.choice([transfer, fine_or_prize, open_match, settle, void_a_transfer_or_ruling])()
        assert sum(own["cash"] for own in status().values()) == sum(paid_in.values())
    assert season.verify()["entries"] > 8


# The roster and the accounts


def test_the_roster_changes_and_the_last_one_in_wins():
    season = season_of()
    season.join("Zed")
    season.substitute("Dmitri", "Yara")
    for name in ("Ada", "Boris", "Cleo", "Yara"):
        season.eliminate(name)
    with pytest.raises(Refusal, match="out of the season"):
        match_in(season, "numfield", ["Ada", "Zed"])
    season.revive("Ada")
    assert list(match_in(season, "numfield").status()["players"]) == ["Ada", "Zed"]
    season.undo(anyway=True)
    season.eliminate("Ada")
    season.finish()
    assert Dealer(season.path).status()["winners"] == ["Zed"]


def test_an_account_goes_into_debt_only_if_it_may():
    season = season_of({"garnets": 1, "tab": 0}, debt=["tab"])
    season.transfer("Ada", "Boris", "tab", 5)
    with pytest.raises(Refusal, match="can't go into debt"):
        season.adjust("Ada", "garnets -2", "A fine.")
    with pytest.raises(Refusal, match="can't pay"):
        season.transfer("Ada", "Boris", "garnets", 1, back=("garnets", 9))
    assert (field(season, "tab"), field(season, "garnets")) == ([-5, 5, 0, 0], [1] * 4)


# Transfers and contracts


@pytest.mark.parametrize(
    ("first", "second", "garnets", "bank"),
    [
        ("give Boris 2 garnets", "accept 2 garnets from Ada", [1, 5], [9, 9]),
        (
            "Hi! Please send a garnet to @boris, thanks",
            "I accept 1 garnet from ada.",
            [2, 4],
            [9, 9],
        ),
        ("accept two garnets from Boris", "pay Ada 2 garnets", [5, 1], [9, 9]),
        ("give Boris 2 garnets for 5m bank", "give Ada 5 bank for 2 garnets", [1, 5], [14, 4]),
        (
            "swap 2 garnets for 5 bank with Boris",
            "give Ada 5 bank and accept 2 garnets from Ada",
            [1, 5],
            [14, 4],
        ),
        ("give Boris 2 garnets", "accept 3 garnets from Ada", [3, 3], [9, 9]),
        ("give Boris 2 garnets for 5 bank", "accept 2 garnets from Ada", [3, 3], [9, 9]),
        ("give Cleo 2 garnets", "accept 2 garnets from Ada", [3, 3], [9, 9]),
    ],
)
def test_a_transfer_needs_the_same_terms_from_both(first, second, garnets, bank):
    season = season_of({"garnets": 3, "bank": 9})
    play(season, f"Ada: {first}", f"Boris: {second}")
    season = Dealer(season.path)
    assert (field(season, "garnets")[:2], field(season, "bank")[:2]) == (garnets, bank)


@pytest.mark.parametrize(
    "text",
    [
        "give Boris 2 garnets if he votes for me",
        "don't give Boris 2 garnets",
        "give Boris 2",
        "give Boris -2 garnets",
        "give Boris 0.5 garnets",
        "give Ada 1 garnet",
        "give Boris 2 or 3 garnets",
        "give Boris 2 garnets?",
    ],
)
def test_unclear_terms_are_refused(text):
    with pytest.raises(Refusal):
        play(season_of(), f"Ada: {text}")


def test_terms_are_used_once_and_can_be_cancelled():
    season = season_of()
    play(season, "Ada: give Boris 1 garnet", "Boris: accept 1 garnet from Ada")
    season.submit("Boris", "accept 1 garnet from Ada", at="2026-03-01 20:00")
    season.submit("Boris", "cancel my offer", at="2026-03-01 21:00")
    season.submit("Ada", "give Boris 1 garnet", at="2026-03-01 22:00")
    assert field(season, "garnets") == [2, 4, 3, 3]


def test_importing_again_transfers_nothing(cli):
    season = season_of()
    rows = [
        "2026-03-01 19:00,Ada,give Boris 1 garnet",
        "2026-03-01 19:05,Boris,take 1 garnet from Ada",
    ]
    Path("inbox.csv").write_text("\n".join(["time,player,message", *rows]))
    for _ in range(2):
        cli("import", season.path, "inbox.csv")
    assert field(season, "garnets") == [2, 4, 3, 3]


def test_only_the_side_that_cannot_pay_is_told_why():
    season = season_of()
    play(season, "Ada: give Boris 3 garnets")
    season.transfer("Ada", "Cleo", "garnets", 2)
    outcome = play(season, "Boris: accept 3 garnets from Ada")
    assert "can't pay" in told(outcome, "Ada")
    assert "did not go through" in told(outcome, "Boris")
    assert "can't pay" not in told(outcome, "Boris")
    assert field(season, "garnets") == [1, 3, 5, 3]


def test_a_contract_is_matched_confirmed_and_ended():
    season = season_of()
    with pytest.raises(Refusal, match='Ada has "3", and Boris has "4"'):
        season.contract(["Ada", "Boris"], "I pay 3 today", "I pay 4 today")
    outcome = season.contract(["Ada", "Boris"], "I pay 3 today", "I pay 3\n today ")
    (contract,) = season.contracts()
    assert [message.to for message in outcome.messages] == ["Ada", "Boris"]
    assert contract["code"] in told(outcome, "Boris")
    season.end_contract(contract["code"], "Kept.")
    assert [each["ended"] for each in Dealer(season.path).contracts()] == ["Kept."]


def shown_to(season, name):
    view = season.view(name)
    texts = [each.text for each in season.messages(everything=True) if each.to in (None, name)]
    texts += [each.text for each in season.statements() if each.to in (None, name)]
    return texts, view.status, view.summary(), view.explain(), season.report(as_player=name)


@pytest.mark.parametrize(
    ("deed", "knowing"),
    [
        (lambda season: season.transfer("Ada", "Boris", "garnets", 1), ["Ada", "Boris"]),
        (lambda season: play(season, "Ada: give Boris 1 garnet"), ["Ada"]),
        (lambda season: season.adjust("Cleo", "garnets +1", "A prize."), ["Cleo"]),
        (lambda season: season.contract(["Ada", "Cleo"], "A pact."), ["Ada", "Cleo"]),
        (lambda season: season.note("Watch Ada."), []),
    ],
)
def test_twin_seasons_differ_only_for_those_concerned(deed, knowing):
    setup = Setup(values={"proofs": False})
    pair = [season_of({"garnets": 3, "fame": 0}, public=["fame"], setup=setup) for _ in range(2)]
    deed(pair[0])
    assert [
        name for name in PLAYERS if shown_to(pair[0], name) != shown_to(pair[1], name)
    ] == knowing


# What players get afterwards


def test_a_finished_match_gives_away_no_season_secret():
    season = season_of({"bank": "987654m"})
    match = match_in(season, "human-auction", rounds=1)
    match.note("Zebras.")
    match.contract(["Ada", "Boris"], "Giraffes.")
    code = told(play(match, "Boris: Ada 5m"), "Boris").split()[-1]
    play(match, "force", "Ada: buy 300m", "force")
    match.mark_sent(match.unsent())
    copy = Dealer(match.publish("public"))
    assert "Ada 5m" in match.report() and "Ada 5m" in copy.report(everything=True)
    for text in (match.report(), copy.report(everything=True), copy.path.read_text()):
        for secret in ("987654", "987,654", "987354", "987,354", "Zebras", "Giraffes"):
            assert secret not in text
    assert copy.verify(code=code)["text"] == "Ada 5m"
    assert copy.verify()["fingerprint"] == match.verify()["fingerprint"]
    assert field(copy, "points") == field(match, "points")
    assert "987,654" in match.report(everything=True)
    with pytest.raises(Refusal, match="players' copy"):
        season.settle_match(copy)


@pytest.mark.parametrize(
    ("old", "new"), [('"amount": 5', '"amount": 6'), ('"Ada": "300"', '"Ada": "0"')]
)
def test_a_published_copy_still_shows_tampering(old, new):
    match = match_in(season_of({"bank": 900}), "human-auction", rounds=1)
    play(match, "Boris: Ada 5m", "force", "Ada: buy 300m", "force")
    copy = match.publish("public")
    copy.write_text(copy.read_text().replace(old, new))
    with pytest.raises(Damaged):
        Dealer(copy).verify()


def test_a_private_note_is_still_hashed():
    season = season_of()
    season.note("Zebras.")
    season.path.write_text(season.path.read_text().replace("Zebras", "Horses"))
    with pytest.raises(Damaged):
        Dealer(season.path).verify()


def test_a_bank_given_as_a_setting_stays_out_of_the_report():
    settings = {"rounds": 1, "bank": {"Ada": "987654m"}}
    match = Dealer.new("cup", "human-auction", PLAYERS, settings=settings, at=START)
    play(match, "force", "Ada: buy 300m", "force")
    assert not re.search(r"\b987,?(?:654|354)", match.report())
    copy = Dealer(match.publish("public"))
    assert "987654" not in copy.path.read_text() and copy.verify()["unproven"] == []
    assert match.handbook().settings()["bank"] == {"Ada": 987_654}


def test_a_result_that_hangs_on_a_private_account_is_published_without_it():
    season = season_of({"cash": 10})
    season.adjust("Boris", "cash +98765", "A prize.")
    steps = BID + "finish:\n- public: {best: PLACE(cash) = 1}\n- win: best"
    match = match_in(season, page(steps, head="rounds: 1\ncarry: [cash]"))
    play(match, "force")
    assert "98,775" not in match.report()
    copy = Dealer(match.publish("public"))
    assert "98775" not in copy.path.read_text() and copy.verify()["played_until"] == 2
    assert "can't replay them" in match.warnings()[-1]
    whole = Dealer(match.publish("whole", anyway=True))
    assert whole.status()["winners"] == ["Boris"] and whole.verify()["unproven"] == []


def test_a_finished_season_keeps_its_private_accounts():
    season = season_of({"bank": "987654m"})
    season.finish()
    assert "987,654" not in season.report()
    with pytest.raises(Refusal, match="private accounts"):
        season.publish("public")
