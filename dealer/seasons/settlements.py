"""Settlements: bring a finished match's result into its season, and keep it up to date.

A match may be corrected or reopened after it is settled. Its settlement is then stale until it is
settled again.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from math import inf
from pathlib import Path

from dealer import remedies
from dealer.engine.changed_holdings import holdings_changed_by, out_of_order
from dealer.engine.contest import Number
from dealer.engine.game import as_game
from dealer.engine.history import History
from dealer.errors import DealerError, Refusal
from dealer.ledger.entries import Entry, Lent, Sent, Settled, Voided
from dealer.ledger.identity import places_of
from dealer.messages.outbox import unaware_of_settlements, untold_readers
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.remedies import Remark
from dealer.seasons import links
from dealer.seasons.season_rules import Match, season_in
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import LoadedLedger

_HELD_BACK = "Messages that rest on its old result are held back until it is settled again."
_FINEST = Decimal("0.000001")


# Settling


def settlement(store: LedgerStore, match: LoadedLedger, file: Path, at: datetime) -> Settled:
    """Return the entry that settles a finished match, or refuse if it can't be settled here.

    It stores each player's whole gain or loss, whatever was settled before. Replay works out the
    difference.
    """
    season = season_in(store)
    history = match.history
    game = history.replay.game
    match.refuse_if_players_copy()
    try:
        key = links.match_key(store.history, history)
    except Refusal as refusal:
        raise Refusal(
            f"{file} has nothing to settle here. {refusal.cause}", remedies.OPEN_SEASON
        ) from None
    _refuse_if_called_off(store, key, file)
    if not game.over:
        raise Refusal(f"{file} is not over yet. Play it out, or finish it, and then settle.")
    members = links.members_of(store.history, history)
    for seat in map(Seat, history.opening.players):
        if members.get(seat) not in season.seats:
            raise Refusal(f"{seat} played in {file}, but is not in the season. Add them again.")

    def in_season(seats: Sequence[Seat]) -> tuple[str, ...]:
        return tuple(str(members[seat]) for seat in seats if seat in members)

    entry = Settled(
        at=at,
        match=links.relative_path(file, store.file.path),
        title=game.title,
        own_title=game.settings.title,
        opening=key,
        last=next(each.hash for each in reversed(history.entries) if each.pin or each.result),
        gains={str(member): _gains(history, seat) for seat, member in members.items()},
        winners=in_season(game.winners),
        at_risk=in_season(
            [seat for seat in as_game(game).facing_elimination() if seat not in game.winners]
        ),
    )
    _refuse_if_out_of_date(store, entry, history, file)
    entry.untold = untold_readers(store.history, entry)
    return entry


def _refuse_if_called_off(store: LedgerStore, key: str, file: Path) -> None:
    """Refuse a match whose loan is void, since the season may have spent those coins again."""
    history = store.history
    for loan in history.entries if key not in season_in(store).matches else ():
        if isinstance(loan, Lent) and loan.opening == key and loan.seq in history.voided:
            voiding = history.voided[loan.seq]
            raise Refusal(
                f"Entry {voiding} called {file.stem} off, and took back what it had borrowed.",
                remedies.VOID_ENTRY.about(entry=voiding),
            )


def is_posted(store: LedgerStore, new: Settled) -> bool:
    """Return whether the season's latest settlement of the match already has this outcome."""
    match = season_in(store).matches.get(new.opening)
    old = match and match.settlement
    return bool(old and old.outcome == new.outcome)


def _gains(match: History, seat: Seat) -> dict[str, Decimal]:
    """Return by account what a seat pays back, less what it borrowed: 10 in and 7 out is -3.

    An account that the game carries but the season did not lend was the match's own, and is left
    out. A prize in any other account counts in full.
    """
    game = match.replay.match
    borrowed = match.opening.borrowed or {}
    paid_back = game.paid_back(seat)
    gains = {}
    for account in {**dict.fromkeys(borrowed), **paid_back}:
        if account in borrowed or account not in game.carried():
            lent = borrowed.get(account, {}).get(seat, Decimal(0))
            gain = paid_back.get(account, lent) - lent
            gains[account] = Decimal(f"{Decimal(gain).quantize(_FINEST).normalize():f}")
    return gains


