"""The facts that Numfield tells, with their wording."""

from typing import NamedTuple

from dealer.kit import Fact, Prompt, Seat, Standing


class Terms(Fact):
    says = (
        "Each round the bets and a bonus of {bonus} are shared out, "
        "and the more bettors you match or beat, the larger your share.\n"
        "{aggressive}This is the aggressive variant: your own bet earns you no part.\n"
        "The game lasts at most {rounds:round}."
    )
    bonus: int
    aggressive: bool
    rounds: int | None


class StartingPoints(Standing):
    says = "Everyone starts with {start:point}."
    start: int
    points: dict[Seat, int]


class Share(NamedTuple):
    player: Seat
    bet: int
    parts: int
    paid: int
    net: int
    points: int


class Shares(Standing):
    outdates = (StartingPoints,)
    says = (
        "# Round {round} results\n"
        "The pot was **{pot}**: {staked} in bets, a bonus of {bonus} and {carried_in} carried "
        "over. It was cut into {all_parts:part}.\n\n{players}\n\n"
        "Carried to the next pot: {carry}.\nExtinct: **{extinct}**."
    )
    round: int
    pot: int
    staked: int
    bonus: int
    carried_in: int
    all_parts: int
    players: tuple[Share, ...]
    carry: int
    extinct: tuple[Seat, ...]


class BettingOpen(Prompt):
    says = (
        "**Round {round} is open.** PM me `pass`, or a bet from 1 to {most} that you can afford, "
        "like `bet 1`."
    )
    round: int
    most: int


class YourPoints(Fact):
    says = "You now have {points:point}.\n{extinct}That makes you extinct."
    extinct: bool
    points: int


class Stalled(Fact):
    says = "Nobody's points have changed for {rounds:round}, so the game stops."
    rounds: int


class Placing(NamedTuple):
    rank: int | None
    player: Seat
    points: int


class FinalResults(Standing):
    outdates = (StartingPoints,)
    says = "# Final standings\n\n{players}"
    players: tuple[Placing, ...]
