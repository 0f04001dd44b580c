"""Correct a mistake by adding an entry: amend, void, undo and accept."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from dealer import remedies
from dealer.api.automatic_moves import (
    is_a_merged_move,
    is_a_retry,
    play_merged_moves,
    play_revived_orders,
    retry_declined_orders,
)
from dealer.api.changed_history import check_against_the_matches, check_correction
from dealer.api.multipart_messages import Part, other_parts
from dealer.api.other_ledgers import store_named
from dealer.api.session import Outcome, Session, When, tidy, tidy_reason
from dealer.engine.admission.corrections import BreaksLaterEntries
from dealer.engine.admission.move_reader import depends_on_play
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.signatures import draft_key
from dealer.english import list_of
from dealer.errors import Misuse, Refusal, excerpt
from dealer.inbox.repeated_actions import refuse_if_an_action_counts_twice
from dealer.ledger import entries
from dealer.messages.compose import Message
from dealer.messages.document import Block, paragraph


def amend(
    session: Session,
    seq: int,
    text: str | None,
    reason: str,
    *,
    meaning: str | None = None,
    player: str | None = None,
    sent: When = None,
    anyway: bool = False,
    void_later: bool = False,
) -> Outcome:
    """Correct the move in entry `seq`, and replay what follows.

    With no text, the words stay, and only their `meaning`, the sender or the time changes. With
    `void_later`, later entries that become illegal are voided too.
    """
    if text is None and meaning is None and player is None and sent is None:
        raise Misuse("That would change nothing.", remedies.GIVE_AMENDMENT)
    with session.transaction() as history, session.sharing_substitutions():
        played = history.replay.step_of.get(seq)
        target = played.entry if played else history.entry(seq)
        kept_meaning = getattr(target, "meaning", None) if text is None else None
        entry = entries.Amended(
            at=session.time(None),
            entry=seq,
            text=getattr(target, "text", "") if text is None else tidy(text),
            meaning=tidy(meaning) if meaning else kept_meaning,
            reason=tidy_reason(reason),
            anyway=anyway,
            sent=session.time(sent) if sent else None,
        )
        if player is not None:
            seat = history.replay.roster.mentions.find(player)
            entry.player = (played.holders if played else history.replay.holders_at(seq)).get(
                seat, str(seat)
            )
            is_anothers = entry.player != getattr(target, "player", None)
            if is_anothers and (order := history.replay.order_behind(target)):
                raise Refusal(
                    f"It plays the order in entry {order.seq}. Void both, and afterwards log the "
                    "order again for its true sender."
                )
            if is_anothers and not meaning and played and played.seat:
                then = history.replay.before(seq)
                if depends_on_play(then, played.seat, entry.text):
                    entry.meaning = None  # It was worked out for the wrong player.
            if is_anothers and (parts := _other_parts_in_words(session, seq)):
                raise Refusal(
                    f"The same message was also logged as {parts}. Void that first, "
                    "and afterwards log it again for its true sender."
                )
        return correct(session, entry, void_later=void_later, anyway=anyway)


def void(
    session: Session,
    seq: int,
    reason: str,
    *,
    void_later: bool = False,
    anyway: bool = False,
    at: When = None,
) -> Outcome:
    """Strike out entry `seq`, and replay what follows.

    With `anyway`, it may reopen a game whose secret has been posted, void a match's loan, hand on a
    card that someone has seen, or bring back a transfer or an action that has been logged again.
    """
    with session.transaction(), session.sharing_substitutions():
        entry = entries.Voided(at=session.time(at), entry=seq, reason=tidy_reason(reason))
        outcome = correct(session, entry, void_later=void_later, anyway=anyway)
        if parts := _other_parts_in_words(session, seq):
            session.store.warnings.append(f"The rest of that message stands, as {parts}.")
        return outcome


def _other_parts_in_words(session: Session, seq: int) -> str:
    logged = (
        each for each in other_parts(session.store, seq) if isinstance(each.entry, entries.Taken)
    )
    parts = [part.label(session.store) for part in logged]
    return list_of(parts) if parts else ""


def undo(
    session: Session, reason: str = "Undone.", *, anyway: bool = False, at: When = None
) -> Outcome:
    """Void the last entry that a person made, and any automatic moves that followed it.

    If it is one part of a message, the other parts go too, in whichever ledger they are.
    """
    with session.transaction() as history, session.sharing_substitutions():
        *automatic, last = _to_undo(history)
        parts = other_parts(session.store, last)
        here = [part.entry.seq for part in parts if part.store is session.store]
        entry = entries.Voided(
            at=session.time(at),
            entry=last,
            reason=tidy_reason(reason),
            also_void=(*automatic, *here),
            undo=True,
        )
        outcome = correct(session, entry, void_later=False, anyway=anyway)
        elsewhere = _undo_elsewhere(session, entry, parts)
        return replace(outcome, messages=[*outcome.messages, *elsewhere])


def _undo_elsewhere(session: Session, undo: entries.Voided, parts: list[Part]) -> list[Message]:
    """Void the parts of an undone message that other ledgers have, and return what that tells."""
    messages = []
    for store in dict.fromkeys(part.store for part in parts if part.store is not session.store):
        first, *others = (part.entry for part in parts if part.store is store)
        with session.beside(store) as there, there.transaction() as history:
            later = (step for step in history.replay.steps if step.entry.seq > first.seq)
            if isinstance(first, entries.Taken) and any(step.has_results for step in later):
                raise Refusal(
                    f"Entry {first.seq} is part of the same message, and results have followed it. "
                    "Void each part that should go."
                )
            also = tuple(each.seq for each in others)
            voiding = entries.Voided(
                at=undo.at, entry=first.seq, reason=undo.reason, also_void=also, undo=True
            )
            messages += correct(there, voiding, void_later=False).messages
            store.warnings.append(f"Entry {first.seq} is part of that message, and is undone too.")
    return messages


def accept(session: Session, reason: str, *, at: When = None) -> Outcome:
    """Go on with today's results, where they differ from those that were pinned."""
    with session.transaction(accepting=True):
        entry = entries.Accepted(at=session.time(at), reason=tidy_reason(reason))
        outcome = session.log(entry)
        if entry.also_void:
            refused = ", ".join(map(str, entry.also_void))
            session.store.warnings.append(f"These entries are refused now, so are void: {refused}.")
        return outcome


