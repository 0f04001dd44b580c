"""Terms for a transfer, in a player's own words."""

import pytest

from dealer import Dealer, Refusal
from dealer.kit import Names, Seat, Unsure
from dealer.reader.transfer_grammar import read_terms
from tests.helpers import SOON, START
from tests.reader.scenes import PLAYERS

HOLDINGS = ["garnets", "tokens"]


def terms(text, **options):
    sides = read_terms(text, Names(map(Seat, PLAYERS)), HOLDINGS, **options)
    return [
        f"{'to' if side.gives else 'from'} {side.other} {side.amount.value} {side.holding}"
        for side in sides
    ]


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "3 garnets to Ada please": ["to Ada 3 garnets"],
        "I'm sending Boris 2 garnets as agreed, thanks!": ["to Boris 2 garnets"],
        "deal, 3 garnets from Ada": ["from Ada 3 garnets"],
        "confirming I get 2 garnets from Cleo": ["from Cleo 2 garnets"],
        "Cleo gives me a token": ["from Cleo 1 tokens"],
        "Cleo gets a token from me": ["to Cleo 1 tokens"],
        "swap 2 garnets for Cleo's token": ["to Cleo 2 garnets", "from Cleo 1 tokens"],
        "accept 2 garnets from Cleo for 1 token": ["from Cleo 2 garnets", "to Cleo 1 tokens"],
        "pay Ada 2 garnets. How many do I have left?": ["to Ada 2 garnets"],
    }.items(),
)
def test_loose_terms(text, meant):
    assert terms(text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "2 garnets to Ada if she wins",
        "2 garnets to Ada. She has to vote with me.",
        "send Ada 2 garnets and tell her it's only if she passes",
        "send 2 garnets from Ada",
        "Ada 2 garnets",
        "2 garnets from Ada to Boris",
    ],
)
def test_terms_with_a_condition_or_no_sure_direction_are_refused(text):
    with pytest.raises(Refusal):
        terms(text)


def test_chat_that_may_be_a_move_is_not_dropped():
    text = "Give Ada 2 garnets. I march on the northern fort."
    assert terms(text) == ["to Ada 2 garnets"]
    with pytest.raises(Unsure) as unsure:
        terms(text, amid_chat=False)
    assert unsure.value.plain == "give Ada 2 garnets"


def test_a_sum_to_a_player_stays_a_move_in_a_match():
    season = Dealer("season")
    season.open_season(PLAYERS, {"bank": 50}, at=START)
    match = Dealer.new("match", "human-auction", season=season, at=START)
    assert match.submit("Ada", "5m to Boris", at=SOON).reading == "Boris 5m"


def test_a_scaled_sum_belongs_to_the_one_holding_in_that_unit():
    assert terms("pay Ada 3m", units={"garnets": 1, "tokens": 10**6}) == ["to Ada 3000000 tokens"]
    for units in ({}, {"garnets": 1, "tokens": 1000}, dict.fromkeys(HOLDINGS, 10**6)):
        with pytest.raises(Refusal):
            terms("pay Ada 3m", units=units)


def test_what_the_sender_has_is_no_second_payment():
    with pytest.raises(Refusal):
        read_terms("give Ada 2 of my 5 garnets", Names(map(Seat, PLAYERS)), ["garnets"])
