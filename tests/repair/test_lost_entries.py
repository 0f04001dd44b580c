"""An entry is cut out of a ledger, which is recovered, and then the entry is put back."""

import itertools
import shutil
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from dealer import Dealer, Refusal
from tests.helpers import GAMES, ROOT, a_share_of, deal, field, how_many, playthrough, write
from tests.one_inbox import export, match_of, send_everything, spring, unsent_for
from tests.season_simulation.games import ALMS
from tests.tables import a_pot, a_season, day, recovered_after, send_all, waiting_for

FILES = sorted(path.stem for path in (ROOT / "games" / "matches").glob("*.yaml"))


def at(minute):
    return f"2026-03-01 19:{minute:02}"


def recovered_without(dealer, seq):
    """Return the ledger as it is recovered once an entry is cut out. `backup.yaml` is whole."""
    shutil.copy(dealer.path, "backup.yaml")
    entries = dealer.path.read_text(encoding="utf-8").split("\n---\n")
    del entries[seq]
    damaged = dealer.path.with_stem(f"without{seq}")
    damaged.write_text("\n---\n".join(entries), encoding="utf-8", newline="\n")
    return Dealer(Dealer(damaged).recover(f"recovered{seq}").path)


def state_of(dealer):
    status = Dealer(dealer.path).status()
    return {name: status[name] for name in ("players", "round", "over", "waiting_for")}


@pytest.mark.parametrize("seed", range(how_many(1, 2)))
@pytest.mark.parametrize("game", a_share_of([*GAMES, *FILES], 5))
def test_a_backup_puts_any_lost_entry_back(game, seed):
    played = playthrough(game, seed)
    list(itertools.islice(played.steps(), 25))
    entries = enumerate(played.history.entries)
    whole = write([replace(each, at=each.at + timedelta(minutes=n)) for n, each in entries])
    for seq in Random(seed).sample(range(2, len(whole.log())), how_many(2, 4)):
        recovered = recovered_without(whole, seq)
        recovered.merge("backup.yaml")
        assert state_of(recovered) == state_of(whole), seq
        recovered.verify()


def test_a_lost_tax_is_worked_out_on_the_balances_and_the_roster_of_its_time():
    season = spring(4, bank=100)
    season.adjust("all", "bank -10%", "A tax.", at=at(0))
    season.transfer("Ada", "Boris", "bank", 50, at=at(5))
    season.eliminate("Dmitri", at=at(10))
    season.join("Zed", at=at(15))
    send_everything(season)
    recovered = recovered_without(season, 2)
    recovered.adjust("all", "bank -10%", "A tax.", at=at(0))
    assert field(recovered, "bank") == [40, 140, 90, 90, 100]
    assert "40" in unsent_for(recovered, "Ada").rsplit("bank", 1)[1]
    recovered.undo()
    assert field(Dealer(recovered.path), "bank") == [50, 150, 100, 100, 100]
    recovered.verify()


@pytest.mark.parametrize("by_merging", [True, False])
def test_what_needed_a_lost_account_counts_again_once_it_is_back(by_merging):
    season = spring(4)
    season.run("season account", "tokens=2", at=at(0))
    season.adjust("Ada", "tokens +3", "A prize.", at=at(5))
    season.transfer("Ada", "Boris", "tokens", 4, at=at(10))
    recovered = recovered_without(season, 2)
    if by_merging:
        recovered.merge("backup.yaml")
    else:
        recovered.run("season account", "tokens=2", at=at(0))
    assert field(Dealer(recovered.path), "tokens") == [1, 6, 2, 2]
    assert field(recovered_without(recovered, 5), "tokens") == [1, 6, 2, 2]


def rat_king(*lines):
    """Each line is `Name: text` or `force`, a minute after the one before."""
    match = deal("rat-king", 3, rounds=1, lots=2, abilities=False, turn_order="listed")
    match.resolve(at=at(0))
    for minute, line in enumerate(lines, 1):
        if line == "force":
            match.resolve(force=True, at=at(minute))
        else:
            match.submit(*line.split(": "), at=at(minute))
    return match


def test_the_moves_that_waited_for_a_forced_pass_count_again():
    match = rat_king("Ada: 5", "force", "Cleo: 1", "Ada: pass", "Boris: 2")
    recovered = recovered_without(match, 4)
    recovered.resolve(force=True, at=at(2))
    assert state_of(recovered) == state_of(match)
    recovered.finish(at=at(30))
    assert Dealer(recovered.publish("published.yaml")).verify()["entries"] == len(recovered.log())


def test_a_move_that_was_put_back_is_not_imported_again():
    match = rat_king("Ada: 1", "Boris: 2", "Cleo: 5 5")
    recovered = recovered_without(match, 4)
    recovered.submit("Boris", "2", at=at(2))
    rows = [("01 19:01", "Ada", "1"), ("01 19:02", "Boris", "2"), ("01 19:03", "Cleo", "5 5")]
    imported, _ = recovered.import_files([export(*rows)])
    assert imported.totals() == "3 already in the ledger"
    assert state_of(recovered) == state_of(match)


