"""The checks that keep a transfer from being paid twice, in one ledger or across a season.

A transfer is known by its terms, so a message counts once even if its words were edited, it comes
through another inbox, or the dealer has entered the transfer by hand.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import astuple, replace
from datetime import timedelta
from typing import NamedTuple

from dealer import remedies
from dealer.engine.effective_entries import struck_by
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import DealerError, InDoubt, Refusal, Repeated
from dealer.inbox.terms_in_doubt import refuse_if_in_doubt
from dealer.inbox.unanswered_messages import is_before_the_bot_told
from dealer.ledger.entries import (
    Adjusted,
    Entry,
    Held,
    Payment,
    Proposed,
    Transferred,
    same_payments,
    share_a_payment,
)
from dealer.ledger.identity import (
    CLOCKS_DIFFER_BY,
    ROUGH_TIME,
    WINDOW,
    Likeness,
    LoggedMessage,
    compare_acts,
    compare_messages,
    has_own_id,
    is_same_as_shown,
    logged_messages,
    may_differ_by_zone,
    unedited_ids,
)
from dealer.parsing.names import Seat
from dealer.parsing.times import now, show_time
from dealer.reader.questions import asks_a_question, clauses_in, is_courtesy
from dealer.seasons import links
from dealer.seasons.season_rules import season_in
from dealer.seasons.settlements import refuse_if_reopened, spent_since_settling
from dealer.store.ledger_store import LedgerStore

_SENT_AGAIN = (
    r"\b(?:again|re-?send\w*|re-?sent|in case|already|remind\w*|as (?:i said|before)"
    r"|confirm\w*|check\w*|sure)\b"
)
_A_NEW_ONE = r"\b(?:another|more|second|extra|further)\b"


class Paid(NamedTuple):
    """A transfer that stands, with the seats that the ledger being written knows."""

    entry: Transferred
    payments: tuple[Payment, ...]
    messages: dict[Seat, LoggedMessage]  # Each side's own terms. The dealer's entry has none.
    ledger: str  # Empty for the ledger being written.

    @property
    def label(self) -> str:
        """Its entry's number, such as "7" or "7 of spring"."""
        return f"{self.entry.seq} of {self.ledger}".removesuffix(" of ")


def check_transfer(
    store: LedgerStore, entry: Proposed | Transferred, but_for: Collection[int | None] = ()
) -> None:
    """Refuse terms that have been paid already, or coins that are back in play in a match.

    `but_for` are entries here that are known to hold other messages than this one.
    """
    history = store.history
    if entry.text and entry.payments and not entry.anyway:
        held = history.entry(entry.settles) if entry.settles else None
        but_for = () if _sounds_sent_again(entry.text) else but_for
        try:
            _refuse_if_sent_again_unanswered(history, _as_first_sent(entry, held))
            _refuse_if_either_side_is_paid(store, _as_first_sent(entry, held), but_for)
            if history.opening.is_season:
                refuse_if_a_missing_match_may_have_paid(store, entry)
                _refuse_if_a_finished_match_has_the_other_side(store, entry)
            _refuse_if_the_other_side_waits_elsewhere(store, entry)
        except Repeated as refusal:
            # If it was held for this very reason, then to settle it is the dealer's answer.
            if not isinstance(held, Held) or held.why != refusal.cause:
                raise
    refuse_if_in_doubt(store, history.replay.roster.find(entry.player), entry)
    if history.opening.is_season and isinstance(entry, Transferred):
        refuse_if_reopened(store, {(each.giver, each.holding) for each in entry.payments})
    elif history.opening.season and isinstance(entry, Transferred):
        _refuse_if_spent_in_the_season(store, entry)


def _refuse_if_sent_again_unanswered(history: History, terms: Proposed | Transferred) -> None:
    """Refuse terms that have been paid, if the bot had given no sign of having the first ones."""
    seat = history.replay.roster.find(terms.player)
    for paid in paid_in(history) if terms.account else ():
        earlier = paid.messages.get(seat)
        if (
            earlier
            and earlier.at <= terms.at < earlier.at + WINDOW
            and same_payments(paid.payments, terms.payments)
            and is_before_the_bot_told(history, terms, terms.player, earlier.seq)
        ):
            raise _paid_already(history, paid)


