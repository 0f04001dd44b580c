"""List the messages that a bot has to send, and write the board of a lot that is played live.

In a game of turns, a short post such as "Ada bids 5." is not sent by itself. It becomes a line on
its lot's board, which is one message that the bot keeps current.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from dealer.api.other_ledgers import ledgers_with
from dealer.api.seating import public_prompt
from dealer.api.session import Session
from dealer.engine.facts import EVERYONE, Fact, Prompt
from dealer.engine.history import History, source_of
from dealer.engine.shared_facts import Deadline
from dealer.engine.step import Step
from dealer.ledger.entries import Entry, Resolved, Revision, Sent, Submitted, Substituted
from dealer.ledger.identity import has_own_id
from dealer.messages import outbox
from dealer.messages.compose import Composer, Message
from dealer.messages.formats import format_named
from dealer.store.ledger_store import LedgerStore

_LONGEST_LINE = 120  # A longer post, such as an item's effect, is sent by itself.


class Relay(NamedTuple):
    """An unsent message. If it belongs on a board, `lot` says which."""

    message: Message
    logged: datetime  # It can't have been sent before this.
    lot: str | None = None
    also_in: tuple[str, ...] = ()  # The season's earlier ledgers that have the same post.


class Board(NamedTuple):
    """All that is public of one lot's bidding. A lot that has closed has no `prompt`."""

    lines: list[str]
    prompt: str = ""


def to_relay(session: Session, but_for: Collection[str | None] = ()) -> list[Relay]:
    """Return the unsent messages, except those for the readers in `but_for`.

    A receipt that results have overtaken is kept only if the bot took the message that it answers.
    No text follows the clock, since after a restart the bot knows a sent message by its text.
    """
    with session.store.reading() as loaded:
        history = loaded.history
        loaded.refuse_if_results_differ()
        every = outbox.unsent(history, stale_receipts=True)
        due = [each for each in every if session.reader_of(each) not in but_for]
        in_doubt = {each.entry.seq for each in due if not _was_relayed(each.entry)}
        current = outbox.unsent(history, among=in_doubt) if in_doubt else ()
        wanted = {(each.entry.seq, each.audience) for each in current}
        messages = [
            message
            for each in due
            if each.entry.seq not in in_doubt or (each.entry.seq, each.audience) in wanted
            for message in outbox.messages_of(history, session.format, each, as_of_now=False)
        ]
        return [_as_relay(session.store, message) for message in session.sendable(messages)]


def is_still_to_relay(session: Session, message: Message) -> bool:
    """Return whether `to_relay` would still list a message."""
    with session.store.reading() as loaded:
        later = loaded.entries[message.entry :]
        is_in_doubt = any(_may_overtake(entry, message) for entry in later)
        return not is_in_doubt or any(each.message == message for each in to_relay(session))


def present_lot(session: Session) -> str | None:
    """Return the lot whose board takes moves now, or None unless the game is played in turns."""
    with session.store.reading() as loaded:
        history = loaded.history
        game = history.replay.game
        is_live = not (game.simultaneous or game.over or game.takes_newcomers())
        has_a_move = is_live and game.to_move()
        return _lot(history, history.replay.occasion_number, game.phase) if has_a_move else None


def board(session: Session, lot: str) -> Board | None:
    """Return a lot's board, or None if a correction has replaced it with another."""
    with session.store.reading() as loaded:
        history = loaded.history
        replay = history.replay
        number = int(lot.partition(":")[0])
        if not lot.endswith(f":{len(history.revisions)}") or number > replay.occasion_number:
            return None
        steps = (each for each in replay.steps_of_occasion(number) if _lot_of(history, each) == lot)
        lines = [line for step in steps if (line := _line_of(history, step))]
        prompt = public_prompt(replay) if lot == present_lot(session) else None
        deadline = [Deadline(replay.clock.deadline)] if replay.clock.deadline else []
        return Board(lines, _worded(history, [prompt, *deadline]) if prompt else "")


def _as_relay(store: LedgerStore, message: Message) -> Relay:
    history = store.history
    entry = history.entry(message.entry)
    # An inserted move has a step among the bids, but its post is a correction.
    is_news = message.to is None and not isinstance(entry, Revision)
    step = history.replay.step_of.get(entry.seq) if is_news else None
    relay = Relay(message, entry.logged or entry.at, _lot_of(history, step) if step else None)
    if step and isinstance(entry, Substituted):
        return relay._replace(also_in=tuple(_others_that_post(store, entry)))
    return relay


def _others_that_post(store: LedgerStore, handover: Substituted) -> Iterator[str]:
    """Yield the names of a match's season and its earlier matches, if they have its handover."""
    ledgers = ledgers_with(store)
    if ledgers is None or store is ledgers.season:
        return
    matches = [match.store for match in ledgers.matches]
    for other in (ledgers.season, *takewhile(lambda each: each is not store, matches)):
        theirs = (step.entry for step in other.history.replay.handovers)
        if (handover.at, handover.by) in ((e.at, getattr(e, "by", "")) for e in theirs):
            yield other.file.path.stem


def _lot(history: History, occasion: int, phase: str) -> str:
    """Return the name of a board. A correction starts a new one, below the post that it writes."""
    return f"{occasion}:{phase}:{len(history.revisions)}"


def _lot_of(history: History, step: Step) -> str | None:
    """Return the board for a step's post, or None if that ends a lot or has more to tell."""
    replay = history.replay
    if replay.game.simultaneous or not isinstance(step.entry, Submitted | Resolved):
        return None
    number = replay.occasion_of(step)
    later = replay.steps_of_occasion(number)
    later = later[[id(each) for each in later].index(id(step)) + 1 :]
    is_closing = not later and number < replay.occasion_number
    phase_after = later[0].phase if later else replay.game.phase
    if is_closing or phase_after != step.phase or step.phase == "lobby":
        return None
    is_short = len(_line_of(history, step)) <= _LONGEST_LINE
    return _lot(history, number, step.phase) if is_short else None


def _line_of(history: History, step: Step) -> str:
    """Return what a step's post says, without the prompt that ends it."""
    told = step.by_audience().get(EVERYONE, [])
    news = [fact for fact in told if not isinstance(fact, Prompt | Deadline)]
    return _worded(history, news, step).replace("\n\n", "\n")


def _worded(history: History, facts: list[Fact], step: Step | None = None) -> str:
    return format_named("discord").write(Composer(history.replay, "discord").blocks(facts, step))


def _may_overtake(entry: Entry, message: Message) -> bool:
    """Return whether a later entry may have sent or changed a message.

    This saves listing the whole outbox again before each send.
    """
    if isinstance(entry, Sent):
        return (entry.entry, entry.to, entry.part) == (message.entry, message.to, message.part)
    return isinstance(entry, Revision)


def _was_relayed(entry: Entry) -> bool:
    return has_own_id(filter(None, [source_of(entry)])) or bool(getattr(entry, "settles", None))
