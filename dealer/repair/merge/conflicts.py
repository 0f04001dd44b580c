"""Conflicts: entries of the two ledgers that can't stand together. Each check raises one."""

from collections.abc import Sequence

from dealer import remedies
from dealer.engine.admission.advance_orders import refuse_to_replace_an_action
from dealer.engine.changed_holdings import holdings_changed_by
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.engine.transfer_terms import Terms
from dealer.engine.waiting_orders import is_overdue, waiting_orders
from dealer.errors import Refusal, excerpt
from dealer.inbox.cancellations import held_against
from dealer.inbox.edited_messages import version_in_another_ledger
from dealer.ledger import entries
from dealer.ledger.entries import Entry, Transferred
from dealer.ledger.identity import words_of
from dealer.parsing.names import Seat
from dealer.reader.later_rounds import says_next_round
from dealer.repair.merge.duplicates import MOVES, Duplicates
from dealer.repair.merge.positions import PlayedStep, played_in, same_result
from dealer.seasons.links import season_ledgers
from dealer.store.ledger_store import LedgerStore


class Conflict(Refusal):
    """A disagreement between the ledger and its copy, which only the hosts can settle."""

    kind = "conflict"


def as_conflict(refusal: Refusal, entry: Entry, parted: int) -> Conflict:
    """Return a refusal as a conflict that names the copy's entry and where the two parted."""
    said = excerpt(getattr(entry, "text", ""))
    about = ", ".join(filter(None, [entry.event, getattr(entry, "player", None), said]))
    cause = (
        f"Nothing was merged. The two parted after entry {parted}, and the copy's entry "
        f"{entry.seq} ({about}) conflicts with this ledger. {refusal.cause}"
    )
    # The remedies of a plain refusal are for a new entry, and would not help here.
    own = refusal.remedies if isinstance(refusal, Conflict) else ()
    return Conflict(cause, *(own or [remedies.AGREE]))


def check_no_rival(history: History, duplicates: Duplicates, played: PlayedStep) -> None:
    """Refuse a move or a resolve if one that only this ledger has competes with it.

    In a game of turns, each ledger's move would be the next one, unless both are secret and neither
    uses up the other's turn. Two different secret moves from one seat can stand, since the later
    replaces the earlier, but not if they have the same time.
    """
    step = played.step
    replay = history.replay
    for own in replay.steps_of_occasion(played.occasion):
        seq = own.entry.seq
        if seq not in duplicates.only_here or not isinstance(own.entry, (*MOVES, entries.Resolved)):
            continue
        # A secret move that can't be taken back has used up its turn.
        is_same_turn = own.seat == step.seat and not _may_replace(replay, own)
        if not replay.game.simultaneous and (is_same_turn or not (step.private and own.private)):
            raise Conflict(f"Play went another way here, at entry {seq}.")
        is_tie = own.seat == step.seat and own.counts_from == step.counts_from
        is_tie &= not (own.is_side_action or step.is_side_action)
        if is_tie and own.move != step.move and seq not in history.superseded():
            raise Conflict(f"Entry {seq} here is another move of theirs, sent at the same time.")


def check_stays_secret(history: History, played: PlayedStep) -> None:
    """Refuse a move that was secret in the copy, if the rules here would announce it."""
    step = played.step
    game = history.replay.match
    if step.private and step.seat and step.move and not game.keeps_secret(step.seat, step.move):
        raise Conflict(
            "It was sent in secret, and would be announced here. Void it in the copy, and have "
            "it sent again."
        )


def check_order_is_known(history: History, duplicates: Duplicates, played: PlayedStep) -> None:
    """Refuse a move with no time if it would replace one that has its own, and may be the later."""
    step = played.step
    if not (step.private and step.seat and duplicates.is_undated(step.entry.seq)):
        return
    unknown = {own.seq for own in duplicates.unknown_to(step.entry)}
    for own in history.replay.steps_of_occasion(played.occasion):
        is_rival = own.seat == step.seat and isinstance(own.entry, MOVES) and own.move != step.move
        is_timed = not getattr(own.entry, "undated", False) and own.entry.at < step.entry.at
        if is_rival and is_timed and own.entry.seq in unknown:
            raise Conflict(
                f"It has no time, and may have been sent before entry {own.entry.seq} here. "
                "Import their messages into the copy, or amend it there with its time."
            )


def check_no_order_is_skipped(history: History, duplicates: Duplicates) -> None:
    """Refuse the closing of a round for which only this ledger has an order in advance."""
    game = history.replay.game
    for order in waiting_orders(history) if game.simultaneous else ():
        is_due = order.for_round == game.round and order.seat in game.waiting_for()
        if is_due and order.seq in duplicates.only_here:
            raise Conflict(f"It closed round {game.round} without the order in entry {order.seq}.")