def _paid_already(history: History, paid: Paid) -> Repeated:
    when = show_time(paid.entry.at, history.replay.clock.zone)
    cause = f"Entry {paid.label}, from {when}, has the same terms, and that transfer has been paid."
    return Repeated(cause, remedies.SENT_AGAIN)


def _refuse_if_spent_in_the_season(match: LedgerStore, transfer: Transferred) -> None:
    """Refuse to pay from a reopened match what its giver has spent since it was settled."""
    replay = match.history.replay
    for each in transfer.payments:
        giver = Seat(each.giver)
        spent = spent_since_settling(match, giver, each.holding)
        if spent and replay.game.adjustable(giver)[each.holding] - spent < each.amount:
            name = replay.roster.name(giver)
            raise InDoubt(f"{name} has spent that in the season since this match was settled.")


def paid_in(
    history: History, ledger: str = "", seats: Mapping[Seat, Seat] | None = None
) -> Iterator[Paid]:
    """Yield a ledger's transfers. For another ledger, `seats` gives each of its seats here."""

    def here(seat: str | None) -> Seat:
        return Seat(seat) if seats is None else seats.get(Seat(seat), Seat(""))

    played = (step.entry for step in history.replay.steps)
    transfers = [entry for entry in played if isinstance(entry, Transferred)]
    logged = logged_messages(history.entries, history.voided) if transfers else {}
    for entry in transfers:
        met = history.replay.terms.offers_met_by(entry)
        sides = [*met, entry] if entry.text else met
        payments = entry.payments if seats is None else _with_seats(entry.payments, seats)
        messages = {here(side.seat): logged[side.seq] for side in sides if side.seq in logged}
        yield Paid(entry, payments, messages, ledger)


def refuse_if_paid(
    history: History, seat: Seat, terms: Proposed | Transferred, transfers: Iterable[Paid]
) -> None:
    """Refuse a player's terms that may be those of a transfer which has been paid."""
    new = logged_messages(
        [replace(terms, seq=0, settles=None, logged=terms.logged or now(), private=())], ()
    )[0]
    for paid in transfers:
        # The dealer may have entered a swap as two transfers, or two gifts as one swap.
        is_alike = same_payments if paid.messages else share_a_payment
        if not is_alike(paid.payments, terms.payments):
            continue
        earlier = paid.messages.get(seat)
        pays = isinstance(terms, Transferred)
        if earlier:
            is_in_doubt = _may_be(earlier, new) or _may_have_come_another_way(paid, earlier, new)
        else:
            is_in_doubt = _may_have_been_acted_on(paid, new, pays=pays)
        if is_in_doubt:
            raise _paid_already(history, paid)


def refuse_if_paid_elsewhere(store: LedgerStore, terms: Proposed | Transferred) -> None:
    """Refuse terms, or a host's transfer, if another ledger of the season may have paid it."""
    if terms.text and terms.payments and not terms.anyway:
        refuse_if_paid(store.history, Seat(terms.seat), terms, _paid_elsewhere(store))
    elif isinstance(terms, Transferred) and not terms.text:
        _refuse_if_players_paid(terms, _paid_elsewhere(store))


def _may_be(earlier: LoggedMessage, new: LoggedMessage) -> bool:
    """Return whether two messages with the same terms may be one, by their ids and times."""
    likeness = compare_messages(earlier, new)
    if likeness is Likeness.SAME or unedited_ids(earlier.sources) & unedited_ids(new.sources):
        return True
    if _sounds_sent_again(new.first.text) and abs(new.at - earlier.at) < WINDOW:
        return True
    if has_own_id(earlier.sources) and has_own_id(new.sources):
        return False
    if new.is_undated:
        return now() - max(earlier.at, earlier.first.logged or earlier.at) < WINDOW
    if earlier.is_undated:
        return -CLOCKS_DIFFER_BY <= earlier.latest_time - new.at < WINDOW
    if new.account is None:  # Its time was given by hand.
        return False
    # A time that is given by hand is rough, and may be when the host read the message.
    if not earlier.sources and -ROUGH_TIME < earlier.at - new.at < WINDOW:
        return True
    # A site's ids, or seconds that only one of them shows, mean that they came by different ways.
    has_one_id = has_own_id(earlier.sources) or has_own_id(new.sources)
    differ_in_form = has_one_id or bool(earlier.at.second) != bool(new.at.second)
    return differ_in_form and may_differ_by_zone(earlier.at, new.at)