def changes_page(session: Session, outcome: Outcome) -> list[Block]:
    """Return a document, for the dealer alone, of what a correction changed or would."""
    from dealer.reports.comparison import comparison_page
    from dealer.reports.log import Log

    store = store_named(session.store, (outcome.ledger or session.path).stem)
    with session.beside(store) as there, there.reading() as history:
        zone = history.replay.clock.zone
        row = Log(history.entries, history, zone).row(history.entry(outcome.changes["entry"]))
    was = " ".join(filter(None, [row["event"], row["player"], excerpt(row["text"])]))
    lines = [f"Entry {row['seq']} was: {was}"]
    if outcome.changes["inserted"]:
        lines = [f"It goes in round {row['round']}, just before entry {row['seq']}: {was}"]
    for key in ("also_void", "also_restore"):
        if outcome.changes[key]:
            listed = ", ".join(map(str, outcome.changes[key]))
            lines.append(f"{key.replace('_', ' ').capitalize()}: {listed}")
    return [paragraph(*lines), *comparison_page(outcome.changes, zone)]


def correct(
    session: Session, entry: entries.Correction, *, void_later: bool, anyway: bool = False
) -> Outcome:
    """Log a correction, and return its outcome with what it changed. Use it in a transaction."""
    from dealer.reports.comparison import compare

    history = session.store.history
    before = history.replay
    try:
        step = session.store.add(entry)
    except BreaksLaterEntries as stranded:
        if not void_later:
            raise
        entry.also_void += (*stranded.reasons, *_orders_taken_back(before, stranded.reasons))
        step = session.store.add(entry)
    revived = [*retry_declined_orders(session.store, entry), *play_revived_orders(session.store)]
    revived += play_merged_moves(session.store, entry)
    if isinstance(entry, entries.Voided) and not anyway:
        from dealer.inbox.repeated_payments import refuse_if_restored_twice

        refuse_if_restored_twice(session.store, before)
    if not anyway:
        refuse_if_an_action_counts_twice(history, before)
    if history.opening.is_season and not anyway:
        check_against_the_matches(session.store, before)
    check_correction(session.store, before, entry, anyway=anyway)
    clock = history.replay.clock
    is_reopened = history.replay.occasion_number < before.occasion_number
    if is_reopened and clock.has_passed(entry.at) and not history.replay.game.over:
        cause = "Play is open again, but its deadline has passed."
        session.store.warnings.append(remedies.Remark(cause, remedies.EXTEND))
    changes = {
        "entry": entry.entry,
        "inserted": isinstance(entry, entries.Inserted),
        "also_void": list(entry.also_void),
        "also_restore": list(getattr(entry, "also_restore", ())),
        **compare(before, history.replay),
    }
    _seat_present_members(session, before, entry.at)
    if history.opening.is_season and not session.dry_run:
        _seat_members_in_restored_matches(session, before, entry.at)
    if before.game.over and history.opening.season:
        session.store.afterwards(lambda: _tell_the_season(session, entry.at))
    return replace(session.outcome([step, *revived]), changes=changes)