def test_a_percentage_is_not_worked_out_on_balances_from_after_its_time():
    season = spring(4, bank=100)
    season.transfer("Ada", "Boris", "bank", 50, at=at(5))
    with pytest.raises(Refusal, match="the order of the two matters"):
        season.adjust("all", "bank -10%", "A tax.", at=at(0))


@pytest.mark.parametrize("change", ["bank -50%", "bank =5m"])
def test_a_match_is_not_settled_again_past_a_change_that_rests_on_its_result(change):
    season = spring(4, bank=100)
    match = match_of(season, rounds=1)
    seq = match.submit("Ada", "Boris 5m", at=at(0)).seq
    match.resolve(force=True, at=at(1))
    match.finish(at=at(2))
    season.settle_match(match, at=at(3))
    ruling = season.adjust("Ada", change, "A tax.", at=at(4)).seq
    match.amend(seq, "Boris 9m", "A slip.")
    with pytest.raises(Refusal, match=f"Entry {ruling} has changed their bank since"):
        season.settle_match(match)


def test_a_lost_entry_that_was_voided_does_not_come_back_from_a_backup():
    season = spring(2, garnets=10)
    paid = season.transfer("Ada", "Boris", "garnets", 5, at=at(0))
    season.void(paid.seq, "A mistake.", at=at(10))
    recovered = recovered_without(season, paid.seq)
    recovered.merge("backup.yaml")
    assert field(recovered, "garnets") == [10, 10]


def test_a_backup_from_before_the_void_is_a_conflict():
    season = spring(2, garnets=10)
    paid = season.transfer("Ada", "Boris", "garnets", 5, at=at(0))
    shutil.copy(season.path, "early.yaml")
    season.void(paid.seq, "A mistake.", at=at(10))
    with pytest.raises(Refusal, match="voided and then lost"):
        recovered_without(season, paid.seq).merge("early.yaml")


def paid_by_import(season):
    inbox = export(
        ("01 19:00", "Ada", "give Boris 50m bank"), ("01 19:05", "Boris", "accept 50m from Ada")
    )
    season.import_files([inbox])
    return inbox


def test_a_lost_transfer_that_was_voided_is_held_when_it_is_imported_again():
    season = spring(2, bank=100)
    inbox = paid_by_import(season)
    season.void(3, "A mistake.", at=at(10))
    recovered = recovered_without(season, 3)
    recovered.import_files([inbox])
    assert (field(recovered, "bank"), len(recovered.held())) == ([100, 100], 1)


@pytest.mark.parametrize("change", ["-10%", "=0"])
def test_a_lost_transfer_is_not_imported_past_a_change_that_came_after_it(change):
    season = spring(2, bank=100)
    inbox = paid_by_import(season)
    season.adjust("Boris", f"bank {change}", "Tax.", at=at(10))
    recovered = recovered_without(season, 3)
    recovered.import_files([inbox])
    assert "the order of the two matters" in recovered.held()[0]["why"]


def test_a_message_from_before_a_lost_resolve_is_not_taken_for_the_next_round():
    match = match_of(spring())
    match.submit("Ada", "Boris 5m", at=at(0))
    resolved = match.resolve(force=True, at=at(20))
    match.submit("Cleo", "Ada 30m", at=at(30))
    recovered = recovered_without(match, resolved.seq)
    with pytest.raises(Refusal, match="before this round opened"):
        recovered.submit("Dmitri", "Boris 9m", at=at(10))


def test_a_match_that_has_lost_a_substitution_takes_it_from_its_season():
    season = spring()
    match = match_of(season)
    season.substitute("Ada", "Zed", at=at(0))
    match.submit("Boris", "Cleo 5m", at=at(10))
    assert "Zed" in recovered_without(match, 2).status()["players"]


def test_a_transfer_that_was_put_back_outlives_the_loss_of_its_restoring():
    season = spring(3, garnets=10)
    season.transfer("Ada", "Boris", "garnets", 2, at=at(0))
    season.transfer("Cleo", "Boris", "garnets", 1, at=at(10))
    once = recovered_without(season, 2)
    put_back = once.transfer("Ada", "Boris", "garnets", 2, at=at(0)).seq
    once.note("The end.", at=at(20))
    assert field(recovered_without(once, put_back + 1), "garnets") == [8, 13, 9]


def test_an_entry_that_was_put_back_and_then_edited_is_read_again():
    season = spring(2, garnets=10)
    season.adjust("Ada", "garnets -2", "Late.", at=at(0))
    season.adjust("Ada", "garnets -50%", "Tax.", at=at(10))
    once = recovered_without(season, 2)
    once.adjust("Ada", "garnets -2", "Late.", at=at(0))
    once.path.write_bytes(once.path.read_bytes().replace(b"garnets -2", b"garnets -4"))
    assert field(Dealer(Dealer(once.path).recover("twice").path), "garnets") == [3, 10]


