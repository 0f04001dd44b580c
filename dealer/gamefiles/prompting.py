"""Putting an ask to the players: in the post if it is the same for all, or else by PM."""

from collections.abc import Iterator

from dealer.engine.facts import EVERYONE
from dealer.gamefiles import facts
from dealer.gamefiles.formulas.evaluate import Calculator
from dealer.gamefiles.interpreter import Progress
from dealer.gamefiles.moves.asking import Asking
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Ask
from dealer.kit import Notice


def stage_of(at: Progress, rounds: int | None = None) -> str:
    """Such as `round 2 of 7, phase 2 (call)`."""
    when = {SETUP: "the setup", FINISH: "the finish"}.get(at.section or "", f"round {at.round}")
    length = f" of {rounds}" if rounds and at.section == ROUND else ""
    phase = f", phase {len(at.phases)}" if len(at.phases) > 1 else ""
    return f"{when}{length}{phase} ({at.phases[-1]})"


def prompts(ask: Ask, at: Progress, rounds: int | None, calculator: Calculator) -> Iterator[Notice]:
    asking = Asking(ask, at.sheet, calculator)
    rule = at.section or FINISH
    stage = f"Now: {stage_of(at, rounds)}"
    asked = tuple(at.still_asked(ask))
    is_common = asking.is_same_for_all
    hints = asking.common_hints(asked) if is_common and not ask.is_judged else None
    post = facts.PhaseOpen(
        stage=stage,
        question=asking.common_question() if is_common else None,
        hints=hints,
        asked=asked if ask.who and not (ask.asks_in_secret or ask.is_judged) else (),
        in_private=not (is_common or ask.is_judged),
        is_open=ask.is_open,
        is_judged=ask.is_judged,
    )
    yield Notice(EVERYONE, post, rule)
    if hints is None and not ask.is_judged:
        for seat, question in zip(asked, asking.questions(asked), strict=True):
            yield Notice(seat, facts.Question(stage, question, asking.hints(seat)), rule)
