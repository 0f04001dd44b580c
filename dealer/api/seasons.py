"""Open a season, settle its matches, and look at its accounts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from dealer.api.session import Location, OtherLedger, Outcome, Session, When
from dealer.catalogue.game_settings import Setup
from dealer.engine.changed_holdings import refuse_if_out_of_order
from dealer.engine.facts import EVERYONE
from dealer.engine.roster import check_names
from dealer.engine.step import Step
from dealer.errors import Misuse, Refusal, excerpt
from dealer.ledger import entries
from dealer.messages.compose import Composer, Message
from dealer.parsing.names import Seat
from dealer.parsing.text import Upload
from dealer.parsing.times import now
from dealer.store.opening import opening_entry, tidy_players

if TYPE_CHECKING:
    from dealer.api.season_board import Board, Fixture, Progress
    from dealer.seasons.season_rules import Season


class Settlement(NamedTuple):
    """What settling a match did. `outcome` is None if it had all been posted already."""

    outcome: Outcome | None
    winners: list[str]
    at_risk: list[str]


def starting_balances(accounts: str) -> dict[str, str]:
    """Return each account's start, from a text such as "garnets=1, bank=0"."""
    starts = {}
    # A comma before a digit is part of a number.
    for each in filter(str.strip, re.split(r",(?!\d)", accounts)):
        name, _, start = each.partition("=")
        if name.strip().lower() in starts:
            raise Misuse(f"The accounts name {excerpt(name)} twice. Keep one.")
        starts[name.strip().lower()] = start or "0"
    return starts


def checked_account(name: str, start: str) -> str:
    """Check a new account's name and starting balance, and return the name as it will be stored.

    A refusal's `field` is "name" or "start", so that a form can point to the one at fault.
    """
    from dealer.seasons.roster_tables import account_name
    from dealer.seasons.rosters import check_account

    check_account(name, start)
    return account_name(name)


def new_account(at: datetime, written: str, *, public: bool, debt: bool) -> entries.AccountOpened:
    """Return the entry that opens the account in a text such as "tokens=2"."""
    from dealer.seasons.rosters import Roster, account_settings
    from dealer.seasons.settings import Account

    name, _, start = (part.strip() for part in written.partition("="))
    try:
        name = checked_account(name, start or "0")
    except Refusal as refusal:
        raise refusal.concerning("account") from None
    settings = account_settings({name: start or "0"}, Roster(), [name] * public, [name] * debt)
    rules = Account.model_validate(settings["accounts"][name])
    return entries.AccountOpened(at=at, name=name, **rules.model_dump())


def open_season(
    session: Session,
    players: Sequence[str] = (),
    accounts: Mapping[str, object] | None = None,
    *,
    public: Iterable[str] = (),
    debt: Iterable[str] = (),
    roster: Location | Upload | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    setup: Setup | None = None,
    at: When = None,
) -> Outcome:
    """Write a season's opening entry.

    `accounts` gives each one's starting balance. `roster` is a CSV file or a workbook of players
    and balances, and `sheet` names one of a workbook's sheets.
    """
    from dealer.parsing.workbooks import refuse_unused_choices
    from dealer.seasons.rosters import Roster, account_settings, read_roster
    from dealer.seasons.season_rules import season_listing

    store = session.store
    listing = season_listing()
    if roster is None:
        refuse_unused_choices([], sheet, encoding)
        listed = Roster()
    else:
        file = roster if isinstance(roster, Upload) else Path(roster)
        listed = read_roster(file, encoding, sheet, accounts or ())
    names = tidy_players(listing, [*listed.players, *players])
    check_names([*names, *listed.aliases])
    setup = setup or Setup()
    own = account_settings(accounts or {}, listed, public, debt)
    settings = replace(setup, inherited=own).settings(listing, names)
    opened = session.opening_time(at, settings)
    opening = opening_entry(listing, names, settings, opened, None)
    opening.aliases = listed.aliases or None
    opening.zones = listed.zones or None
    with store.creating(listing, opening, dry_run=session.dry_run) as history:
        outcome = session.outcome([history.replay.steps[0]])
    store.warnings += listed.warnings
    return outcome


