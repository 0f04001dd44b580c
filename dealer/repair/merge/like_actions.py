"""Ask whether two like actions, one in each ledger, are one message that both hosts logged.

A second sealed move only replaces the first, but an action such as "buy 3" is played each time.
"""

from datetime import tzinfo

from dealer.engine.step import Step
from dealer.parsing.times import show_time
from dealer.repair.merge.money import Answers, refuse_if_unanswered


class LikeActions:
    """The copy's actions that have a like one here, with nothing to show whether they are one."""

    def __init__(self, answers: Answers, zone: tzinfo) -> None:
        self._answers = answers
        self._zone = zone
        self._questions: dict[int, str] = {}

    def are_one(self, own: Step, theirs: Step) -> bool:
        """Return whether to take two actions for one. With no answer, `ask` will stop the merge."""
        seq = theirs.entry.seq
        self._questions.setdefault(
            seq,
            f"  entry {seq} there: {self._in_words(theirs)}\n"
            f"    and entry {own.entry.seq} here: {self._in_words(own)}",
        )
        return seq not in self._answers.separate

    def ask(self) -> None:
        """Raise `Alike` if any such action has had no answer."""
        refuse_if_unanswered(self._questions, self._answers)

    def _in_words(self, step: Step) -> str:
        return f"{step.player}: {step.move}, {show_time(step.entry.at, self._zone)}"
