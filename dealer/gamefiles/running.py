"""Running the steps, from one ask to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.gamefiles import facts, limits
from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.evaluating import Calculator, Unworkable
from dealer.gamefiles.formulas.sheet import ONLY, Cells, Key, Sheet
from dealer.gamefiles.formulas.terms import EACH_PLAYER, PLAYERS, Axes, Formula, Seen, table_in
from dealer.gamefiles.formulas.values import Value, filled
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Assignment, Plan, Step
from dealer.gamefiles.wording import worded
from dealer.gamefiles.workings import Calculation, Working
from dealer.kit import Chance, Fact, Notice, Seat


@dataclass
class Progress:
    """Where play is. A run works on a copy, so that one that fails leaves no trace."""

    sheet: Sheet
    round: int = 1
    section: str | None = SETUP  # None once the game is over.
    index: int = 0
    passes: tuple[int, ...] = ()  # One count for each repeat that play is inside.
    asked: tuple[Seat, ...] = ()
    phases: tuple[str, ...] = ()  # The asks so far in this round, or in the setup or the finish.
    present: tuple[Seat, ...] = ()  # Those who were still in when the round began.
    winners: tuple[Seat, ...] = ()


class Run:
    def __init__(self, plan: Plan, progress: Progress, chance: Chance, rounds: int | None) -> None:
        self.at = replace(progress)
        self.notices: list[Notice] = []
        self.calculator = Calculator(chance)
        self._plan = plan
        self._chance = chance
        self._rounds = rounds
        self._heading = _heading_for(progress)

    def until_asked(self) -> steps.Ask | None:
        """Play on to the next ask, or to the end of the game."""
        at = self.at
        for _ in range(limits.STEPS):
            if at.section is None:
                return None
            section = self._plan.sections[at.section]
            if at.index >= len(section):
                self._next_section()
                continue
            step = section[at.index]
            if isinstance(step, steps.Ask) and self._opens(step):
                return step
            at.index += 1
            self._take(step)
        limit = f"the limit of {limits.STEPS:,} steps"
        raise Unworkable(
            f"In round {at.round}, the game goes past {limit} without asking anything."
        )

    def go_to(self, section: str | None) -> None:
        at = self.at
        at.section = section
        at.index = 0
        at.asked = ()
        at.phases = ()
        at.present = at.sheet.seats if section == FINISH else at.sheet.living
        at.sheet = at.sheet.having({"round": {ONLY: at.round}})
        self._count_passes(())
        self._heading = _heading_for(at)

    def tell(self, audience: Audience, fact: Fact) -> None:
        rule = self.at.section or FINISH
        if audience is EVERYONE and self._heading:
            self.notices.append(Notice(EVERYONE, facts.Heading(self._heading), rule))
            self._heading = None
        self.notices.append(Notice(audience, fact, rule))

    def _next_section(self) -> None:
        at = self.at
        is_last_round = self._rounds is not None and at.round >= self._rounds
        if at.section == FINISH:
            self.go_to(None)
        elif not at.sheet.living or (at.section == ROUND and is_last_round):
            self.go_to(FINISH)
        else:
            at.round += at.section == ROUND
            self.go_to(ROUND)

    def to_ask(self, ask: steps.Ask) -> tuple[Seat, ...]:
        asked = self.at.sheet.keys(EACH_PLAYER)
        for test in ask.who:
            asked = self._where(test, asked, EACH_PLAYER)
        return _seats(asked)

    def _opens(self, ask: steps.Ask) -> bool:
        """An ask of nobody is skipped, unless to skip it would give that away."""
        at = self.at
        happens = self._holds(ask.condition)
        at.asked = self.to_ask(ask) if happens else ()
        happens = happens and bool(at.asked or ask.asks_in_secret)
        if happens:
            at.phases += (ask.phase,)
        else:
            at.sheet = at.sheet.having({field.name: {} for field in ask.fields})
        return happens

    def _take(self, step: Step) -> None:
        match step:
            case steps.WorkOut():
                for assignment in step.assignments:
                    self._assign(step, assignment, self.at.sheet.seats)
            case steps.Change():
                self._change(step)
            case steps.Deal() if self._holds(step.condition):
                for deck in step.decks:
                    self._deal(deck, step.rule)
            case steps.Say():
                self._say(step)
            case steps.Eliminate():
                self._eliminate(step)
            case steps.Win():
                self._win(step)
            case steps.End() if self._holds(step.condition) and self._ends(step):
                self.go_to(None if self.at.section == FINISH else FINISH)
            case steps.Repeat() if self._holds(step.condition):
                self._count_passes((*self.at.passes, 1))
            case steps.Repeat():
                self.at.index += step.length
            case steps.Until():
                self._repeat_or_leave(step)

    # Values and columns

    def _change(self, step: steps.Change) -> None:
        """Its `if` is asked once, before any of its columns change."""
        before = self.at.sheet
        for assignment in step.assignments:
            self._assign(step, assignment, self._rows_for(step, assignment.formula), before)

    def _assign(
        self, step: Step, assignment: Assignment, seats: Sequence[Seat], before: Sheet | None = None
    ) -> None:
        definition, formula, is_new = assignment
        sheet = self.at.sheet
        axes = definition.axes
        keys = self._where(step.condition, sheet.keys(axes, seats), axes, before)
        cells = self._worked(definition.name, definition.seen, step.rule, formula, keys, axes)
        name = definition.name
        self.at.sheet = sheet.having({name: cells}) if is_new else sheet.changed(name, cells)

    def _deal(self, deck: steps.Deck, rule: str) -> None:
        sheet = self.at.sheet
        axes = deck.definition.axes
        chance = self._chance.afresh()
        label = f"{self.at.round}:{sheet.get('#passes')}:{deck.label}"
        cards = self._cards(deck)
        cells: dict[Key, Value] = {}
        hands = [[seat] for seat in sheet.living] if len(axes) > 1 else [list(sheet.living)]
        for seats in hands:
            keys = sheet.keys(axes, seats)
            if deck.axis == PLAYERS and not table_in(axes):
                # One circle, so that nobody draws themselves.
                keys = chance.shuffled(keys, label)
                dealt = [seat for seat, _ in keys[1:] + keys[:1]]
            else:
                packs, rest = divmod(len(keys), len(cards))
                dealt = chance.shuffled(cards * packs + chance.shuffled(cards, label)[:rest], label)
            cells |= zip(keys, dealt, strict=True)
        self.at.sheet = sheet.changed(deck.definition.name, cells)
        self.tell(DEALER, facts.Dealt.of(deck.definition.name, rule, cells))

    def _cards(self, deck: steps.Deck) -> list[Value]:
        cards = deck.cards
        if deck.axis:
            cards = tuple(self.at.sheet.rows(deck.axis))
        elif deck.formula:
            cards = tuple(filled(self.calculator.value(deck.formula, self.at.sheet, ONLY)))
        return list(cards) or [None]

    # Messages and outcomes

    def _say(self, step: steps.Say) -> None:
        at = self.at
        present = at.present
        keys = self._where(step.condition, at.sheet.keys(step.axes, present), step.axes)
        said = worded(step.message, self.calculator, at.sheet, keys, step.axes, present)
        for (seat, _), words in said.items():
            if str(words).strip():
                self.tell(seat if seat and not step.is_public else EVERYONE, facts.Said(words))

    def _eliminate(self, step: steps.Eliminate) -> None:
        if leavers := self._players_for("out", step, step.test, self.at.sheet.living):
            self.at.sheet = self.at.sheet.without(leavers)
            self.tell(EVERYONE, facts.Eliminated(leavers))

    def _win(self, step: steps.Win) -> None:
        if winners := self._players_for("win", step, step.test, self._rows_for(step, step.test)):
            self.at.winners = winners
            if self.at.section != FINISH:
                self.go_to(FINISH)

    def _ends(self, step: steps.End) -> bool:
        return self._is_true_for_any("end", step.rule, step.test)

    def _repeat_or_leave(self, step: steps.Until) -> None:
        at = self.at
        *outer, passes = at.passes
        most = self.calculator.value(step.most, at.sheet, ONLY) or 0
        if not isinstance(most, int) or most > limits.REPEATS:
            problem = f"at most must be a whole number, up to the limit of {limits.REPEATS:,}."
            raise Unworkable(step.most.written.marked(None, problem))
        if (step.test and self._is_true_for_any("until", step.rule, step.test)) or passes >= most:
            self._count_passes(tuple(outer))
        else:
            self._count_passes((*outer, passes + 1))
            at.index -= step.length + 1

    def _count_passes(self, passes: tuple[int, ...]) -> None:
        self.at.passes = passes
        counts = {"#pass": passes[-1] if passes else None, "#passes": ".".join(map(str, passes))}
        self.at.sheet = self.at.sheet.having({name: {ONLY: each} for name, each in counts.items()})

    # Working formulas out

    def _rows_for(self, step: Step, formula: Formula) -> Sequence[Seat]:
        """Those who are out are left alone, unless the step itself asks who is out."""
        tests = filter(None, [formula, step.condition])
        sheet = self.at.sheet
        return sheet.seats if any(test.mentions("out") for test in tests) else sheet.living

    def _players_for(
        self, name: str, step: Step, test: Formula, seats: Sequence[Seat]
    ) -> tuple[Seat, ...]:
        keys = self._where(step.condition, self.at.sheet.keys(EACH_PLAYER, seats), EACH_PLAYER)
        cells = self._worked(name, Seen.PUBLIC, step.rule, test, keys, EACH_PLAYER)
        return _seats([key for key in keys if cells[key]])

    def _is_true_for_any(self, name: str, rule: str, test: Formula) -> bool:
        keys = self.at.sheet.keys(test.axes)
        return any(self._worked(name, Seen.PUBLIC, rule, test, keys, test.axes).values())

    def _holds(self, test: Formula | None) -> bool:
        return test is None or bool(self._where(test, self.at.sheet.keys(test.axes), test.axes))

    def _where(
        self, test: Formula | None, keys: list[Key], axes: Axes, sheet: Sheet | None = None
    ) -> list[Key]:
        if test is None:
            return keys
        results = self.calculator.cells(test, sheet or self.at.sheet, keys, axes)
        return [key for key in keys if results[key]]

    def _worked(
        self, name: str, seen: Seen, rule: str, formula: Formula, keys: list[Key], axes: Axes
    ) -> Cells:
        sheet = self.at.sheet
        cells = self.calculator.cells(formula, sheet, keys, axes)
        self.tell(DEALER, Working(name, rule, seen, Calculation(formula, sheet, cells)))
        return cells


def _seats(keys: Sequence[Key]) -> tuple[Seat, ...]:
    return tuple(seat for seat, _ in keys if seat)


def _heading_for(at: Progress) -> str | None:
    return {ROUND: f"Round {at.round}", FINISH: "The end"}.get(at.section or "")
