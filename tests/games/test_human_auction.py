from random import Random

import pytest

from dealer.games.human_auction import bidding, facts
from dealer.games.human_auction.moves import Bid, BidList
from tests.helpers import deal, field, play, playthrough, told, twins, who_can_tell

REST = ("Dmitri: Esme 4m", "Esme: Farid 3m", "Farid: Dmitri 1m")


def lists(ada="Cleo 30m", boris="Cleo 25m", cleo="Ada 2m"):
    return (f"Ada: {ada}", f"Boris: {boris}", f"Cleo: {cleo}", *REST, "resolve")


def can_tell(one, other, **settings):
    return who_can_tell(twins("human-auction", one, other, 6, **settings))


def test_the_winning_bid_is_known_only_to_its_bidder():
    assert can_tell(lists(), lists(ada="Cleo 90m")) == ["Ada"]


def test_a_target_does_not_learn_what_was_confiscated():
    assert can_tell(lists(), lists(boris="Cleo 28m")) == ["Ada", "Boris"]


def test_a_target_does_not_learn_who_paid():
    assert can_tell(lists(cleo="Esme 0m"), lists("Cleo 25m", "Cleo 30m", "Esme 0m")) == [
        "Ada",
        "Boris",
    ]


def test_nobody_learns_who_has_sent_a_list_or_how_often():
    assert can_tell(["Ada: Cleo 1m"], ["Boris: Cleo 2m", "Boris: Ada 1m", "Ada: Cleo 1m"]) == [
        "Boris"
    ]


def test_a_receipt_does_not_hint_at_pools():
    first = (
        "Ada: Boris 0m",
        "Cleo: Dmitri 0m",
        "Esme: Farid 0m",
        "force",
        "Boris: Ada 1m, Cleo 1m",
    )
    assert "Boris" not in can_tell(first, ("Ada: Dmitri 0m", "Cleo: Boris 0m", *first[2:]))


def test_a_bank_account_is_private():
    assert can_tell(lists(), lists(), settings=({"bank": {"Ada": 300}}, {})) == ["Ada"]


def test_the_twins_catch_a_planted_leak(monkeypatch):
    honest = bidding._award

    def leaky(game, victor, target, sale, received):
        game.tell(target, facts.Paid(sale.price), "Payment")
        return honest(game, victor, target, sale, received)

    monkeypatch.setattr(bidding, "_award", leaky)
    assert "Cleo" in can_tell(lists(), lists(boris="Cleo 28m"))


def test_a_list_of_the_advised_size_never_ends_in_inactivity():
    rng, tried = Random(7), 0
    for seed in range(60):
        game = playthrough(
            "human-auction", seed, rng.randint(4, 12), inactivity_limit=rng.randint(1, 3)
        ).history.replay.game
        while game.phase == "bidding":
            senders = [seat for seat in game.living if rng.random() < 0.93]
            before = [game.player_at[seat].inactivity for seat in senders]
            for seat in senders:
                legal = [other for other in game.living if other not in (seat, game.wins.get(seat))]
                # The worst list there is: Pool-mates first.
                legal.sort(
                    key=lambda other: (
                        not any({seat, other} <= set(pool) for pool in game.pools),
                        rng.random(),
                    )
                )
                game.play(
                    seat,
                    BidList(
                        tuple(
                            Bid(other, rng.randrange(30)) for other in legal[: game.advised(seat)]
                        )
                    ),
                )
            game.resolve()
            game.check_invariants()
            assert [game.player_at[seat].inactivity for seat in senders] == before
            tried += len(senders)
    assert tried > 2000


def test_yen_is_conserved_counting_what_was_confiscated():
    for seed in range(20):
        live = playthrough("human-auction", seed)
        game, confiscated = live.history.replay.game, 0
        for step in live.steps():
            confiscated += sum(
                n.fact.confiscated for n in step.notices if isinstance(n.fact, facts.Payment)
            )
            if not game.over:
                assert (
                    sum(player.cash for player in game.player_at.values()) + confiscated == 6 * 150
                )


def test_the_list_sent_last_counts_whatever_the_order_logged():
    dealer = deal("human-auction")
    dealer.submit("Ada", "Cleo 5m", at="2026-03-01 22:00")
    assert "still counts" in told(dealer.submit("Ada", "Dmitri 9m", at="2026-03-01 20:00"), "Ada")
    dealer.submit("Boris", "Cleo 5m", at="2026-03-01 21:00")
    play(dealer, "force")
    assert field(dealer, "certificates") == [[], ["Cleo"], [], []]


@pytest.mark.parametrize(("fine", "winners"), [(0, ["Ada"]), (1, ["Ada", "Cleo", "Dmitri"])])
def test_players_level_across_the_cut_all_lose(fine, winners):
    dealer = deal("human-auction", rounds=1, bank={"Ada": 100})
    dealer.adjust("Boris", f"cash -{fine}", "A fine.")
    play(dealer, "force", "Ada: buy max", "force")
    assert dealer.status()["winners"] == winners
    assert [field(dealer, name)[0] for name in ("points", "cash", "bank")] == [0.8, -50, 0]
