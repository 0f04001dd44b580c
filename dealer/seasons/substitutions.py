"""Substitutions: keep the same person in a seat in a season and in its running matches.

Each ledger is written by itself. If one is missed, as after a crash, a match catches up when it is
next played, and a season when the match is settled.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import chain

from dealer import remedies
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import DealerError, Refusal
from dealer.ledger.entries import FromPlayer, Substituted, Voided
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.remedies import Remark
from dealer.reports.warnings import (
    warnings_about_notes,
    warnings_about_orders,
    warnings_about_strikes,
)
from dealer.seasons import links
from dealer.store.ledger_store import LedgerStore

Handovers = Mapping[Seat, tuple[str, str]]  # Each seat's holder before, and after.

_GONE_BACK = "The seat has gone back."


def share_handovers(
    store: LedgerStore, before: Mapping[Seat, str], *, dry_run: bool
) -> Iterator[str]:
    """Check that a ledger's changes of holder, since `before`, can be made in its linked ledgers.

    Return the lines on each. The changes are made as those lines are read.
    """
    after = store.history.replay.roster.holders
    names = {seat: (before.get(seat, seat), after.get(seat, seat)) for seat in {**before, **after}}
    handovers = {seat: (str(old), str(new)) for seat, (old, new) in names.items() if old != new}
    ledgers = links.season_ledgers(store)
    links.refuse_if_unreadable(ledgers.season if ledgers else store)
    _refuse_if_undone_too_late(store, handovers)
    last = store.history.entries[-1]
    clears = isinstance(last, Substituted) and last.clears_strikes
    running = _pass_on(store, handovers, last.at, dry_run=dry_run, clears_strikes=clears)
    undone = {} if isinstance(last, Substituted) else handovers
    return chain(running, _take_back_in_finished_matches(store, undone, last.at, dry_run=dry_run))


def refuse_if_a_member(match: LedgerStore, seat: Seat, newcomer: str) -> None:
    """Refuse a newcomer who has another seat in the season, since the result goes to this one."""
    links.refuse_if_unreadable(match)
    for season, members in links.linked_ledgers(match):
        roster = season.history.replay.roster
        taken = roster.mentions.exactly(newcomer)
        if taken is not None and taken != members.get(seat):
            raise Refusal(
                f"{newcomer} has a seat of their own in the season, and a substitute takes over "
                f'the leaver\'s accounts too. Give them another name for it, like "{newcomer} II".'
            )


def _refuse_if_undone_too_late(store: LedgerStore, handovers: Handovers) -> None:
    """Refuse to take a substitution back once its newcomer has a part in a linked ledger.

    The seat's first player would be shown those messages, and be bound by those moves.
    """
    replaced = {getattr(step.entry, "player", None) for step in store.history.replay.handovers}
    newcomers = {old for old, _ in handovers.values() if old not in replaced}
    ledgers = links.season_ledgers(store) if newcomers else None
    for other in (each for each in (ledgers.stores if ledgers else []) if each is not store):
        replay = other.history.replay
        for step in () if replay.game.over else replay.steps:  # One that is over keeps its names.
            entry = step.entry
            names = [step.player] if isinstance(entry, FromPlayer) else []
            names += map(step.name, step.parties)
            for name in newcomers.intersection(names):
                raise Refusal(
                    f"{name} has a part in entry {entry.seq} of {other.file.path.stem}, which "
                    "would pass to the seat's first player. Void that entry first, or substitute "
                    "them back."
                )


def _pass_on(
    store: LedgerStore, handovers: Handovers, at: datetime, *, dry_run: bool, clears_strikes: bool
) -> Iterator[str]:
    """Make the same handovers in each linked ledger, and yield a line on each.

    They spread onwards, from a match to its season and from there to the other matches.
    """
    for other, seats in links.linked_ledgers(store) if handovers else ():
        theirs = {seats[seat]: names for seat, names in handovers.items() if seat in seats}
        made = {}
        for seat, (old, new) in theirs.items():
            path = other.file.path
            try:
                handover = Substituted(at=at, player=old, by=new, clears_strikes=clears_strikes)
                if _hand_over(other, seat, handover, dry_run=dry_run):
                    made[seat] = old, new
                    cause = f"{new} takes over from {old} in {path.stem} too."
                    yield Remark(cause, remedies.SEND_THERE.about(ledger=path))
                if handover.seat:  # It has none if an earlier one was voided in its place.
                    yield from warnings_about_orders(handover, other.history.replay)
                    yield from warnings_about_strikes(handover, other.history.replay)
                    yield from warnings_about_notes(handover, other.history.replay)
            except DealerError as error:
                yield f"{old} keeps their seat in {path.stem}. {error.cause}"
        if not dry_run:
            yield from _pass_on(other, made, at, dry_run=False, clears_strikes=clears_strikes)


def _take_back_in_finished_matches(
    store: LedgerStore, handovers: Handovers, at: datetime, *, dry_run: bool
) -> Iterator[str]:
    """Void a substitution that has been undone, in each match that it reached and that is over.

    Otherwise the newcomer would be sent the seat's last messages. If they have played there, the
    match keeps its names.
    """
    ledgers = links.season_ledgers(store)
    for match in ledgers.matches if ledgers else ():
        is_over = match.store is not store and match.replay.game.over
        for step in list(match.replay.handovers) if is_over else ():
            entry = step.entry
            if isinstance(entry, Substituted) and (entry.by, entry.player) in handovers.values():
                with suppress(Refusal), match.store.transaction(dry_run=dry_run):
                    match.store.add(Voided(at=at, entry=entry.seq, reason=_GONE_BACK))
                    yield f"{entry.player} has their seat back in {match.name} too."


def _hand_over(store: LedgerStore, seat: Seat, handover: Substituted, *, dry_run: bool) -> bool:
    """Log a handover, and return True. Return False if its leaver does not hold the seat."""
    with store.transaction(dry_run=dry_run) as history:
        if history.replay.roster.name(seat) != handover.player:
            return False
        earlier = [step.entry for step in history.replay.handovers if step.seat == seat]
        last = earlier[-1] if earlier else None
        # Voiding gives the first player back their aliases, which a substitution would not.
        if (
            isinstance(last, Substituted)
            and last.player == handover.by
            and _is_unseen(history, last)
        ):
            with suppress(Refusal):
                store.add(Voided(at=handover.at, entry=last.seq, reason=_GONE_BACK))
                return True
        store.add(handover)
        return True


def _is_unseen(history: History, handover: Substituted) -> bool:
    """Return whether the seat was told nothing since, so its first player needs no catch-up."""
    later = (step for step in history.replay.steps if step.entry.seq > handover.seq)
    return not any(handover.seat in step.audiences() for step in later)


def follow_season(match: LedgerStore, seats: Iterable[Seat], at: datetime) -> Iterator[str]:
    """Hand over each seat that is back in play, if it changed hands in the season meanwhile."""
    for season, members in links.linked_ledgers(match):
        yield from _follow(
            match, season.history, {s: members[s] for s in members.keys() & seats}, at
        )


def restore_lost_substitutions(match: LedgerStore) -> Iterator[str]:
    """Seat the season's newcomers in a match that is being recovered, and may have lost them."""
    replay = match.history.replay
    with suppress(DealerError):
        if not replay.game.over and (path := links.find_season(match)):
            season = match.beside(path).history
            members = links.members_of(season, match.history)
            seated = {seat: members[seat] for seat in members.keys() - replay.removed}
            yield from (f"Check: {note}" for note in _follow(match, season, seated, now()))


