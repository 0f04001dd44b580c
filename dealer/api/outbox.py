"""List the messages to send, and record those that were sent."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import islice

from dealer import remedies
from dealer.api.other_ledgers import linked_stores, store_named
from dealer.api.session import Session, When
from dealer.engine.facts import EVERYONE, Audience
from dealer.engine.history import History
from dealer.errors import Misuse, Refusal
from dealer.messages import compose, joining, outbox
from dealer.messages.compose import Composer, Message, entry_tag
from dealer.messages.pm_links import link_for
from dealer.parsing.names import Seat
from dealer.reports.known_steps import without_old_teams_secrets
from dealer.store.ledger_store import LedgerStore


def messages(
    session: Session,
    *,
    to: str | None = None,
    public: bool = False,
    round: int | None = None,
    entry: int | None = None,
    everything: bool = False,
    original: bool = False,
) -> list[Message]:
    """Return messages again: the latest results, a round's, one entry's, or `everything`.

    An entry's are as they were first told. Receipts come only with `entry` or `everything`.
    """
    if to is not None and public:
        raise Misuse("Ask for one player's messages or the public ones, not both.")
    with session.reading() as history:
        if history.opening.is_season:
            everyone = map(history.replay.roster.name, history.replay.game.seats)
            session.refuse_if_held_back(*([to] if to or public else everyone))
        if entry is None:
            steps = compose.steps_to_show(history, round, everything=everything, original=original)
        else:
            last = history.entry(entry).seq
            steps = list(map(history.original_step, range(1 if everything else last, last + 1)))
        steps = [without_old_teams_secrets(step, history.replay) for step in steps]
        only: Audience | None = EVERYONE if public else None
        if to is not None:
            only = history.replay.roster.find(to)
        messages = Composer(history.replay, session.format).messages(steps, only)
    return [message for message in messages if everything or entry or not message.receipt]


def remind(session: Session, *, at: When = None) -> list[Message]:
    """Return a reminder for each player whose move is missing. Nothing is logged."""
    with _sending(session) as history:
        return list(compose.reminders(history, session.any_time(at), session.format))


def unsent(
    session: Session,
    *,
    stale_receipts: bool = False,
    joined: bool = False,
    linked: bool = False,
    to: str | None = None,
    most: int | None = None,
) -> list[Message]:
    """Return the messages that are not recorded as sent, oldest first.

    With `joined`, all that waits for one reader is one paste where it fits, and the posts come
    first. With `linked` too, a PM takes along its reader's from the season or its matches, after
    their posts.
    `to` is the one player to list them for.
    """
    with _sending(session) as history:
        seat = None if to is None else history.replay.roster.find(to)
        pastes = list(islice(_pastes(session, stale_receipts, joined=joined, only=seat), most))
        if linked:
            with_theirs = _with_linked_pms(session, pastes, stale_receipts)
            pastes = [each for each in with_theirs if each.to or to is None]
        pm_link = history.replay.settings.pm_link
        return [replace(each, link=link_for(pm_link, each)) for each in pastes]


def _pastes(
    session: Session, stale_receipts: bool, *, joined: bool, only: Seat | None = None
) -> Iterator[Message]:
    history = session.store.history
    every = session.unsent(stale_receipts=stale_receipts)
    waiting = [due for due in every if only in (None, due.audience)]
    if joined:
        return joining.joined(history, session.format, outbox.with_their_receipts(history, waiting))
    return (each for due in waiting for each in outbox.messages_of(history, session.format, due))


def _with_linked_pms(
    session: Session, pastes: list[Message], stale_receipts: bool
) -> list[Message]:
    """Add to each player's last PM the first that waits for them in each linked ledger.

    That ledger's posts then come too, since nobody should have their result before the post is up.
    """
    format_name = session.format or session.store.history.replay.settings.format
    pastes = list(pastes)
    last_for = {each.to: place for place, each in enumerate(pastes) if each.to}
    posts = []
    for store in linked_stores(session.store) if last_for else ():
        if store.history.mismatches:
            continue
        there = replace(session, store=store, format=format_name)
        theirs = [_from(store, each) for each in _pastes(there, stale_receipts, joined=True)]
        firsts = {each.to: each for each in theirs[::-1]}
        in_both = last_for.keys() & firsts.keys()
        for name in in_both:
            place = last_for[name]
            both = joining.with_more(pastes[place], firsts[name], format_name)
            pastes[place] = both or pastes[place]
        if in_both:
            posts += [each for each in theirs if each.to is None]
    own = [each for each in pastes if each.to is None]
    if own and posts:
        # A season's welcome goes before its match's.
        is_a_welcome = posts[0].entry == 1 and session.store.history.opening.season
        first, second = (posts[0], own[-1]) if is_a_welcome else (own[-1], posts[0])
        if both := joining.with_more(first, second, format_name):
            own[-1] = both
            del posts[0]
    return [*own, *posts, *(each for each in pastes if each.to)]


def _from(store: LedgerStore, paste: Message) -> Message:
    """Return a paste with each of its messages marked as another ledger's."""
    members = (replace(each, ledger=store.file.path.stem) for each in paste.members)
    return replace(paste, joins=tuple(members))


