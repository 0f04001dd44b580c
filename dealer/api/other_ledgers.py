"""Reach the other ledgers of a season: where one message belongs, and which ledgers there are.

The season's code is imported only when it is needed, since most games are in none.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dealer.engine.history import History
from dealer.english import list_of
from dealer.errors import Refusal, excerpt
from dealer.ledger.entries import Held, Submitted
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.reader.contracts import is_about_a_contract
from dealer.reader.transfers import cancels_an_offer
from dealer.store.ledger_store import LedgerStore

if TYPE_CHECKING:
    from dealer.seasons.links import SeasonLedgers


class Route(NamedTuple):
    """The ledger for a message, and its sender's name there. A `doubt` needs the host's word."""

    store: LedgerStore
    player: str
    doubt: str = ""
    matches: tuple[str, ...] = ()  # The openings of those that it may be for.


def ledgers_with(store: LedgerStore) -> "SeasonLedgers | None":
    """Return the season that a ledger is or belongs to, with its matches, or None."""
    opening = store.history.opening
    if not (opening.is_season or opening.season):
        return None
    from dealer.seasons.links import season_ledgers

    return season_ledgers(store)


def stores_with(store: LedgerStore) -> list[LedgerStore]:
    """Return every ledger of the season that a ledger is or belongs to, or else just that one."""
    ledgers = ledgers_with(store)
    return ledgers.stores if ledgers else [store]


def seat_the_seasons_newcomers(store: LedgerStore) -> None:
    """Make in a running match any substitution of its season's that never reached it."""
    replay = store.history.replay
    if replay.opening.season and not replay.game.over:
        from dealer.seasons.substitutions import follow_season

        store.warnings += follow_season(store, set(replay.game.seats) - replay.removed, now())


def refuse_if_a_match_is_unreadable(store: LedgerStore) -> None:
    """Refuse to share messages out from a season while a running match is damaged, or in doubt."""
    if store.history.opening.is_season:
        from dealer.seasons.links import refuse_if_unreadable

        refuse_if_unreadable(store)


def other_play_since(store: LedgerStore) -> datetime | None:
    """Return when the oldest other match that is still running in this season opened, if any."""
    ledgers = ledgers_with(store)
    others = (
        each.store.history
        for each in (ledgers.matches if ledgers else [])
        if each.store is not store
    )
    return min((each.opening.at for each in others if not each.replay.game.over), default=None)


def route_of(store: LedgerStore, message: Submitted, into: str | None = None) -> Route:
    """Return where a message that the host has given to one ledger belongs.

    `into` is the name of the ledger that the host says it is for.
    """
    from dealer.inbox.routing import Destination, Router, has_terms_for

    if into is None:
        refuse_if_a_match_is_unreadable(store)
    ledgers = ledgers_with(store)
    member = ledgers and _member(ledgers, store, message.player)
    named = None if into is None else _among(stores_with(store), into)
    if not (ledgers and member):
        return Route(store, message.player)
    text = message.meaning or message.text
    taker = next((each for each in ledgers.stores if _has_taken(each.history, message)), None)
    own = ledgers.seat_in(store, member) or member
    if named:
        destination = Destination(named)
    elif is_about_a_contract(text) and (message.settles or message.meaning):
        destination = Destination(ledgers.season)  # The dealer has seen that it is all contract.
    elif taker or (
        _is_the_hosts_choice(ledgers, store, message) and has_terms_for(store, own, text)
    ):
        destination = Destination(taker or store)
    else:
        destination = Router(ledgers, store).destination(member, text, message.at)
    there = destination.store
    if there is store:
        return Route(
            store,
            message.player,
            destination.doubt,
            tuple(each.key for each in destination.matches),
        )
    seat = ledgers.seat_in(there, member)
    if seat is None:
        raise Refusal(f"{message.player} does not play in {there.file.path.stem}.")
    keys = tuple(each.key for each in destination.matches)
    return Route(there, there.history.replay.roster.name(seat), destination.doubt, keys)


def _is_the_hosts_choice(ledgers: "SeasonLedgers", store: LedgerStore, message: Submitted) -> bool:
    """Return whether terms stay in the ledger that the host gave them to.

    A player's "cancel my offer" may be for another ledger too, unless the host has reworded it.
    """
    if cancels_an_offer(message.meaning or message.text):
        return message.meaning is not None
    return store is ledgers.season


def _member(ledgers: "SeasonLedgers", store: LedgerStore, name: str) -> Seat | None:
    """Return the seat in the season of a player who has this name in one of its ledgers."""
    with suppress(Refusal):
        seat = store.history.replay.roster.find(name)
        seats = (match.seats for match in ledgers.matches if match.store is store)
        return next((member for own in seats for member in own if own[member] == seat), seat)
    return ledgers.season.history.replay.roster.senders.exactly(name)


def _has_taken(history: History, message: Submitted) -> bool:
    seq = history.sources.get(message.source or "")
    return seq is not None and not isinstance(history.entry(seq), Held)


def linked_stores(store: LedgerStore) -> list[LedgerStore]:
    """Return a season's matches, or a match's season."""
    ledgers = ledgers_with(store)
    if ledgers is None:
        return []
    return (
        [match.store for match in ledgers.matches] if store is ledgers.season else [ledgers.season]
    )


def store_named(store: LedgerStore, name: str) -> LedgerStore:
    """Return the ledger of this name, which is `store` itself or another of its season."""
    return store if name == store.file.path.stem else _among(stores_with(store), name)


def _among(stores: list[LedgerStore], name: str) -> LedgerStore:
    by_name = {store.file.path.stem: store for store in stores}
    wanted = Path(name).stem if name.endswith((".yaml", ".yml")) else name
    if wanted not in by_name:
        raise Refusal(
            f'"{excerpt(name)}" is no ledger of this game. Name {list_of(by_name, "or")}.'
        )
    return by_name[wanted]