def _follow(
    match: LedgerStore, season: History, members: Mapping[Seat, Seat], at: datetime
) -> Iterator[str]:
    leavers = {getattr(step.entry, "player", None) for step in season.replay.handovers}
    for seat in sorted(members):
        old = match.history.replay.roster.name(seat)
        new = season.replay.roster.name(members[seat])
        if old != new and old in leavers:
            try:
                match.add(Substituted(at=at, player=old, by=new))
                yield f"{new} has taken over from {old} in the season, so does here too."
            except Refusal as refusal:
                yield f"{new} can't take over from {old} here. {refusal.cause}"


def bring_matches_into_line(season: LedgerStore, at: datetime) -> Iterator[str]:
    """Seat the season's newcomers in any match that a merge or a correction has just linked."""
    for match, seats in links.linked_ledgers(season):
        name = match.file.path.stem
        try:
            with match.transaction() as history:
                seated = set(seats.values()) - history.replay.removed
                notes = list(follow_season(match, seated, at))
        except DealerError as error:
            notes = [f"Its seats can't be checked against the season's. {error.cause}"]
        yield from (f"In {name}: {note}" for note in notes)


def catch_up_with(season: LedgerStore, match: History, at: datetime) -> Iterator[Step]:
    """Before a match is settled, log in its season each substitution that never reached it."""
    history = season.history
    members = links.members_of(history, match)
    own = [each for each in history.entries if isinstance(each, Substituted)]
    logged = {(each.seat, each.by) for each in own}
    # To void one in the season may have been passed on to the match as a substitution back.
    logged |= {(each.seat, each.player) for each in own if each.seq in history.voided}
    for step in match.replay.handovers:
        handover = step.entry
        member = members.get(step.seat or Seat(""))
        assert isinstance(handover, Substituted)
        if member is None or (member, handover.by) in logged:
            continue
        if history.replay.roster.name(member) == handover.player:
            try:
                yield season.add(Substituted(at=at, player=handover.player, by=handover.by))
            except Refusal as refusal:
                cause = f"{handover.by} can't have {handover.player}'s seat in the season."
                season.warnings.append(
                    f"{cause} {refusal.cause} So {handover.player} gets its result."
                )
