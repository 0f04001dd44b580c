"""Seasons keep the invariants, and each invariant can fail."""

import functools
from dataclasses import replace

import pytest

from dealer import Dealer
from tests.helpers import a_share_of, how_many
from tests.season_simulation.runner import describe, play, shrink


@pytest.mark.parametrize("batch", a_share_of(range(4), 4))
def test_seasons_keep_the_invariants(batch):
    for seed in range(batch, how_many(16, 140), 4):
        result = play(seed)
        for kind in result.failures:
            pytest.fail(describe(shrink(result, kind), kind), pytrace=False)


# Each fault wraps the method of `Dealer` that it is given.


def do_it_twice(method, dealer, *args, **options):
    method(dealer, *args, **options)
    return method(dealer, *args, **options)


def ignore_the_time(method, dealer, *args, at=None, **options):
    return method(dealer, *args, **options)


def post_the_note(method, dealer, text, *, to=None, **options):
    return method(dealer, text, public=True, **options)


def show_the_hosts_status(method, dealer, **options):
    return method(dealer, **options) + str(dealer.status())


def tell_what_was_undone(method, dealer, *args, **options):
    before = str(dealer.status())
    outcome = method(dealer, *args, **options)
    told = replace(dealer.messages(entry=1)[0], text=before)
    return replace(outcome, messages=[told])


def withhold_rulings(method, dealer, **options):
    rulings = {row["seq"] for row in dealer.log(kind="adjusted")}
    return [message for message in method(dealer, **options) if message.entry not in rulings]


def write_first(method, dealer, *args, **options):
    dealer.note("Too soon.")
    return method(dealer, *args, **options)


def crash(method, dealer, *args, **options):
    raise KeyError


def spoil_the_copy(method, dealer, out):
    path = method(dealer, out)
    path.write_bytes(path.read_bytes().replace(b"2026-01-05", b"2026-01-04"))
    return path


FAULTS = [
    ("transfer", do_it_twice, "transfer", "money: a balance in a season"),
    ("submit", ignore_the_time, "move_logged_out_of_order", "messages: a move's time"),
    ("note", post_the_note, "note", "secrecy: a host's note is in a message"),
    ("report", show_the_hosts_status, "finish", "secrecy: a private balance is in the report"),
    ("undo", tell_what_was_undone, "undo_in_twins", "secrecy: an undone result shows"),
    ("unsent", withhold_rulings, "fine", "mail: a player's last word of a balance"),
    ("settle_match", write_first, "settle_too_soon", "refusal: it changed a file"),
    ("resolve", crash, "resolve", "crash: KeyError in crash"),
    ("publish", spoil_the_copy, "finish", "files: verify of the published copy fails"),
]


def plant(monkeypatch, name, fault):
    method = getattr(Dealer, name)
    faulty = functools.wraps(method)(lambda *args, **options: fault(method, *args, **options))
    monkeypatch.setattr(Dealer, name, faulty)


@pytest.mark.parametrize(
    ("name", "fault", "operation", "kind"),
    a_share_of(FAULTS, 5),
    ids=[f[3] for f in a_share_of(FAULTS, 5)],
)
def test_a_planted_fault_is_found(monkeypatch, name, fault, operation, kind):
    for seed in range(30):
        with monkeypatch.context() as patch:
            plant(patch, name, fault)
            result = play(seed, only=[operation])
        if kind in result.failures and kind not in play(seed, result.steps, [operation]).failures:
            return
    pytest.fail(f"No season failed with {kind} because of the fault.")


def test_a_failure_shrinks_to_a_few_steps_that_replay(monkeypatch):
    name, fault, operation, kind = FAULTS[0]
    plant(monkeypatch, name, fault)
    results = (play(seed, only=[operation]) for seed in range(30))
    found = next(result for result in results if kind in result.failures and len(result.steps) > 3)
    short = shrink(found, kind, [operation])
    assert len(short.steps) == 1
    assert play(short.seed, short.steps, [operation]).story == short.story
    assert f"--seed {short.seed} --steps {short.steps[0]} --only transfer" in describe(
        short, kind, [operation]
    )


def test_a_move_sent_after_a_like_one_was_pasted_keeps_its_own_time_in_a_merge():
    assert play(62702, [16, 19, 23, 26, 27]).failures == {}