def _may_have_come_another_way(paid: Paid, earlier: LoggedMessage, new: LoggedMessage) -> bool:
    """Return whether terms may be a message that another ledger paid, with a time that was rough.

    In one ledger, terms from before a payment are matched with it by their place in time.
    """
    if not paid.ledger or (has_own_id(earlier.sources) and has_own_id(new.sources)):
        return False
    is_another_inbox = getattr(earlier.first, "inbox", None) != getattr(new.first, "inbox", None)
    return is_another_inbox and timedelta(0) <= paid.entry.at - new.at < WINDOW


def _sounds_sent_again(text: str) -> bool:
    """Return whether terms come with a question, or an aside that does not call them new ones."""
    has_an_aside = sum(not is_courtesy(each) for each in clauses_in(text)) > 1
    is_new = re.search(_A_NEW_ONE, text, re.IGNORECASE)
    is_said_so = re.search(_SENT_AGAIN, text, re.IGNORECASE)
    return asks_a_question(text) or bool(is_said_so) or (has_an_aside and not is_new)


def _may_have_been_acted_on(paid: Paid, new: LoggedMessage, *, pays: bool) -> bool:
    """Return whether the dealer's own transfer may be the one that a message is about.

    It may if the message came shortly before, or is a late answer to an offer that it met. Players
    may also both write in after the dealer has acted, so the message that `pays` is in doubt too.
    """
    transfer = paid.entry
    if (pays or paid.messages) and not transfer.text and abs(new.at - transfer.at) < WINDOW:
        return True
    if new.is_undated:
        return False
    is_same_moment = new.account is not None and is_same_as_shown(new.at, transfer.at)
    return is_same_moment or timedelta(0) < transfer.at - new.at < WINDOW


def refuse_if_players_paid(store: LedgerStore, entry: Transferred) -> None:
    """Refuse the dealer's transfer if the players' own messages have just made the same."""
    _refuse_if_players_paid(entry, [*paid_in(store.history), *_paid_elsewhere(store)])


def _refuse_if_players_paid(entry: Transferred, transfers: Iterable[Paid]) -> None:
    for paid in transfers:
        is_recent = abs(entry.at - paid.entry.at) < WINDOW
        if paid.messages and is_recent and share_a_payment(paid.payments, entry.payments):
            raise Repeated(
                f"The players' own messages have made that transfer, in entry {paid.label}.",
                remedies.PAY_AGAIN,
            )


def refuse_if_restored_twice(store: LedgerStore, before: Replay) -> None:
    """Refuse a correction that brings a payment back, if a like one was logged in its place."""
    _refuse_if_adjusted_twice(store.history, before)
    own = list(paid_in(store.history))
    for restored in (each.entry for each in own if each.entry.seq not in before.step_of):
        since = (p for p in own if p.entry.seq > restored.seq and p.entry.seq in before.step_of)
        for later in (*since, *_paid_elsewhere(store)):
            is_close = abs(later.entry.at - restored.at) < WINDOW
            if is_close and same_payments(later.payments, restored.payments):
                raise Repeated(
                    f"That would bring back the transfer in entry {restored.seq}, and entry "
                    f"{later.label} has since paid the same.",
                    remedies.PAY_AGAIN,
                )