def is_unsent(session: Session, message: Message) -> bool:
    """Return False once someone else has sent a message, or a correction has changed it."""
    with _sending(session) as history:
        format_name = session.format or history.replay.settings.format
        for each in message.members:
            store = store_named(session.store, each.ledger) if each.ledger else session.store
            with _sending(replace(session, store=store)) as own:
                if each not in outbox.unsent_messages(own, format_name, each.entry):
                    return False
        return True


def mark_sent(session: Session, messages: Iterable[Message | str], *, at: When = None) -> int:
    """Record pastes, or their ids, as sent. Return how many were not recorded already."""
    with session.transaction():
        when = session.time(at)
        count = 0
        for paste in messages:
            members = paste.members if isinstance(paste, Message) else joining.ids_in(paste)
            recorded = [_record(session, each, when) for each in members]
            count += any(recorded)
        return count


def _record(session: Session, message: Message | str, at: datetime) -> bool:
    """Record one message as sent, in the ledger that gave it. Return False if it was already."""
    wanted = message.id if isinstance(message, Message) else message
    with (
        session.beside(_store_that_gave(session.store, message)) as own,
        own.transaction() as history,
    ):
        if outbox.is_recorded(history, wanted):
            return False
        if not isinstance(message, Message):
            message = outbox.message_with_id(history, session.format, wanted)
        if not wanted.startswith(entry_tag(history.entry(message.entry))):
            raise Refusal("That message is from a dry run or another game.", remedies.SEE_UNSENT)
        if record := outbox.record_of(history, message, at):
            own.store.add(record)
        return record is not None


def _store_that_gave(store: LedgerStore, message: Message | str) -> LedgerStore:
    if isinstance(message, Message):
        return store_named(store, message.ledger) if message.ledger else store

    def gave_it(each: LedgerStore) -> bool:
        return any(message.startswith(entry_tag(entry)) for entry in reversed(each.history.entries))

    return store if gave_it(store) else next(filter(gave_it, linked_stores(store)), store)


@contextmanager
def _sending(session: Session) -> Iterator[History]:
    """Yield the history, unless its results differ from their pins and so must not go out."""
    with session.store.reading() as loaded:
        loaded.refuse_if_results_differ()
        yield loaded.history


def unsent_to(session: Session) -> list[str | None]:
    """Return whom each unsent message is for, without wording it. None is the public."""
    with session.reading():
        return session.unsent_readers()


def unsent_elsewhere(session: Session) -> dict[str, int]:
    """Return how many messages are unsent in a season's matches, or in a match's season."""
    with session.store.reading():
        linked = linked_stores(session.store)
    counts = {
        store.file.path.stem: len(unsent_to(replace(session, store=store))) for store in linked
    }
    return {name: count for name, count in counts.items() if count}
