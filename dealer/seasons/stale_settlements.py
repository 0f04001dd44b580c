"""What a season does about a match that is corrected or reopened after it was settled."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from dealer import remedies
from dealer.errors import DealerError, Refusal
from dealer.ledger.entries import Lent, Sent, Settled, Voided
from dealer.ledger.identity import places_of
from dealer.messages.compose import Message
from dealer.messages.outbox import unaware_of_settlements
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.remedies import Remark
from dealer.seasons import lending
from dealer.seasons.accounts import Match
from dealer.store.ledger_store import LedgerStore

_HELD_BACK = "Messages that rest on its old result are held back until it is settled again."


def refuse_if_reopened(
    season: LedgerStore, accounts: Collection[tuple[str, str]] | None = None
) -> None:
    """Refuse while a settled match is being played again with these seats' accounts, or at all."""
    for match, store in _settled(season):
        lent = {(seat, name) for seat, own in match.lent.items() for name in own if own[name]}
        is_in_the_way = accounts is None or not lent.isdisjoint(accounts)
        if is_in_the_way and not store.history.replay.game.over:
            raise Refusal(
                f"{store.file.path.stem} has been reopened since it was settled, so what it "
                "borrowed is in play. Finish it and settle it again first."
            )


def warnings_for(store: LedgerStore) -> Iterator[str]:
    """Name each match of a season, or of this match's season, whose settlement is out of date."""
    with suppress(DealerError):
        path = None if store.history.opening.is_season else lending.find_season(store)
        if path or store.history.opening.is_season:
            season = store.beside(path) if path else store
            yield from (warning for _, warning in _out_of_date(season))


def without_stale(season: LedgerStore, messages: Iterable[Message]) -> Iterator[Message]:
    """Hold back an out-of-date settlement, and all after it, from those who have not seen it."""
    history = season.history
    unaware = list(unaware_of_settlements(history))
    held_from: dict[str | None, int] = {}
    for settlement, warning in _out_of_date(season) if unaware else ():
        for entry, reader in unaware:
            if entry.seq == settlement.seq:
                name = history.replay.roster.name(reader) if isinstance(reader, Seat) else None
                held_from[name] = min(entry.seq, held_from.get(name, entry.seq))
                season.warnings += [warning, _HELD_BACK]
    return (each for each in messages if each.entry < held_from.get(each.to, each.entry + 1))


def warn_of_changed_loans(season: LedgerStore, settlement: Settled) -> None:
    """Warn of each running match that was lent balances which this settlement has put right."""
    rules = lending.season_in(season)
    earlier = (
        rules.matches[settlement.opening].settlement
        if settlement.opening in rules.matches
        else None
    )
    if earlier is None:
        return
    changed = {
        (seat, account)
        for seat, gains in settlement.gains.items()
        for account, gain in gains.items()
        if gain != earlier.gains.get(seat, {}).get(account, 0)
    }
    for step in season.history.replay.steps:
        loan = step.entry
        if isinstance(loan, Lent) and loan.seq > earlier.seq:
            match = rules.matches.get(loan.opening)
            lent = {(seat, account) for seat, own in loan.amounts.items() for account in own}
            if match and match.is_running and lent & changed:
                season.warnings.append(
                    f"{match.name} was opened with the balances from before this correction, and "
                    "plays on with them. If it has not begun, send nothing from it: delete its "
                    "ledger, and open it again."
                )


def take_back_if_unsent(match: LedgerStore, at: datetime) -> Iterator[str]:
    """Void a reopened match's settlement if nobody has been sent it, so that nobody ever is."""
    for season, _ in lending.linked(match):
        with suppress(DealerError), season.transaction() as history:
            key = lending.key_of(history, match.history)
            played = (step.entry for step in history.replay.steps)
            seqs = [
                each.seq for each in played if isinstance(each, Settled) and each.opening == key
            ]
            records = (each for each in history.entries if isinstance(each, Sent))
            if seqs and all(record.entry < seqs[0] for record in records):
                reason = "Its match has been reopened."
                season.add(Voided(at=at, entry=seqs[-1], reason=reason, also_void=tuple(seqs[:-1])))
                yield f"Its settlement in {season.file.path.stem} had not been sent, and is void."


def _settled(season: LedgerStore) -> Iterator[tuple[Match, LedgerStore]]:
    """Yield each settled match with its ledger, unless that is a copy from before it ended."""
    if any(match.settlement for match in lending.season_in(season).matches.values()):
        for match, store in lending.matches_of(season):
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
            if not lending.is_posted(season, lending.settlement(season, store.loaded, path, now())):
                settle = remedies.SETTLE_AGAIN.about(season=season.file.path, match=path)
                cause = f"{path.stem} has been corrected since it was settled."
                yield match.settlement, Remark(cause, settle)