def check_order_is_in_time(history: History, order: entries.Queued) -> None:
    """Refuse an order in advance if play here has gone past the move that it is for."""
    if is_overdue(history.replay, Seat(order.seat), order.for_round):
        raise Conflict(f"Its turn in round {order.for_round} has been resolved here without it.")
    refuse_to_replace_an_action(history.replay, order)
    is_relative = says_next_round(order.meaning or order.text) and not order.undated
    if is_relative and history.replay.round_at(order.at) >= order.for_round:
        raise Conflict(
            f'It says "next round", and round {order.for_round} had opened here when it was sent. '
            "Void it there, and log it here with its time."
        )


def _may_replace(replay: Replay, step: Step) -> bool:
    """Return whether a step's seat has a pending move that it may still take back."""
    seat = step.seat
    return bool(seat and replay.pending_step(seat) and replay.match.may_withdraw(seat))


def check_closed_alike(
    history: History, duplicates: Duplicates, versions: list[PlayedStep]
) -> None:
    """Refuse an entry that closed a round in the copy, unless it closed here with that result.

    Either side may have corrected the result since, so any of its versions may match.
    """
    first = versions[0]
    replay = history.replay
    if first.occasion >= replay.occasion_number:
        raise Conflict(f"It moved round {first.step.round} on there, and would not here.")
    closing = replay.steps_of_occasion(first.occasion)[-1]
    seq = closing.entry.seq
    ours = [closing, *(played.step for played in duplicates.own_versions.get(seq, ()))]
    if any(same_result(own, played.step) for own in ours for played in versions):
        return
    if seq in duplicates.own_versions:
        raise Conflict(f"Both resolved round {closing.round}, differently: here, in entry {seq}.")
    others = ", ".join(
        str(seq)
        for seq, own in duplicates.only_here.items()
        if (own.is_play or isinstance(own, entries.Revision)) and seq not in history.voided
    )
    because = f" The copy lacks these entries: {others}." if others else ""
    raise Conflict(f"Round {closing.round} would have another result here.{because}")


def check_not_amended_here(
    history: History, duplicates: Duplicates, amendment: entries.Amended
) -> None:
    """Refuse an amendment of a move that only this ledger has amended in another way."""
    for seq, own in duplicates.only_here.items():
        is_rival = isinstance(own, entries.Amended) and own.entry == amendment.entry
        if is_rival and seq not in history.voided:
            raise Conflict(f"Entry {seq} here amends the same move differently.")


def check_not_put_right_here(
    history: History, duplicates: Duplicates, adjustment: entries.Adjusted
) -> None:
    """Refuse an adjustment that makes up for a mistake which only this ledger has corrected."""
    mistaken = history.replay.step_of.get(adjustment.stands or 0)
    if mistaken is None:
        return
    targets = {mistaken.entry.seq}
    if isinstance(mistaken.entry, entries.Resolved):
        played = next(each for each in played_in(history.replay) if each.step is mistaken)
        targets = {step.entry.seq for step in history.replay.steps_of_occasion(played.occasion)}
    turn = (mistaken.seat, mistaken.occasion)
    for own in duplicates.unknown_to(adjustment):
        if not isinstance(own, entries.Amended | entries.Inserted):
            continue
        move = history.replay.step_of.get(own.seq) if isinstance(own, entries.Inserted) else None
        if own.entry in targets or (move and (move.seat, move.occasion) == turn):
            raise Conflict(f"It makes up for a mistake that entry {own.seq} here has corrected.")


def check_leaver_stopped(duplicates: Duplicates, leaving: entries.Seated) -> None:
    """Refuse a player's leaving if, after its time, they have played on in this ledger alone."""
    for own in duplicates.unknown_to(leaving):
        if own.seq not in duplicates.only_here or own.at <= leaving.at:
            continue
        is_theirs = isinstance(own, entries.Taken) and own.text and own.player == leaving.player
        counts_them = isinstance(leaving, entries.Removed) and isinstance(own, entries.Resolved)
        is_for_them = isinstance(leaving, entries.Substituted) and leaving.seat in _readers_of(own)
        if is_theirs or counts_them or is_for_them:
            raise Conflict(f"Entry {own.seq} here came later, and has them still playing.")


def check_not_for_a_leaver(duplicates: Duplicates, entry: Entry) -> None:
    """Refuse a note, a contract or a ruling for a player whose seat had changed hands here.

    It would go to the newcomer, for whom it was never meant.
    """
    for own in duplicates.unknown_to(entry):
        is_handover = isinstance(own, entries.Substituted) and own.seq in duplicates.only_here
        if is_handover and own.at < entry.at and getattr(own, "seat", None) in _readers_of(entry):
            raise Conflict(f"It is for a player who had left by then, in entry {own.seq} here.")


