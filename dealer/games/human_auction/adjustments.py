"""What the dealer can change by hand."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from dealer.games.human_auction.player import Player
from dealer.kit import Number, Refusal, Seat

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
