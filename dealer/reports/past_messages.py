"""Messages that a host asks for: earlier ones to show again, and reminders."""

from collections.abc import Iterator
from datetime import datetime

from dealer.engine.facts import EVERYONE, Prompt
from dealer.engine.history import History
from dealer.engine.recaps import standing_facts
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import Reminder
from dealer.engine.step import Step
from dealer.ledger.entries import Entry
from dealer.messages.compose import Composer, Message, is_receipt
from dealer.parsing.times import show_span


def steps_to_show(
    history: History, round_number: int | None, *, everything: bool, original: bool
) -> list[Step]:
    """Return a round's steps, or all of them, or else the latest that said more than a receipt.

    With `original`, they are as they were first told, before any correction.
    """
    entries = history.entries if original else history.entries_with_messages()

    def step_of(entry: Entry) -> Step:
        return history.original_step(entry.seq) if original else history.current_step(entry)

    if round_number is None and not everything:
        return [next(filter(_has_news, map(step_of, reversed(entries))))]
    steps = list(map(step_of, entries))
    if round_number is None:
        return steps
    # The opening is round 0, and a round that was undone still has its first announcements.
    if not 0 <= round_number <= max(step.round for step in steps):
        history.check_round(round_number)
    return [step for step in steps if step.round == round_number]


def _has_news(step: Step) -> bool:
    return not all(map(is_receipt, step.by_audience().values()))


def reminders(replay: Replay, at: datetime, format_name: str | None) -> Iterator[Message]:
    """Yield a PM to each player who has yet to move, with their prompt and the time left."""
    game = replay.game
    deadline = replay.clock.deadline
    left = show_span(deadline - at) if deadline and deadline >= at else ""
    known = standing_facts(replay.steps)
    composer = Composer(replay, format_name)
    blank = Step(Entry(at=at), game.round, game.phase, [], replay.roster.holders)
    public_prompts = [fact for fact in known.told(EVERYONE) if isinstance(fact, Prompt)]
    for seat in [] if game.over or game.dealer_answers() else game.to_move():
        prompts = [fact for fact in known.told(seat) if isinstance(fact, Prompt)] or public_prompts
        overdue = bool(deadline and not left)
        reminder = Reminder(game.round, deadline, left, overdue, tuple(prompts))
        yield from composer.message(blank, seat, [reminder])
