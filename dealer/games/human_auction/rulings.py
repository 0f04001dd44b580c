"""What the dealer can do by hand: adjust a player's holdings, or remove a player."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from dealer.games.human_auction import bidding, news
from dealer.games.human_auction import facts as say
from dealer.games.human_auction.bid_lists import legal_bids
from dealer.games.human_auction.moves import BidList
from dealer.games.human_auction.state import Player, Table
from dealer.kit import Number, Prompt, Refusal, Seat

_CERTIFICATE_OF = "certificate of "  # Ledgers store a holding's name, so this is fixed.


def holdings_of(player: Player, seats: Sequence[Seat]) -> dict[str, Number]:
    return {
        "points": player.points,
        "cash": player.cash,
        "bank": player.bank,
        "inactivity": player.inactivity,
        **{_CERTIFICATE_OF + seat: int(seat in player.certificates) for seat in seats},
    }


def admit_holdings(
    seat: Seat, player: Player, values: Mapping[str, Number], inactivity_limit: int
) -> None:
    if values.get("points", 0) % Decimal("0.1"):
        raise Refusal("Points go in tenths. Round the change to one decimal place.")
    if values.get("bank", 0) < 0 or values.get("inactivity", 0) < 0:
        raise Refusal("Neither a bank account nor inactivity can go below 0.")
    inactivity = values.get("inactivity", player.inactivity)
    if (inactivity >= inactivity_limit) != (player.inactivity >= inactivity_limit):
        raise Refusal(
            "An adjustment can't remove a player or bring one back. "
            "Amend the round in question instead."
        )
    for holding, value in values.items():
        if target := _certified(holding):
            _admit_certificate(seat, player, target, value)


def _admit_certificate(seat: Seat, player: Player, target: Seat, count: Number) -> None:
    if target == seat:
        raise Refusal("Nobody can hold their own Certificate. Name another player's.")
    if count not in (0, 1):
        has = "already has" if target in player.certificates else "does not have"
        raise Refusal(f"{seat} {has} {target}'s Certificate, and may hold only 0 or 1 of it.")


def set_holdings(player: Player, values: Mapping[str, Number]) -> None:
    for holding, value in values.items():
        target = _certified(holding)
        if target is None:
            setattr(player, holding, value)
        elif value > 0:
            player.certificates.add(target)
        else:
            player.certificates.discard(target)


def _certified(holding: str) -> Seat | None:
    """Whose Certificate a holding is, if it is one."""
    is_certificate = holding.startswith(_CERTIFICATE_OF)
    return Seat(holding.removeprefix(_CERTIFICATE_OF)) if is_certificate else None


def remove(table: Table, seat: Seat) -> None:
    requests = {other: news.request_to(table, other) for other in table.living}
    bidders = _bidders_on(table, seat)
    table.out.add(seat)
    table.moves.pop(seat, None)
    table.tell(seat, say.Removed(), "Leaving the game")
    if not table.living:
        table.finish()
    elif table.phase == "bidding" and len(table.living) < 2:
        _abandon_round(table)
    elif table.phase == "bidding":
        _waive_if_one_pool_remains(table)
        _strike_from_lists(table, seat, bidders)
        _repeat_changed_requests(table, requests)


def _bidders_on(table: Table, target: Seat) -> list[Seat]:
    return [
        seat
        for seat, move in table.moves.items()
        if isinstance(move, BidList) and target in legal_bids(table, seat, move)
    ]


def _abandon_round(table: Table) -> None:
    table.moves = {}
    table.sent = {}
    table.phase = "buying"
    if table.waiver:
        bidding.announce_sizes(table)  # The last post said that the test was waived.
    table.prompt()


def _waive_if_one_pool_remains(table: Table) -> None:
    if not table.waiver and bidding.earn_waiver(table):
        table.waiver = True
        bidding.announce_sizes(table)


def _strike_from_lists(table: Table, target: Seat, bidders: Sequence[Seat]) -> None:
    table.cut_short.update(bidders)
    for seat in bidders:
        table.tell(seat, say.NameRemoved(target), "Leaving the game")


def _repeat_changed_requests(table: Table, before: Mapping[Seat, Prompt]) -> None:
    for seat in table.living:
        if news.request_to(table, seat) != before[seat]:
            news.ask_for_list(table, seat)