def check_everyone_is_the_same(duplicates: Duplicates, theirs: History, entry: Entry) -> None:
    """Refuse an adjustment for all who were in there, if others were in here at that time."""
    if not (isinstance(entry, entries.Adjusted) and entry.others):
        return
    for own in duplicates.unknown_to(entry):
        changes_who_is_in = isinstance(own, entries.Joined | entries.Eliminated | entries.Revived)
        if changes_who_is_in and own.seq in duplicates.only_here and own.at < entry.at:
            living = theirs.replay.before(entry.seq).game.living
            if set(theirs.replay.seats_of(entry)) == set(living):
                raise Conflict(f"It is for everyone, and entry {own.seq} here changed who is in.")


def check_same_holders(ours: History, theirs: History, entry: Entry) -> None:
    """Refuse to remove, put out or replace a player whose seat someone else holds here."""
    if not isinstance(entry, entries.Substituted | entries.Removed | entries.Eliminated):
        return
    there = theirs.replay.holders_at(entry.seq - 1)
    for seat in ours.replay.seats_of(entry):
        meant = entry.player if seat == entry.seat else there.get(seat, seat)
        if (holder := ours.replay.roster.name(seat)) != meant:
            raise Conflict(f"It is about {meant}, and here {holder} has that seat.")


def check_contract_not_decided_here(duplicates: Duplicates, entry: Entry) -> None:
    """Refuse to confirm a contract that this ledger has refused, or the other way round."""
    for own in duplicates.unknown_to(entry):
        for one, other in ((own, entry), (entry, own)):
            is_a_pair = isinstance(one, entries.Contracted) and isinstance(other, entries.Declined)
            if is_a_pair and getattr(other, "settles", None) in getattr(one, "signatures", ()):
                raise Conflict(f"Entry {own.seq} here decided that contract the other way.")


def _readers_of(entry: Entry) -> Sequence[str]:
    """Return the seats to which one of the dealer's own entries is addressed."""
    if isinstance(entry, entries.Contracted):
        return entry.signers
    if isinstance(entry, entries.Noted | entries.Adjusted) and entry.seat:
        return [entry.seat, *getattr(entry, "others", ())]
    return []


def check_not_set_since(duplicates: Duplicates, change: entries.Configured) -> None:
    """Refuse a setting that this ledger has since given another value, which it would undo."""
    for own in duplicates.unknown_to(change):
        if isinstance(own, entries.Configured) and own.at > change.at:
            for name, value in change.all_settings.items():
                if own.all_settings.get(name, value) != value:
                    raise Conflict(f"Entry {own.seq} here came later, and sets {name} otherwise.")


def check_not_replaced_here(duplicates: Duplicates, entry: Entry) -> None:
    """Refuse an edited game file or wording if this ledger has another, which it would undo."""
    for own in duplicates.unknown_to(entry):
        if own.event == entry.event and own.seq in duplicates.only_here:
            raise Conflict(f"Entry {own.seq} here brings in another file, without its edits.")


def check_in_order(duplicates: Duplicates, entry: Entry) -> None:
    """Refuse a change to a holding if a later entry here changes it, and either one sets it.

    A merge adds entries at the end, so the two would be played in the wrong order. Say the copy has
    +5 on Monday, and this ledger has =10 on Tuesday. The true balance is 10, and the merge would
    give 15.
    """
    changed = holdings_changed_by(entry)
    for own in duplicates.unknown_to(entry) if changed else ():
        for (seat, holding), is_set in holdings_changed_by(own).items():
            if (
                own.at > entry.at
                and (seat, holding) in changed
                and (is_set or changed[seat, holding])
            ):
                raise Conflict(
                    f"Entry {own.seq} here came later and changes the same {holding}, which one of "
                    "the two does by an = or a percentage. Log that one again as a + or a -."
                )


def check_no_action_since(history: History, duplicates: Duplicates, revised: Entry) -> None:
    """Refuse an edited game file if an action that came after it was played here by the old one."""
    for own in duplicates.unknown_to(revised):
        step = history.replay.step_of.get(own.seq)
        if step and step.is_side_action and own.at > revised.at:
            raise Conflict(
                f"Entry {own.seq} here came later, and was played by the old rules. Void it, "
                "merge, and log it again."
            )


def check_terms_stood(ours: History, theirs: History, entry: Terms) -> None:
    """Refuse a transfer that the copy paid on terms which had stopped waiting here.

    Say Ada offers Boris 5, and the copy has him agree and be paid. If this ledger has voided the
    offer, or Ada replaced it here before he agreed, he would be paid on terms that were gone.
    """
    if not isinstance(entry, Transferred):
        return
    book = ours.replay.terms
    seat = ours.replay.seat_of(entry)
    was_founded = all(each.seq != entry.seq for each in theirs.replay.terms.unfounded)
    if was_founded and any(each is entry for each in book.payments_undone_by(seat, entry)):
        raise Conflict(
            "It agrees to terms that were voided, taken back or replaced here before it was sent. "
            "If it should be paid, log that transfer here yourself."
        )
    agreement = book.agreement_made_by(seat, entry) if entry.text and not entry.anyway else None
    if agreement and (held := held_against(ours, agreement)):
        raise Conflict(
            f'The held message "{excerpt(held.text)}" may take back the terms that it pays.',
            remedies.REVIEW,
        )