def test_a_result_is_sent_again_if_the_correction_behind_it_is_lost():
    match = a_pot(None, players=["Ada", "Boris"])
    bid = match.submit("Ada", "bid 2").seq
    match.resolve(force=True)
    amended = match.amend(bid, "bid 7", "I misread it.").seq
    send_all(match)
    recovered = recovered_without(match, amended)
    assert field(recovered, "gold") == [8, 10]
    assert "gold 8" in waiting_for(recovered, "Ada")


def test_a_turn_that_was_put_back_outlasts_further_recoveries():
    Path("alms.yaml").write_text(ALMS)
    match = Dealer.new("heat", "alms.yaml", ["Ada", "Boris"], at=at(0))
    for minute, name in enumerate(["Ada", "Boris"], 1):
        match.submit(name, "bid 3", at=at(minute))
    mended = recovered_without(match, 2)
    mended.merge("backup.yaml")
    for name in ("second", "third"):
        smudged = mended.path.read_text().replace('logged: "2', 'logged: "1', 1)
        mended.path.write_text(smudged, newline="\n")
        mended = Dealer(Dealer(mended.path).recover(name).path)
        assert state_of(mended) == state_of(match)


def test_a_correction_that_recovery_folded_in_is_not_voided_to_no_effect():
    Path("alms.yaml").write_text(ALMS, encoding="utf-8")
    game = deal("alms.yaml", 3)
    game.submit("Ada", "bid 2", at=at(0))
    game.submit("Boris", "bid 3", at=at(5))
    amendment = game.amend(3, "bid 4", "A slip.").seq
    recovered = recovered_without(game, 2)
    recovered.merge("backup.yaml")
    with pytest.raises(Refusal, match="amend that entry"):
        recovered.void(amendment, "It was no slip.")
    assert field(recovered, "gold") == [-2, -4, 0]
    recovered.amend(3, "bid 3", "It was no slip.")
    assert field(recovered, "gold") == [-2, -3, 0]


def test_those_who_were_told_of_a_lost_entry_hear_when_it_is_back_and_then_void():
    season = spring(2, garnets=10)
    paid = season.transfer("Ada", "Boris", "garnets", 5, at=at(0))
    season.mark_sent(season.unsent(), at=at(1))
    recovered = recovered_without(season, paid.seq)
    recovered.merge("backup.yaml")
    assert recovered.unsent() == []
    recovered.void(recovered.log(kind="transferred")[0]["seq"], "A mistake.")
    assert {"Ada", "Boris"} <= {each.to for each in recovered.unsent()}


TIPS = """title: Tips
players: 2
rounds: 2
columns:
  gold: {start: 10, seen: private}
round:
  - ask: How much?
    for:
      tip: {number: 0 to gold}
  - set: {gold: gold - tip}
"""


def test_a_pm_that_is_sent_again_puts_right_a_balance_that_it_no_longer_changes():
    Path("tips.yaml").write_text(TIPS, encoding="utf-8")
    game = Dealer.new("game", "tips.yaml", ["Ada", "Boris"], at=at(0))
    game.submit("Ada", "3", at=at(1))
    game.resolve(force=True, at=at(2))
    send_everything(game)
    recovered = recovered_without(game, 2)
    assert "gold 10" in unsent_for(recovered, "Ada")
    recovered.adjust("Boris", "gold +1", "A prize.", at=at(5))
    recovered.undo(at=at(6))
    send_everything(recovered)
    assert not recovered.unsent()


def test_a_result_that_waited_for_a_lost_entry_is_corrected_when_it_is_voided():
    Path("alms.yaml").write_text(ALMS, encoding="utf-8")
    game = Dealer.new("game", "alms.yaml", ["Ada", "Boris", "Cleo"], at=at(0))
    for minute, name in enumerate(["Ada", "Boris", "Cleo"], 1):
        game.submit(name, "bid 2", at=at(minute))
    send_everything(game)
    recovered = recovered_without(game, 3)
    recovered.merge("backup.yaml")
    recovered.void(recovered.log(kind="submitted")[-1]["seq"], "A slip.", void_later=True)
    assert "gold 0" in unsent_for(recovered, "Cleo")


def test_a_note_is_not_sent_when_its_void_has_been_lost():
    season = a_season()
    note = season.note("You are the spy.", to="Boris", at=day(2))
    season.void(note.seq, "That was for Ada.", at=day(3))
    season.adjust("Ada", "gold +1", "A prize.", at=day(4))
    season = recovered_after(season, r"(?s)---\nseq: 3\n.*?(?=---\n)", "")
    assert not any("spy" in message.text for message in season.unsent())
    season.void(5, "It was for Boris after all.")
    assert any("spy" in message.text for message in season.unsent())


def test_an_old_pm_that_goes_out_again_ends_with_what_later_ones_said():
    match = a_pot(a_season())
    match.substitute("Ada", "Zed")
    match.submit("Zed", "bid 7")
    match.resolve(force=True)
    send_all(match)
    match = recovered_after(match, r'\nhash: "..', '\nhash: "zz')
    (again,) = (each.text for each in match.unsent() if each.to == "Zed")
    assert "gold 93" in again.split("Since then")[1]