def _refuse_if_out_of_date(store: LedgerStore, new: Settled, match: History, file: Path) -> None:
    """Refuse to settle from a copy of the match that lacks the result which was last settled.

    An old copy must not undo a correction that has been settled.
    """
    known = season_in(store).matches.get(new.opening)
    earlier = known.settlement if known else None
    if earlier is None or is_posted(store, new):
        return
    hashes = {*places_of(match.entries), *(h for entry in match.entries for h in entry.origins)}
    if earlier.last not in hashes:
        raise Refusal(
            f"Entry {earlier.seq} settled this match from {earlier.match}, which had results that "
            f"{file} lacks. If that is a co-host's copy, merge the two.",
            remedies.VOID_ENTRY.about(entry=earlier.seq),
        )


def check_what_followed(season: LedgerStore, new: Settled) -> None:
    """Look at what has used the balances that a new settlement corrects, or pays again.

    Refuse if one was set with `=` or changed by a percentage, since the difference would then be
    the wrong sum to pay. Warn of each running match that borrowed one.
    """
    history = season.history
    matches = season_in(season).matches
    settled = matches.get(new.opening)
    earlier = settled.settlement if settled else None
    paid = earlier.gains if earlier else {}
    changed = {
        (seat, account)
        for seat, gains in new.gains.items()
        for account, gain in gains.items()
        if gain != paid.get(seat, {}).get(account, 0)
    }
    for each in history.entries:
        if isinstance(each, Settled) and each.opening == new.opening:
            for entry, account in _built_on(history, each.seq, changed):
                raise out_of_order(entry, account)
    if earlier is None:
        return
    for step in season.history.replay.steps:
        loan = step.entry
        if isinstance(loan, Lent) and loan.seq > earlier.seq:
            match = matches.get(loan.opening)
            lent = {(seat, account) for seat, own in loan.amounts.items() for account in own}
            if match and match.is_running and lent & changed:
                season.warnings.append(
                    f"{match.name} was opened with the balances from before this correction, and "
                    "plays on with them. If it has not begun, send nothing from it: delete its "
                    "ledger, and open it again."
                )


def _built_on(
    history: History, settlement: int, accounts: Collection[tuple[str | None, str]]
) -> Iterator[tuple[Entry, str]]:
    """Yield each `=` or percentage, with its account, that came while a settlement stood."""
    until = history.voided.get(settlement, inf)
    for entry in (step.entry for step in history.replay.steps):
        for key, order_matters in holdings_changed_by(entry).items():
            if order_matters and key in accounts and settlement < entry.seq < until:
                yield entry, key[1]


# A match that was corrected or reopened after it was settled


def refuse_if_reopened(
    season: LedgerStore, accounts: Collection[tuple[str, str]] | None = None
) -> None:
    """Refuse while a settled match is being played again, since what it borrowed is in play.

    With `accounts`, refuse only if it borrowed from one of those (seat, account) pairs.
    """
    for match, store in _settled(season):
        lent = {(seat, name) for seat, own in match.lent.items() for name in own if own[name]}
        is_in_the_way = accounts is None or not lent.isdisjoint(accounts)
        if is_in_the_way and not store.history.replay.game.over:
            raise Refusal(
                f"{store.file.path.stem} has been reopened since it was settled, so what it "
                "borrowed is in play. Finish it and settle it again first."
            )


def spent_since_settling(match: LedgerStore, seat: Seat, account: str) -> Number:
    """Return how much of what a reopened match paid to a seat is spent or lent since.

    Say Ada ended with 10 garnets, and has given 7 away. Reopened, the match has all 10 again.
    """
    for store, members in links.linked_ledgers(match):
        season = season_in(store)
        known = season.matches.get(links.match_key(store.history, match.history))
        member = members.get(seat)
        if known and known.settlement and member and account in known.lent.get(member, ()):
            paid = known.lent[member][account] + known.settlement.gains[member].get(account, 0)
            may_owe = season.accounts[account].debt == "allowed"
            spent = paid - season.balances[member][account] + season.lent(member).get(account, 0)
            return 0 if may_owe or spent < 0 else spent
    return 0