def _refuse_if_adjusted_twice(history: History, before: Replay) -> None:
    seats = {seat: seat for seat in history.replay.game.seats}
    played = [step.entry for step in history.replay.steps if isinstance(step.entry, Adjusted)]
    for restored in (entry for entry in played if entry.seq not in before.step_of):
        struck = (each.seq for each in history.revisions if restored.seq in struck_by(each))
        since = max(struck, default=restored.seq)
        for later in (
            entry for entry in played if entry.seq > since and entry.seq in before.step_of
        ):
            is_alike = _effect_by_hand(later, seats) == _effect_by_hand(restored, seats)
            if is_alike and abs(later.at - restored.at) < WINDOW:
                raise Repeated(
                    f"That would bring back entry {restored.seq}, and entry {later.seq} has since "
                    "made the same change.",
                    remedies.PAY_AGAIN,
                )


def refuse_if_a_missing_match_may_have_paid(
    season: LedgerStore, terms: Proposed | Transferred
) -> None:
    """Refuse terms from the time of a settled match that borrowed the account, and is gone."""
    seat = season.history.replay.roster.find(terms.player)
    accounts = {each.holding for each in terms.payments}
    readable = {id(match) for match, _ in links.matches_of(season)}
    for match in season_in(season).matches.values():
        was_running = match.settlement and terms.at <= match.settlement.at
        if was_running and id(match) not in readable and accounts & set(match.lent.get(seat, ())):
            raise Repeated(
                f"It was sent before {match.latest_name} was settled, and may have been paid "
                "there. That ledger is missing or damaged, so I can't tell.",
                remedies.SENT_AGAIN,
            )


def _refuse_if_a_finished_match_has_the_other_side(
    season: LedgerStore, terms: Proposed | Transferred
) -> None:
    """Refuse terms that answer some in a match, and were sent before that match ended."""
    seat = season.history.replay.roster.find(terms.player)
    for match, store in links.matches_of(season) if isinstance(terms, Proposed) else ():
        replay = store.history.replay
        ended = max(step.entry.at for step in replay.steps if step.phase != "over")
        if not replay.game.over or terms.at > ended:
            continue
        members = links.members_of(season.history, store.history)
        for step in replay.steps:
            offer = step.entry
            if isinstance(offer, Proposed) and step.seat and members[step.seat] != seat:
                payments = _with_seats(offer.payments, members)
                if same_payments(payments, terms.payments) and not offer.has_lapsed(terms.at):
                    raise Repeated(
                        f"It answers entry {offer.seq} of {match.latest_name}, which has ended "
                        "since. If that transfer is still to be paid, enter it yourself.",
                        remedies.SENT_AGAIN,
                    )


def _refuse_if_the_other_side_waits_elsewhere(
    store: LedgerStore, terms: Proposed | Transferred
) -> None:
    """Refuse terms that would wait here for an answer which another ledger of the season has."""
    seat = store.history.replay.roster.find(terms.player)
    is_to_wait = isinstance(terms, Proposed) and not terms.fails
    for history, ledger, seats in _other_ledgers(store) if is_to_wait else ():
        for (sender, _), offer in history.replay.terms.waiting.items():
            is_open = not (history.replay.game.over or offer.has_lapsed(terms.at))
            is_the_same = same_payments(_with_seats(offer.payments, seats), terms.payments)
            if is_open and is_the_same and seats.get(sender) != seat:
                raise Repeated(
                    f"It answers entry {offer.seq} of {ledger}, and terms in two ledgers never "
                    "meet. Enter the transfer yourself, in the ledger that has the coins.",
                    remedies.SENT_AGAIN,
                )


def refuse_if_paid_in_two_ledgers(season: LedgerStore, match: str) -> None:
    """Refuse while a match, and another ledger of its season, have both paid one message.

    That follows when a co-host has dealt a match that this copy of the season did not know of.
    """
    every = [*paid_in(season.history), *_paid_elsewhere(season)]
    meant_once = [each for each in every if not each.entry.anyway]
    for own in (each for each in meant_once if each.ledger == match):
        for other in (each for each in meant_once if each.ledger != match):
            if same_payments(own.payments, other.payments) and any(
                compare_messages(own.messages[seat], other.messages[seat]) is Likeness.SAME
                for seat in own.messages.keys() & other.messages.keys()
            ):
                there = other.ledger or season.file.path.stem
                raise Refusal(
                    f"Entry {own.label} and entry {other.entry.seq} of {there} have both paid one "
                    "transfer. Void one of them first."
                )


