"""Put an adjustment into words, such as "cash down by 5", without giving away a private balance."""

from collections.abc import Collection, Mapping

from dealer.engine.contest import Number
from dealer.engine.facts import EVERYONE, Money, grouped
from dealer.engine.player_view import by_player
from dealer.engine.recaps import standing_facts
from dealer.engine.replay_state import ReplayState
from dealer.engine.transfer_effects import as_number
from dealer.english import with_unit
from dealer.ledger.entries import Adjusted, Change
from dealer.parsing.names import Seat


def for_one_seat(
    state: ReplayState, entry: Adjusted, seat: Seat, values: Mapping[str, Number]
) -> tuple[str, ...]:
    """Describe each of a seat's new `values`. Call it before they are set."""
    before = state.game.adjustable(seat)
    known = _public_holdings(state, seat) if entry.public else values
    set_outright = {change.holding for change in entry.changes if change.to is not None}
    by_a_share = {change.holding for change in entry.changes if change.percent is not None}

    def in_words(name: str) -> str:
        unit = state.game.unit_of(name)
        after = with_unit(_written_like(before[name], values[name]), unit)
        if state.game.is_hidden(name):
            return f"{name}, which stays secret"
        if name in known:
            return f"{name} from {with_unit(grouped(before[name]), unit)} to {after}"
        if name in by_a_share:  # The sum would show what it is a share of.
            return ", then ".join(
                for_anyone(state, each) for each in entry.changes if each.holding == name
            )
        if name in set_outright:
            return f"{name} set to {after}"
        change = values[name] - before[name]
        size = with_unit(_written_like(before[name], max(change, -change)), unit)
        return f"{name} {'down' if change < 0 else 'up'} by {size}"

    return tuple(map(in_words, values))


def for_anyone(state: ReplayState, change: Change) -> str:
    """Describe a change in words that are true whatever the balance is."""
    unit = state.game.unit_of(change.holding)
    if change.to is not None:
        return f"{change.holding} set to {with_unit(grouped(as_number(change.to)), unit)}"
    amount = change.by or change.percent or 0
    size = grouped(as_number(max(amount, -amount)))
    size = with_unit(size, unit) if change.percent is None else f"{size}%"
    return f"{change.holding} {'down' if amount < 0 else 'up'} by {size}"


def _public_holdings(state: ReplayState, seat: Seat) -> Collection[str]:
    """Return the names of a seat's holdings that stand in a public table."""
    return by_player(standing_facts(state.steps).fields(EVERYONE)).get(seat, {})


def _written_like(model: Number, value: Number) -> str:
    """Return a number as text, in the style of money if `model` is `Money`."""
    return grouped(as_number(value) if isinstance(model, Money) else value)
