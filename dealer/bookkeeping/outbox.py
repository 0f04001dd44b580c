"""Choosing which messages to show, and knowing which have not been sent."""

from collections.abc import Iterator
from datetime import datetime

from dealer.bookkeeping.bots import bot_seats
from dealer.engine.facts import EVERYONE, Audience, Fact, Prompt
from dealer.engine.history import History
from dealer.engine.recaps import standings
from dealer.engine.step import Step
from dealer.engine.table_facts import Reminder
from dealer.intake.times import show_span
from dealer.messages.compose import Composer, Message, is_receipt
from dealer.schemas.entries import Entry


def select(
    history: History, round_number: int | None, *, everything: bool, original: bool
) -> list[Step]:
    steps = history.announced if original else history.current_steps()
    if round_number is not None:
        # The opening is round 0, and a round that was undone still has its first announcements.
        if not 0 <= round_number <= max(step.round for step in steps):
            history.check_round(round_number)
        return [step for step in steps if step.round == round_number]
    if everything:
        return steps
    return [
        next(
            step
            for step in reversed(steps)
            if not all(map(is_receipt, step.by_audience().values()))
        )
    ]


def unsent(
    history: History, *, stale_receipts: bool = False
) -> Iterator[tuple[Step, Audience, list[Fact]]]:
    """Oldest first. A receipt goes stale once its move is replaced or the turn has moved on."""
    steps, bots = history.current_steps(), bot_seats(history)
    replaced = history.superseded()
    last_post = max(
        step.entry.seq for step in history.replay.steps if step.result or not step.round
    )
    for step in steps:
        for audience, facts in step.by_audience().items():
            mark = history.sent.get((step.entry.seq, audience))
            stale = is_receipt(facts) and (step.entry.seq < last_post or step.entry.seq in replaced)
            if (
                audience not in bots
                and (stale_receipts or not stale)
                and (not mark or mark.part < mark.parts)
            ):
                yield step, audience, facts


def unsent_messages(
    history: History, format_name: str | None, *, stale_receipts: bool, entry: int | None = None
) -> list[Message]:
    """With `entry`, only that entry's messages are worded."""
    composer, pastes = Composer(history.replay, format_name), []
    for step, audience, facts in unsent(history, stale_receipts=stale_receipts):
        if entry not in (None, step.entry.seq):
            continue
        parts, mark = (
            composer.message(step, audience, facts),
            history.sent.get((step.entry.seq, audience)),
        )
        pastes += parts[mark.part if mark and mark.parts == len(parts) else 0 :]
    return pastes


def reminders(history: History, at: datetime, format_name: str | None) -> list[Message]:
    replay = history.replay
    game, deadline = replay.game, replay.clock.deadline
    left = show_span(deadline - at) if deadline and deadline >= at else ""
    known, composer = standings(replay.steps), Composer(replay, format_name)
    blank = Step(Entry(at=at), game.round, game.phase, [], replay.roster.holders)
    messages = []
    for seat in [] if game.over else game.to_move():
        prompts = [fact for fact in known.told(seat) if isinstance(fact, Prompt)]
        prompts = prompts or [fact for fact in known.told(EVERYONE) if isinstance(fact, Prompt)]
        reminder = Reminder(game.round, deadline, left, bool(deadline and not left), tuple(prompts))
        messages += composer.message(blank, seat, [reminder])
    return messages