def _with_seats(payments: Iterable[Payment], seats: Mapping[Seat, Seat]) -> tuple[Payment, ...]:
    def here(seat: str) -> Seat:
        return seats.get(Seat(seat), Seat(""))

    return tuple(replace(each, giver=here(each.giver), taker=here(each.taker)) for each in payments)


def _as_first_sent(entry: Proposed | Transferred, held: Entry | None) -> Proposed | Transferred:
    """Return the terms with the source and account of the held message that they settle."""
    if not isinstance(held, Held):
        return entry
    return replace(entry, source=held.source, account=held.account, undated=held.undated)


def _refuse_if_either_side_is_paid(
    store: LedgerStore, entry: Proposed | Transferred, but_for: Collection[int | None]
) -> None:
    history = store.history
    seat = history.replay.roster.find(entry.player)
    elsewhere = list(_paid_elsewhere(store))
    own = [paid for paid in paid_in(history) if not _is_among(paid, seat, but_for)]
    refuse_if_paid(history, seat, entry, [*own, *elsewhere])
    # The terms that it meets may have been left waiting here while another ledger paid them.
    for side in history.replay.terms.agreement_made_by(seat, entry) or ():
        if side.seat != seat:
            paid = (each for each in elsewhere if side.seat in each.messages or not each.messages)
            refuse_if_paid(history, side.seat, side.entry, paid)


def _is_among(paid: Paid, seat: Seat, entries: Collection[int | None]) -> bool:
    return seat in paid.messages and paid.messages[seat].first.seq in entries


def like_act_elsewhere(store: LedgerStore, entry: Entry) -> str | None:
    """Name an entry in another ledger of the season that may be this fine or transfer of a host's.

    One that was merged in does not count, since its host may have meant both.
    """
    effect = _effect_by_hand(entry, {seat: seat for seat in store.history.replay.game.seats})
    for history, ledger, seats in _other_ledgers(store) if effect else ():
        for other in (step.entry for step in history.replay.steps if not step.entry.formerly):
            is_close = compare_acts(entry, other) is not Likeness.DIFFERENT
            if is_close and not effect.isdisjoint(_effect_by_hand(other, seats)):
                return f"entry {other.seq} of {ledger}, which does the same"
    return None


def _effect_by_hand(entry: Entry, seats: Mapping[Seat, Seat]) -> set[object]:
    """Return each change or payment that a host's own entry makes, with its seats mapped."""
    if isinstance(entry, Adjusted):
        own = (seats.get(Seat(each or "")) for each in (entry.seat, *entry.others))
        return {(seat, *astuple(change)) for seat in own if seat for change in entry.changes}
    if isinstance(entry, Transferred) and entry.is_by_hand:
        return set(map(astuple, _with_seats(entry.payments, seats)))
    return set()


def _paid_elsewhere(store: LedgerStore) -> Iterator[Paid]:
    """Yield the transfers of the season and its matches, but for this ledger's own."""
    for history, ledger, seats in _other_ledgers(store):
        yield from paid_in(history, ledger, seats)


def _other_ledgers(store: LedgerStore) -> Iterator[tuple[History, str, dict[Seat, Seat]]]:
    """Yield each other ledger of the season, with its name, and each of its seats in this one."""
    opening = store.history.opening
    with suppress(DealerError):  # A ledger that can't be read must not stop this one.
        if opening.is_season:
            season = store
            seats = {seat: seat for seat in store.history.replay.game.seats}
        elif path := links.find_season(store):
            season = store.beside(path)
            members = links.members_of(season.history, store.history)
            seats = {member: seat for seat, member in members.items()}
            yield season.history, path.stem, seats
        else:
            return
        for _, match in links.matches_of(season):
            if not set(opening.identities) & set(match.history.opening.identities):
                members = links.members_of(season.history, match.history)
                here = {seat: seats.get(member, Seat("")) for seat, member in members.items()}
                yield match.history, match.file.path.stem, here
