"""The checks on what a correction or a merge has done, by comparing the game before and after.

Either can bring in at a stroke what `submit`, `transfer` or `season settle` would have refused.
"""

from dealer.api import safety_checks
from dealer.engine.replay import Replay
from dealer.engine.transfer_terms import parties_to
from dealer.ledger import entries
from dealer.parsing.names import Seat
from dealer.store.ledger_store import LedgerStore

_LEAVINGS = (entries.Substituted, entries.Eliminated, entries.Removed)


def check_correction(
    store: LedgerStore, before: Replay, correction: entries.Correction, *, anyway: bool
) -> None:
    """Refuse a correction that drops a live loan, or reopens play on a secret that is out."""
    history = store.history
    if history.opening.is_season and not anyway:
        from dealer.seasons.loans import refuse_if_loan_is_dropped

        refuse_if_loan_is_dropped(store, before)
    if before.game.over and not history.replay.game.over:
        store.warnings += safety_checks.check_reopening(history, before, anyway=anyway)
    store.warnings += safety_checks.check_known_cards(
        before, history.replay, correction, anyway=anyway
    )


def check_against_the_matches(season: LedgerStore, before: Replay) -> None:
    """Refuse what now counts in a season, if one of its matches has or has paid those coins."""
    from dealer.inbox.repeated_payments import refuse_if_paid_in_two_ledgers
    from dealer.seasons.links import find_match
    from dealer.seasons.settlements import refuse_if_reopened

    for entry in _newly_counted(season, before):
        if isinstance(entry, entries.Transferred):
            refuse_if_reopened(season, {(each.giver, each.holding) for each in entry.payments})
        elif isinstance(entry, entries.Lent):
            lent = {(seat, name) for seat, own in entry.amounts.items() for name in own}
            refuse_if_reopened(season, lent)
        elif isinstance(entry, entries.Finished):
            refuse_if_reopened(season)
        elif isinstance(entry, entries.Settled) and (path := find_match(season, entry.opening)):
            refuse_if_paid_in_two_ledgers(season, path.stem)


def check_merged_substitutions(store: LedgerStore, before: Replay) -> None:
    """Refuse a co-host's substitution if its leaver has since moved in a linked ledger here."""
    for entry in _newly_counted(store, before):
        if isinstance(entry, entries.Substituted) and entry.seat:
            safety_checks.check_substitution(store, Seat(entry.seat), entry)


def warn_of_lapsed_terms(store: LedgerStore, before: Replay) -> None:
    """Name a co-host's terms that lapse unannounced, since one side had left in this ledger."""
    for entry in _newly_counted(store, before):
        if isinstance(entry, entries.Proposed) and not entry.fails:
            parties = set(parties_to(entry.payments))
            for left in (step.entry for step in before.steps if step.entry.at > entry.at):
                if isinstance(left, _LEAVINGS) and parties.intersection(before.seats_of(left)):
                    store.warnings.append(
                        f"{entry.player}'s terms in entry {entry.seq} lapsed when a player left, "
                        f"in entry {left.seq}. Tell {entry.player}, who may think that they stand."
                    )
                    break


def _newly_counted(store: LedgerStore, before: Replay) -> list[entries.Entry]:
    played = (step.entry for step in store.history.replay.steps)
    return [entry for entry in played if entry.seq not in before.step_of]