def warnings_for(store: LedgerStore) -> Iterator[str]:
    """Yield a warning for each stale settlement in a season, or in this match's season."""
    with suppress(DealerError):
        path = None if store.history.opening.is_season else links.find_season(store)
        if path or store.history.opening.is_season:
            season = store.beside(path) if path else store
            yield from (warning for _, warning in _out_of_date(season))


def held_back_from(season: LedgerStore) -> dict[str | None, int]:
    """Return the entry from which on each reader's messages rest on a stale settlement.

    A reader who has not seen that settlement gets neither it nor anything after it, since later
    messages show balances that include it. None stands for the public.
    """
    history = season.history
    unaware = list(unaware_of_settlements(history))
    held_from: dict[str | None, int] = {}
    for stale, warning in _out_of_date(season) if unaware else ():
        for entry, reader in unaware:
            if entry.seq == stale.seq:
                name = history.replay.roster.name(reader) if isinstance(reader, Seat) else None
                held_from[name] = min(entry.seq, held_from.get(name, entry.seq))
                season.warnings += [warning, _HELD_BACK]
    return held_from


def held_back_refusal(season: LedgerStore) -> Refusal:
    """Return the refusal to show an out-of-date settlement to someone who has not seen it."""
    _, warning = next(_out_of_date(season))
    cause = getattr(warning, "cause", warning)
    return Refusal(
        f"{cause} This would show its old result, which has not been sent.",
        *getattr(warning, "remedies", ()),
    )


def take_back_if_unsent(match: LedgerStore, at: datetime) -> Iterator[str]:
    """Void a reopened match's settlement if nobody has been sent it, so that nobody ever is.

    If an `=` or a percentage has been built on it, it stays, and its messages are held back.
    """
    for season, _ in links.linked_ledgers(match):
        with suppress(DealerError), season.transaction() as history:
            key = links.match_key(history, match.history)
            played = (step.entry for step in history.replay.steps)
            own = [each for each in played if isinstance(each, Settled) and each.opening == key]
            seqs = [each.seq for each in own]
            paid = {account for each in own for account in holdings_changed_by(each)}
            records = (each for each in history.entries if isinstance(each, Sent))
            is_unsent = seqs and all(record.entry < seqs[0] for record in records)
            if is_unsent and not any(_built_on(history, seqs[0], paid)):
                reason = "Its match has been reopened."
                season.add(Voided(at=at, entry=seqs[-1], reason=reason, also_void=tuple(seqs[:-1])))
                yield f"Its settlement in {season.file.path.stem} had not been sent, and is void."


def _settled(season: LedgerStore) -> Iterator[tuple[Match, LedgerStore]]:
    """Yield each settled match with its ledger, unless that is a copy from before it ended."""
    if any(match.settlement for match in season_in(season).matches.values()):
        for match, store in links.matches_of(season):
            if match.settlement and match.settlement.last in places_of(store.history.entries):
                yield match, store


def _out_of_date(season: LedgerStore) -> Iterator[tuple[Settled, str]]:
    """Yield each settlement that no longer has its match's result, with a warning."""
    for match, store in _settled(season):
        path = store.file.path
        assert match.settlement is not None
        if not store.history.replay.game.over:
            cause = f"{path.stem} has been reopened, but the season still has its old result."
            yield match.settlement, cause
            continue
        with suppress(Refusal):
            if not is_posted(season, settlement(season, store.loaded, path, now())):
                settle = remedies.SETTLE_AGAIN.about(season=season.file.path, match=path)
                cause = f"{path.stem} has been corrected since it was settled."
                yield match.settlement, Remark(cause, settle)
