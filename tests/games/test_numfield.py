import pytest

from dealer.games.numfield.facts import Shares
from tests.helpers import deal, field, play, playthrough, twins, who_can_tell


def test_a_bet_is_secret_until_the_round_resolves():
    pair = twins("numfield", ["Ada: 5", "Boris: 9"], ["Ada: 5", "Boris: pass", "Boris: 70"])
    assert who_can_tell(pair) == ["Boris"]


def test_a_replaced_bet_is_secret_for_good():
    assert who_can_tell(twins("numfield", ["Ada: 5", "force"], ["Ada: 50", "Ada: 5", "force"])) == [
        "Ada"
    ]


@pytest.mark.parametrize("count_self", [True, False])
def test_points_are_conserved(count_self):
    for seed in range(20):
        for step in playthrough(
            "numfield", seed, 4, bonus=3, start=40, count_self=count_self
        ).steps():
            for shares in (
                notice.fact for notice in step.notices if isinstance(notice.fact, Shares)
            ):
                assert (
                    sum(row.points for row in shares.players) + shares.carry
                    == 4 * 40 + 3 * shares.round
                )


def test_a_lone_bettor_in_the_aggressive_variant_feeds_the_carry():
    dealer = deal("numfield", 2, preset="aggressive", start=5)
    play(dealer, "Ada: 5", "force")
    assert (dealer.status()["carry"], field(dealer, "alive"), dealer.status()["winners"]) == (
        6,
        [False, True],
        ["Boris"],
    )
