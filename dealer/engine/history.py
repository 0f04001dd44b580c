"""A whole ledger replayed: what counts now, what was first announced, and what has been sent."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from dealer.engine.facts import EVERYONE, Audience
from dealer.engine.recaps import correction_notices, still_true
from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.step import Step, digest
from dealer.engine.table_facts import Superseded
from dealer.errors import Refusal
from dealer.schemas.entries import (
    Amended,
    Correction,
    Entry,
    Opened,
    Resolved,
    Sent,
    Submitted,
    Voided,
)


class Stranded(Refusal):
    """A correction would leave later entries illegal."""

    def __init__(self, reasons: dict[int, str]) -> None:
        listed = [f"  entry {seq}: {reason}" for seq, reason in reasons.items()]
        more = [f"  and {len(listed) - 10} more: {', '.join(map(str, list(reasons)[10:]))}"] * (
            len(listed) > 10
        )
        remedy = (
            "Nothing was changed. Add --void-later to void them too, "
            "or let the posted result stand with `dealer adjust --stands`."
        )
        super().__init__(
            "\n".join(["That would make later entries illegal:", *listed[:10], *more, remedy])
        )
        self.reasons = reasons


class History:
    def __init__(self, rules: Rules, opening: Opened) -> None:
        self.rules, self.opening = rules, opening
        self.replay = Replay(rules, opening)
        self.announced = self.replay.steps[:1]  # A step for every entry, as it was when logged.
        self.corrections: list[Correction] = []
        self.voided: dict[
            int, int
        ] = {}  # Each entry that no longer counts, and the one that voided it.
        self.sent: dict[tuple[int, Audience], Sent] = {}

    @property
    def entries(self) -> list[Entry]:
        return [step.entry for step in self.announced]

    def add(self, entry: Entry) -> Step:
        """Take the next entry. A refusal leaves everything as it was."""
        if isinstance(entry, Correction):
            step = self._correct(entry)
        elif isinstance(entry, Sent):
            step = self._mark_sent(entry)
        else:
            if isinstance(entry, Resolved):
                self.replay.check_ready(entry)
            step = self.replay.apply(entry)
        self.announced.append(step)
        return step

    def until(self, seq: int) -> "History":
        """The history as it was just after an entry."""
        self.step(seq)
        earlier = History(self.rules, self.opening)
        for entry in self.entries[1:seq]:
            earlier.add(entry)
        return earlier

    def in_round(self, number: int) -> Replay:
        """The game, as corrected, at the last moment when it was in this round."""
        self.check_round(number)
        if number == self.replay.game.round:
            return self.replay
        earlier = Replay(self.rules, self.opening)
        for step in [step for step in self.replay.steps if 1 <= step.round <= number][:-1]:
            earlier.apply(step.entry)
        return earlier

    def check_round(self, number: int) -> None:
        if not 1 <= number <= self.replay.game.round:
            raise Refusal(
                f"There is no round {number}: the game has reached round {self.replay.game.round}."
            )

    def superseded(self) -> dict[int, int]:
        """Each move that a later one replaced, and the entry that replaced it."""
        facts = (notice.fact for step in self.replay.steps for notice in step.notices)
        return {fact.entry: fact.by for fact in facts if isinstance(fact, Superseded)}

    def step(self, seq: int) -> Step:
        if not 1 <= seq <= len(self.announced):
            raise Refusal(
                f"There is no entry {seq}: the ledger has {len(self.announced)}. See `dealer log`."
            )
        return self.announced[seq - 1]

    def current_steps(self) -> list[Step]:
        """What each entry says now that corrections are in, and the corrections themselves."""
        corrections = [self.announced[entry.seq - 1] for entry in self.corrections]
        corrections[:-1] = [still_true(step, self.replay.steps) for step in corrections[:-1]]
        return sorted([*self.replay.steps, *corrections], key=lambda step: step.entry.seq)

    def _mark_sent(self, entry: Sent) -> Step:
        self.step(entry.entry)
        step = self._blank_step(entry)
        step.seat = None if entry.to is None else self.replay.roster.mentions.find(entry.to)
        self.sent[entry.entry, step.seat or EVERYONE] = entry
        return step

    def _blank_step(self, entry: Entry) -> Step:
        return Step(
            entry, self.replay.game.round, self.replay.game.phase, [], self.replay.roster.holders
        )

    def _correct(self, correction: Correction) -> Step:
        target = self._target(correction)
        voided = _voided([*self.corrections, correction])
        replay = Replay(self.rules, self.opening)
        stranded: dict[int, str] = {}
        present = {step.entry.seq: step for step in self.replay.steps}
        for entry in self._counting([*self.corrections, correction], voided):
            amending = entry.seq == correction.entry and isinstance(correction, Amended)
            try:
                _check_still_fits(
                    replay, entry, present.get(entry.seq) or self.step(entry.seq), amending=amending
                )
                step = replay.apply(entry)
            except Refusal as refusal:
                if amending:
                    raise
                stranded[entry.seq] = str(refusal)
                continue
            if entry.seq == correction.entry:
                target = step
        if stranded:
            raise Stranded(stranded)
        if isinstance(correction, Amended) and isinstance(target.entry, Submitted):
            correction.move = target.entry.move
        notices = correction_notices(self.replay.steps, replay.steps)
        result = digest([step.result for step in replay.steps if step.result])
        self.replay, self.voided = replay, voided
        self.corrections.append(correction)
        return replace(
            self._blank_step(correction),
            notices=notices,
            result=result,
            seat=target.seat,
            move=target.move,
        )

    def _target(self, correction: Correction) -> Step:
        for seq in (correction.entry, *correction.also_void):
            if isinstance(self.step(seq).entry, Opened):
                raise Refusal("The opening entry can't be corrected. Open a new game instead.")
            if isinstance(self.step(seq).entry, Sent):
                raise Refusal(
                    f"Entry {seq} only records a paste. `dealer messages` shows any text again."
                )
            if seq in self.voided:
                raise Refusal(
                    f"Entry {seq} is already void. To bring it back, void entry {self.voided[seq]}."
                )
        target = self.step(correction.entry)
        if isinstance(correction, Amended) and not isinstance(target.entry, Submitted):
            instead = (
                f"Amend entry {target.entry.entry}"
                if isinstance(target.entry, Amended)
                else "Void it"
            )
            raise Refusal(f"Entry {correction.entry} is not a player's move. {instead} instead.")
        return target

    def _counting(self, corrections: list[Correction], voided: dict[int, int]) -> Iterator[Entry]:
        """The entries that count, each as it should have been logged."""
        amendments: dict[int, list[Amended]] = {}
        for correction in corrections:
            if isinstance(correction, Amended) and correction.seq not in voided:
                amendments.setdefault(correction.entry, []).append(correction)
        for entry in self.entries[1:]:
            if entry.seq not in voided and not isinstance(entry, Correction | Sent):
                for amendment in amendments.get(entry.seq, ()):
                    assert isinstance(entry, Submitted)
                    entry = copy(entry)
                    entry.text, entry.move = amendment.text, amendment.move
                    entry.player, entry.at = (
                        amendment.player or entry.player,
                        amendment.sent or entry.at,
                    )
                    entry.anyway = entry.anyway or amendment.anyway
                yield entry


def _check_still_fits(replay: Replay, entry: Entry, before: Step, *, amending: bool) -> None:
    """A move must not slide into a round or a lot that it was never meant for."""
    game = replay.game
    if not isinstance(entry, Submitted | Resolved) or game.over:
        return
    if game.occasion() != before.occasion:
        raise Refusal(
            f"It belongs to round {before.round}, at a point that would not be reached then."
        )
    if before.private and before.move and not amending and game.is_public(before.move):
        raise Refusal("It was sent in secret, and would now be announced.")
    # A closed round stays closed without a voided move, but a turn is never forced unasked.
    if isinstance(entry, Resolved) and not game.simultaneous:
        replay.check_ready(entry)


def _voided(corrections: list[Correction]) -> dict[int, int]:
    """Latest first, because a correction that was itself voided has no effect."""
    voided: dict[int, int] = {}
    for correction in reversed(corrections):
        if correction.seq not in voided:
            own = (correction.entry,) if isinstance(correction, Voided) else ()
            voided |= dict.fromkeys((*own, *correction.also_void), correction.seq)
    return voided