def _seat_members_in_restored_matches(session: Session, before: Replay, at: datetime) -> None:
    """Bring into line any match whose loan is back, since it missed what happened meanwhile."""
    from dealer.seasons.substitutions import bring_matches_into_line

    store = session.store
    restored = (s.entry for s in store.history.replay.steps if s.entry.seq not in before.step_of)
    if any(isinstance(entry, entries.Lent) for entry in restored):
        store.afterwards(lambda: store.warnings.extend(bring_matches_into_line(store, at)))


def _orders_taken_back(replay: Replay, voided: Collection[int]) -> list[int]:
    """Return the orders in advance that would count again, if these withdrawals were void."""
    steps = filter(None, map(replay.step_of.get, voided))
    withdrawn = {(s.seat, s.round) for s in steps if isinstance(s.entry, entries.Withdrawn)}
    return [
        step.entry.seq
        for step in replay.steps
        if isinstance(step.entry, entries.Queued) and (step.seat, step.entry.for_round) in withdrawn
        if step.entry.seq not in voided
    ]


def _tell_the_season(session: Session, at: datetime) -> None:
    """Follow up a correction to a finished match, which its season may have settled."""
    from dealer.seasons.settlements import take_back_if_unsent

    if not session.store.history.replay.game.over:
        session.store.warnings += take_back_if_unsent(session.store, at)
    session.warn_of_stale_settlements()


def _seat_present_members(session: Session, before: Replay, at: datetime) -> None:
    """Give each seat that is back in play to whoever holds it in the season now.

    A seat that was out of play missed any substitution that was made meanwhile.
    """
    history = session.store.history
    now = history.replay
    back = set(now.game.seats) if before.game.over else before.removed
    if history.opening.season and not now.game.over and back - now.removed:
        from dealer.seasons.substitutions import follow_season

        session.store.warnings += follow_season(session.store, back - now.removed, at)


def _to_undo(history: History) -> list[int]:
    """Return the entries that an undo voids, latest first, ending with one that a person made.

    An earlier undo is passed over, so that undoing again goes further back. So is whatever the
    bot has dismissed, such as chat or an illegal move.
    """
    bots = history.opening.bots or {}
    found = []
    answered: set[int] = set()
    for entry in reversed(history.entries[1:]):
        if isinstance(entry, entries.Dismissed) and entry.by_bot:
            answered.update(() if entry.seq in history.voided else [entry.seq, *entry.held])
        is_undo = isinstance(entry, entries.Voided) and entry.undo
        is_only_record = isinstance(entry, entries.Sent | entries.Lost | entries.Accepted)
        is_only_record |= isinstance(entry, entries.Merged)
        if is_undo or is_only_record or entry.seq in history.voided or entry.seq in answered:
            continue
        found.append(entry.seq)
        is_a_strategys = (
            isinstance(entry, entries.Submitted) and entry.strategy and entry.player in bots
        )
        is_automatic = (
            is_a_strategys
            or history.replay.order_behind(entry)
            or isinstance(entry, entries.Restored)
            or is_a_retry(entry)
            or is_a_merged_move(history, entry)
        )
        if not (is_automatic or _continues_a_refusal(history, entry)):
            return found
    raise Refusal("There is nothing to undo.")


def _continues_a_refusal(history: History, entry: entries.Entry) -> bool:
    """Return whether an entry and the one before it refuse one contract to two of its signers."""
    signatures = [
        history.entry(each.settles)
        for each in (history.entry(entry.seq - 1), entry)
        if isinstance(each, entries.Declined) and each.seq not in history.voided
    ]
    contracts = [draft_key(each) for each in signatures if isinstance(each, entries.Signed)]
    return len(contracts) == 2 and contracts[0] == contracts[1]


def warn_if_redated(session: Session, before: Replay) -> None:
    """Warn if a pasted message's true time has changed results that were worked out."""
    history = session.store.history
    now = history.replay.step_of
    pinned = (step for step in before.steps if step.pin and step.entry.seq in now)
    if changed := [step for step in pinned if now[step.entry.seq].pin != step.pin]:
        cause = (
            "CHECK: a pasted message now has its true time, which changes the results from "
            f"round {changed[0].round} on. The right ones wait to be sent."
        )
        see = remedies.SEE_MESSAGES.about(entry=history.revisions[-1].seq)
        session.store.warnings.append(remedies.Remark(cause, see))
        if history.opening.season:
            session.store.afterwards(session.warn_of_stale_settlements)
