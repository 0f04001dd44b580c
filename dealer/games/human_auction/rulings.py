"""What the dealer can do by hand: adjust a player's holdings, or remove a player."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from dealer.games.human_auction import bidding, notices
from dealer.games.human_auction import facts as say
from dealer.games.human_auction.bid_lists import legal_bids
from dealer.games.human_auction.moves import BidList
from dealer.games.human_auction.state import HumanAuctionState, Player
from dealer.kit import Number, Prompt, Refusal, Seat

_CERTIFICATE_OF = "certificate of "  # Ledgers store a holding's name, so this is fixed.


def holdings_of(player: Player, seats: Sequence[Seat]) -> dict[str, Number]:
    """Return what an adjustment can change. Each Certificate is a holding of 0 or 1."""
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
    """Refuse new values that the rules can't hold, or that would remove or restore a player."""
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
        if target := _certificate_target(holding):
            _admit_certificate(seat, player, target, value)


def _admit_certificate(seat: Seat, player: Player, target: Seat, count: Number) -> None:
    if target == seat:
        raise Refusal("Nobody can hold their own Certificate. Name another player's.")
    if count not in (0, 1):
        has = "already has" if target in player.certificates else "does not have"
        raise Refusal(f"{seat} {has} {target}'s Certificate, and may hold only 0 or 1 of it.")


def set_holdings(player: Player, values: Mapping[str, Number]) -> None:
    """Set a player's holdings, named as in `holdings_of`."""
    for holding, value in values.items():
        target = _certificate_target(holding)
        if target is None:
            setattr(player, holding, value)
        elif value > 0:
            player.certificates.add(target)
        else:
            player.certificates.discard(target)


def _certificate_target(holding: str) -> Seat | None:
    """Return whose Certificate a holding is, or None for any other holding."""
    is_certificate = holding.startswith(_CERTIFICATE_OF)
    return Seat(holding.removeprefix(_CERTIFICATE_OF)) if is_certificate else None


def remove(game: HumanAuctionState, seat: Seat) -> None:
    """Take a player out of the game, and bring the open round into line."""
    requests = {other: notices.request_to(game, other) for other in game.living}
    bidders = _bidders_on(game, seat)
    game.out.add(seat)
    game.removed_at[seat] = game.now[0]
    game.moves.pop(seat, None)
    game.tell(seat, say.Removed(), "Leaving the game")
    if not game.living:
        game.finish()
    elif game.phase == "bidding" and len(game.living) < 2:
        _abandon_round(game)
    elif game.phase == "bidding":
        _waive_if_one_pool_remains(game)
        _strike_from_lists(game, seat, bidders)
        _repeat_changed_requests(game, requests)


def spare_if_sent_before_a_removal(game: HumanAuctionState, seat: Seat, move: BidList) -> None:
    """Treat a list that is logged after a removal, but was sent before it, as cut short by it."""
    listed = {bid.target for bid in move.bids} - {game.wins.get(seat)}
    if any(game.now[0] < at for target, at in game.removed_at.items() if target in listed):
        game.cut_short.add(seat)


def _bidders_on(game: HumanAuctionState, target: Seat) -> list[Seat]:
    return [
        seat
        for seat, move in game.moves.items()
        if isinstance(move, BidList) and target in legal_bids(game, seat, move)
    ]


def _abandon_round(game: HumanAuctionState) -> None:
    """Drop the lists that were sent, and go straight to the buying period."""
    game.moves = {}
    game.sent = {}
    game.phase = "buying"
    if game.waiver:
        bidding.announce_pool_sizes(game)  # The last post said that the test was waived.
    game.prompt()


def _waive_if_one_pool_remains(game: HumanAuctionState) -> None:
    if not game.waiver and bidding.earns_waiver(game):
        game.waiver = True
        bidding.announce_pool_sizes(game)


def _strike_from_lists(game: HumanAuctionState, target: Seat, bidders: Sequence[Seat]) -> None:
    game.cut_short.update(bidders)
    for seat in bidders:
        game.tell(seat, say.NameRemoved(target), "Leaving the game")


def _repeat_changed_requests(game: HumanAuctionState, before: Mapping[Seat, Prompt]) -> None:
    for seat in game.living:
        if notices.request_to(game, seat) != before[seat]:
            notices.ask_for_list(game, seat)