def last_settlement(history: History, match: str) -> entries.Settled | None:
    """Return the latest settlement that counts, of the match with this opening hash."""
    played = (step.entry for step in reversed(history.replay.steps))
    return next((e for e in played if isinstance(e, entries.Settled) and e.opening == match), None)


def check_not_settled_here(
    history: History, duplicates: Duplicates, settlement: entries.Settled
) -> None:
    """Refuse a settlement if this ledger has another of that match, which the copy lacks.

    One of the two follows a correction to the match, and nothing here shows which.
    """
    own = last_settlement(history, settlement.opening)
    if own and own.seq in duplicates.only_here:
        raise Conflict(f"Entry {own.seq} here settles the same match, with another result.")
    for seq, struck in duplicates.only_here.items():
        is_alike = isinstance(struck, entries.Settled) and struck.last == settlement.last
        if is_alike and seq in history.voided:
            raise Conflict(f"Entry {seq} here settled the same result, and has been voided.")


def check_results_stand(before: Replay, after: Replay, duplicates: Duplicates) -> None:
    """Refuse a correction that would change a result that only this ledger has.

    The co-host made the correction without knowing of that result.
    """
    for played in played_in(before):
        seq = played.step.entry.seq
        if played.closes and seq in duplicates.only_here:
            now = after.step_of.get(seq)
            if now is None or not same_result(played.step, now):
                cause = f"It would change the result of entry {seq} here, which the copy lacks."
                raise Conflict(cause, remedies.CORRECT_HERE)


def check_not_dealt_with_here(history: History, duplicates: Duplicates, entry: Entry) -> None:
    """Refuse what the copy made of a held message, if this ledger has made something else of it."""
    for held in _held_messages_behind(history, entry):
        for own in history.entries[held:]:
            if own.seq in history.voided or held not in _held_messages_behind(history, own):
                continue
            if _lets_go(own) and not _lets_go(entry):
                raise Conflict(f"It takes a held message that entry {own.seq} here has dismissed.")
            if own.seq in duplicates.only_here and not (_lets_go(own) or _lets_go(entry)):
                raise Conflict(f"Entry {own.seq} here took the same held message in another way.")


def _held_messages_behind(history: History, entry: Entry) -> list[int]:
    """Return the held messages that an entry settles, passes on or dismisses."""
    seqs = entry.held if isinstance(entry, entries.Dismissed) else [getattr(entry, "settles", None)]
    return [seq for seq in seqs if seq and isinstance(history.entry(seq), entries.Held)]


def _lets_go(entry: Entry) -> bool:
    return isinstance(entry, entries.Dismissed) and not entry.passed_to


def check_no_version_in_another_ledger(store: LedgerStore, entry: entries.Taken) -> None:
    """Refuse a message if another ledger of the season counts it from before or after an edit."""
    ledgers = season_ledgers(store)
    if ledgers is None:
        return
    members = ledgers.season.history.replay.game.seats
    for member in (each for each in members if ledgers.seat_in(store, each) == entry.seat):
        if found := version_in_another_ledger(ledgers, store, member, entry.source, entry.at):
            where = f"entry {found[1]} of {found[0].file.path.stem}"
            raise Conflict(f"It and {where} may be one message, before and after an edit.")


def check_not_in_another_ledger(store: LedgerStore, entry: Entry) -> None:
    """Refuse a move or an order if another match of the season has counted that very message."""
    if not (isinstance(entry, entries.Submitted | entries.Queued) and entry.text):
        return
    ledgers = season_ledgers(store)
    own = next((m for m in ledgers.matches if m.store is store), None) if ledgers else None
    if ledgers is None or own is None:
        return
    member = next((member for member, seat in own.seats.items() if seat == entry.seat), Seat(""))
    for match in (each for each in ledgers.matches if each is not own and member in each.seats):
        for step in match.store.history.replay.steps:
            other = step.entry
            # One that was merged in came from a host who meant the message for both matches.
            is_rival = isinstance(other, entries.Submitted | entries.Queued) and not other.formerly
            is_theirs = is_rival and step.seat == match.seats[member] and other.at == entry.at
            if is_theirs and words_of(getattr(other, "text", "")) == words_of(entry.text):
                where = f"entry {other.seq} of {match.store.file.path.stem}"
                raise Conflict(f"The same message counts as {where}.")