def settle_match(session: Session, match: OtherLedger, *, at: When = None) -> Settlement:
    """Post a finished match's gains and losses, or what a correction has changed of them."""
    from dealer.inbox.repeated_payments import refuse_if_paid_in_two_ledgers
    from dealer.seasons import settlements, substitutions

    with session.transaction() as history, match.session.store.reading() as loaded:
        loaded.refuse_if_results_differ()
        entry = settlements.settlement(session.store, loaded, match.session.path, session.time(at))
        steps = list(substitutions.catch_up_with(session.store, loaded.history, entry.at))
        if not settlements.is_posted(session.store, entry):
            settlements.check_what_followed(session.store, entry)
            steps.append(session.store.add(entry))
            # Only now does the season know of a match that a co-host opened.
            refuse_if_paid_in_two_ledgers(session.store, match.session.path.stem)
            ended = next(each for each in loaded.entries if each.hash == entry.last)
            refuse_if_out_of_order(history, entry, ended.at)
        outcome = replace(session.outcome(steps), seq=steps[-1].entry.seq) if steps else None
        _warn_of_debts(session, entry)
        name = history.replay.roster.name
        winners = [name(Seat(seat)) for seat in entry.winners]
        return Settlement(outcome, winners, [name(Seat(seat)) for seat in entry.at_risk])


def _warn_of_debts(session: Session, settlement: entries.Settled) -> None:
    replay = session.store.history.replay
    for seat in map(Seat, settlement.gains):
        if owing := [name for name, held in replay.game.adjustable(seat).items() if held < 0]:
            name = replay.roster.name(seat)
            session.store.warnings.append(f"{name} is in debt: {', '.join(owing)}.")


def statements(session: Session, *, private: bool = True) -> list[Message]:
    """Return the standings to post, then each player's own statement. Nothing is logged."""
    with session.reading() as history:
        season = season_rules(session)
        replay = history.replay
        session.refuse_if_held_back(*map(replay.roster.name, season.seats if private else ()))
        composer = Composer(replay, session.format)
        blank = Step(entries.Entry(at=now()), 1, "", [], replay.roster.holders)
        messages = composer.message(blank, EVERYONE, [season.standings()])
        for seat in season.seats if private else ():
            messages += composer.message(blank, seat, [season.statement(seat)])
        return messages


def season_board(session: Session, *, private: bool = False) -> "Board":
    """Return what the desk shows of a season. Private balances come only with `private`."""
    from dealer.api.season_board import board_of

    with session.reading():
        return board_of(session.store, private=private)


def progress_of(session: Session, fixture: "Fixture", match: OtherLedger) -> "Progress":
    """Return how far one of this season's matches has got."""
    from dealer.api.season_board import progress_of

    with session.store.reading(), match.session.store.reading():
        return progress_of(fixture, session.store, match.session.store)


def inherited_settings(session: Session) -> dict[str, Any]:
    """Return the settings that a season passes on to its matches."""
    from dealer.seasons.loans import inherited_settings

    with session.store.reading():
        return inherited_settings(session.store)


def is_season(session: Session) -> bool:
    """Return whether the ledger is a season's."""
    with session.store.reading() as loaded:
        return loaded.opening.is_season


def unsettled_matches(session: Session) -> list[str]:
    """Return the names of the season's matches that have not been settled."""
    with session.store.reading():
        return [each.name for each in season_rules(session).matches.values() if each.is_running]


def check_is_season(session: Session) -> None:
    """Refuse unless the ledger is a season's."""
    with session.store.reading():
        season_rules(session)


def is_in_a_season(session: Session) -> bool:
    """Return whether the ledger is a match that was opened from a season."""
    with session.store.reading() as loaded:
        return loaded.opening.season is not None


def is_season_of(session: Session, match: OtherLedger) -> bool:
    """Return whether this season opened that match."""
    with session.store.reading() as own, match.session.store.reading() as its:
        loans = (entry.opening for entry in own.entries if isinstance(entry, entries.Lent))
        is_lent_to = not set(loans).isdisjoint(its.opening.identities)
        return is_lent_to or its.opening.season in own.opening.identities


def season_rules(session: Session) -> "Season":
    """Return the season that the ledger keeps, or refuse if it is a match."""
    from dealer.seasons.season_rules import season_in

    return season_in(session.store)
