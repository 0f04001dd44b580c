"""The interpreter, which runs a game file's steps from one ask to the next."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.engine.shared_facts import YouAreOut
from dealer.gamefiles import facts, limits
from dealer.gamefiles import plan as steps
from dealer.gamefiles.columns import Holdings
from dealer.gamefiles.facts import Calculation, Working
from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.formulas.sheet import ONLY, Cells, Key, Sheet
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Seen,
    table_in,
)
from dealer.gamefiles.formulas.values import Value, filled
from dealer.gamefiles.moves.answer import Answer
from dealer.gamefiles.moves.current_ask import CurrentAsk
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Assignment, Plan, Step
from dealer.gamefiles.templates import cost_of_showing, fill_template
from dealer.kit import Fact, Notice, Seat


@dataclass
class Progress:
    """The point that play has reached, and the sheet as it stands there."""

    sheet: Sheet
    round: int = 1
    section: str | None = SETUP  # None once the game is over.
    index: int = 0
    passes: tuple[int, ...] = ()  # One count for each repeat that play is inside.
    asked: tuple[Seat, ...] = ()
    phases: tuple[str, ...] = ()  # The asks so far in this round, or in the setup or the finish.
    is_at_only_ask: bool = False  # Its section asks nothing else, so the phase needs no name.
    present: tuple[Seat, ...] = ()  # Those who were still in when the round began.
    winners: tuple[Seat, ...] = ()
    decided_by: tuple[steps.Win, Sheet] | None = None  # The step that named them, and its sheet.
    removed: frozenset[Seat] = frozenset()  # By the dealer, and not by an `out` step.
    changed_columns: frozenset[str] = frozenset()  # Those that may differ from their start.
    exposed: frozenset[str] = frozenset()  # The names that show a balance that a season lent.
    answers: tuple[Mapping[Seat, Answer], ...] = ()  # To each ask so far in this section.

    def still_asked(self, ask: steps.Ask) -> list[Seat]:
        """Return those who were asked, without any who have since left or gone out."""
        may_move = set(self.sheet.seats if ask.with_out else self.sheet.living) - self.removed
        return [seat for seat in self.asked if seat in may_move]

    def ask_in(self, plan: Plan) -> steps.Ask:
        """Return the ask that play is waiting at."""
        ask = plan.sections[self.section or ""][self.index]
        assert isinstance(ask, steps.Ask)
        return ask

    def stage(self, rounds: int | None = None) -> str:
        """Return where play is, for the players: "round 2 of 7, phase 2 (call)"."""
        names = {SETUP: "the setup", FINISH: "the finish"}
        when = names.get(self.section or "", f"round {self.round}")
        length = f" of {rounds}" if rounds and self.section == ROUND else ""
        if self.is_at_only_ask:
            return f"{when}{length}"
        phase = f", phase {len(self.phases)}" if len(self.phases) > 1 else ""
        return f"{when}{length}{phase} ({self.phases[-1]})"

    def phase_name(self) -> str:
        """Return a name for the phase that is unique in its round: "asking for bid (2)"."""
        times = self.phases.count(self.phases[-1])
        again = f" ({times})" if times > 1 else ""
        section = "" if self.section == ROUND else f", {(self.section or FINISH).lower()}"
        return f"asking for {self.phases[-1]}{again}{section}"


class Run:
    """One stretch of play, up to the next ask, and the notices that it produces.

    It works on `at`, a copy of the game's progress, so a run that fails leaves no trace.
    """

    def __init__(
        self, plan: Plan, progress: Progress, calculator: Calculator, rounds: int | None
    ) -> None:
        self.at = replace(progress)
        self.notices: list[Notice] = []
        self.closed: list[Progress] = []  # The end of each section that had moves, for the reveal.
        self.calculator = calculator
        self.plan = plan
        self._rounds = rounds
        self._heading = _heading_for(progress)

    def until_asked(self) -> steps.Ask | None:
        """Play on to the next ask and return it, or return None at the end of the game."""
        at = self.at
        for _ in range(limits.STEPS):
            if at.section is None:
                return None
            section = self.plan.sections[at.section]
            if at.index >= len(section):
                self._next_section()
                continue
            step = section[at.index]
            self.calculator.charge(limits.STEP_COST)
            if isinstance(step, steps.Ask) and self._opens(step):
                return step
            at.index += 1
            self._take(step)
        limit = f"the limit of {limits.STEPS:,} steps"
        raise Unworkable(
            f"In round {at.round}, the game goes past {limit} without asking anything."
        )

    def to_end(self) -> None:
        """Go straight to the file's finish, and play it. Anything that it asks gets its default."""
        at = self.at
        if at.section not in (FINISH, None):
            self.go_to(FINISH)
        while ask := self.until_asked():
            asking = CurrentAsk(ask, at.sheet, self.calculator)
            at.sheet = asking.with_answers(
                {seat: asking.completed(seat, None) for seat in at.asked}
            )
            at.index += 1

    def go_to(self, section: str | None) -> None:
        """Start a section from its first step, or end the game if `section` is None."""
        at = self.at
        self.calculator.charge(limits.STEP_COST + len(at.sheet.cells) * limits.COPY_COST)
        self._close_section()
        at.section = section
        at.index = 0
        at.asked = ()
        at.phases = ()
        at.present = at.sheet.seats if section == FINISH else at.sheet.living
        at.sheet = at.sheet.having({"round": {ONLY: at.round}})
        self.count_passes(())
        self._heading = _heading_for(at)

    def _close_section(self) -> None:
        if self.at.answers:
            self.closed.append(replace(self.at))
        self.at.answers = ()

    def tell(self, audience: Audience, fact: Fact) -> None:
        """Add a notice. The first public one in a round or the finish comes under a heading."""
        rule = self.at.section or FINISH
        if audience is EVERYONE and self._heading:
            self.notices.append(Notice(EVERYONE, facts.Heading(self._heading), rule))
            self._heading = None
        self.notices.append(Notice(audience, fact, rule))

    def _next_section(self) -> None:
        at = self.at
        self._close_section()
        is_last_round = self._rounds is not None and at.round >= self._rounds
        if at.section == FINISH:
            self.go_to(None)
        elif not at.sheet.living or (at.section == ROUND and is_last_round):
            self.go_to(FINISH)
        else:
            at.round += at.section == ROUND
            self.go_to(ROUND)

    def _take(self, step: Step) -> None:
        """Carry out one step. An ask is opened by `until_asked` instead."""
        match step:
            case steps.WorkOut():
                for assignment in step.assignments:
                    self.work_out(step, assignment)
            case steps.Change():
                self._change(step)
            case steps.Deal() if self.holds(step.condition):
                for deck in step.decks:
                    self._deal(deck, step.rule)
            case steps.Say():
                self._say(step)
            case steps.Eliminate():
                self._eliminate(step)
            case steps.Win():
                self._win(step)
            case steps.End() if self.holds(step.condition) and self._ends(step):
                self.go_to(None if self.at.section == FINISH else FINISH)
            case steps.Repeat() if self.holds(step.condition):
                self.count_passes((*self.at.passes, 1))
            case steps.Repeat():
                self.at.index += step.length
            case steps.Until():
                self._repeat_or_leave(step)

    # Asks

    def to_ask(self, ask: steps.Ask) -> tuple[Seat, ...]:
        """Return the players whom an ask's `who` picks."""
        at = self.at
        present = [seat for seat in at.sheet.seats if seat not in at.removed]
        asked = at.sheet.keys(EACH_PLAYER, present if ask.with_out else None)
        self.calculator.charge(len(present))
        for test in ask.who:
            asked = self._where(test, asked, EACH_PLAYER)
        return _seats(asked)

    def _opens(self, ask: steps.Ask) -> bool:
        """Open an ask and return True, or else blank its fields and return False.

        An ask of nobody is skipped, unless to skip it would give that away.
        """
        at = self.at
        self.calculator.charge(len(at.sheet.cells) + len(ask.fields) + len(at.phases) // 10)
        happens = self.holds(ask.condition)
        at.asked = self.to_ask(ask) if happens else ()
        happens = happens and bool(at.asked or ask.asks_in_secret)
        if happens:
            at.phases += (ask.phase,)
            section = self.plan.sections[at.section or ""]
            at.is_at_only_ask = sum(isinstance(s, steps.Ask | steps.Repeat) for s in section) == 1
        else:
            at.sheet = at.sheet.having({field.name: {} for field in ask.fields})
        return happens

    def prepare_prompts(self, ask: steps.Ask | None) -> list[Notice]:
        """Return the prompts for the next ask, and count the work of telling the holdings.

        This is the last part of a run that can fail.
        """
        prompts = list(self._prompts(ask)) if ask else []
        Holdings(self.plan, self.at.sheet).charge_for_telling(self.calculator)
        return prompts

    def _prompts(self, ask: steps.Ask) -> Iterator[Notice]:
        """Put an ask to the players: in the post if it is the same for all, or else by PM."""
        at = self.at
        asking = CurrentAsk(ask, at.sheet, self.calculator)
        rule = at.section or FINISH
        stage = f"Now: {at.stage(self._rounds)}"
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
            is_sealed=not (ask.is_open or ask.is_judged),
            is_judged=ask.is_judged,
        )
        yield Notice(EVERYONE, post, rule)
        if hints is None and not ask.is_judged:
            for seat, question in zip(asked, asking.questions(asked), strict=True):
                yield Notice(seat, facts.Question(stage, question, asking.hints(seat)), rule)

    def take_in(self, moves: Mapping[Seat, Answer]) -> None:
        """Close the present ask: put its moves on the sheet, with defaults for the silent."""
        at = self.at
        ask = at.ask_in(self.plan)
        asking = CurrentAsk(ask, at.sheet, self.calculator)
        answers = {seat: asking.completed(seat, moves.get(seat)) for seat in at.still_asked(ask)}
        for seat in (seat for seat in answers if seat not in moves and not ask.is_judged):
            default = None if str(answers[seat]) == "pass" else answers[seat]
            if ask.is_open:
                self.tell(EVERYONE, facts.SilentInPublic(seat, default))
            else:
                self.tell(seat, facts.Silent(at.stage(), default))
        order: Cells = {(seat, None): place for place, seat in enumerate(moves, 1)}
        at.sheet = asking.with_answers(answers).having({"sent": order})
        at.answers += (answers,)
        at.index += 1

    # Values and columns

    def work_out(self, step: steps.WorkOut, assignment: Assignment) -> None:
        """Work out one value of an audience step, for every player."""
        self._assign(step, assignment, self.at.sheet.seats)

    def _change(self, step: steps.Change) -> None:
        """Carry out a `set`. Its `if` is tested on the sheet from before any column changes."""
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
        self._fill(definition, cells, is_new=is_new)

    def _fill(self, definition: Definition, cells: Cells, *, is_new: bool = False) -> None:
        at = self.at
        name = definition.name
        copied = len(at.sheet.cells) + (0 if is_new else len(at.sheet.cells.get(name, ())))
        self.calculator.charge(limits.COPY_COST * copied)
        at.sheet = at.sheet.having({name: cells}) if is_new else at.sheet.changed(name, cells)
        if definition.kind == "column" and name not in at.changed_columns:
            at.changed_columns |= {name}

    def _deal(self, deck: steps.Deck, rule: str) -> None:
        sheet = self.at.sheet
        axes = deck.definition.axes
        assert self.calculator.chance is not None
        chance = self.calculator.chance.afresh()
        label = f"{self.at.round}:{sheet.get('#passes')}:{deck.label}"
        cards = self._cards(deck)
        cells: dict[Key, Value] = {}
        hands = [[seat] for seat in sheet.living] if len(axes) > 1 else [list(sheet.living)]
        rows = sheet.size(axes)
        longest = max(map(cost_of_showing, cards))
        self.calculator.charge(
            limits.DRAW_COST * (rows + len(hands) * len(cards))
            + rows * (limits.SHOWN_COST + longest)
        )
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
        self._fill(deck.definition, cells)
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
        if step.with_out:
            present = tuple(seat for seat in at.sheet.seats if seat not in at.removed)
        self.calculator.charge(len(present))
        keys = self._where(step.condition, at.sheet.keys(step.axes, present), step.axes)
        said = fill_template(step.message, self.calculator, at.sheet, keys, step.axes, present)
        for (seat, _), words in said.items():
            if str(words).strip():
                self.tell(seat if seat and not step.is_public else EVERYONE, facts.Said(words))

    def _eliminate(self, step: steps.Eliminate) -> None:
        if leavers := self._players_for("out", step, step.test, self.at.sheet.living):
            self.calculator.charge(limits.COPY_COST * len(self.at.sheet.seats))
            self.at.sheet = self.at.sheet.without(leavers)
            self.tell(EVERYONE, facts.Eliminated(leavers))
            # The post tells them too, so this is not worth a PM by itself.
            written_to = {each.audience for each in self.notices if not each.fact.is_quiet}
            for seat in (each for each in leavers if each in written_to):
                self.tell(seat, YouAreOut())

    def _win(self, step: steps.Win) -> None:
        winners = self._players_for("win", step, step.test, self._rows_for(step, step.test))
        if winners or (self.at.section == FINISH and not self.at.winners):
            self.at.decided_by = step, self.at.sheet
        if winners:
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
            self.count_passes(tuple(outer))
        else:
            self.count_passes((*outer, passes + 1))
            at.index -= step.length + 1

    def count_passes(self, passes: tuple[int, ...]) -> None:
        """Set the pass count of each enclosing repeat, for `turn` and for labelling draws."""
        self.calculator.charge(len(self.at.sheet.cells) + len(passes))
        self.at.passes = passes
        counts = {"#pass": passes[-1] if passes else None, "#passes": ".".join(map(str, passes))}
        self.at.sheet = self.at.sheet.having({name: {ONLY: each} for name, each in counts.items()})

    # Working formulas out

    def _rows_for(self, step: Step, formula: Formula) -> Sequence[Seat]:
        """Return the players that a step applies to: those still in, unless it reads `out`."""
        tests = filter(None, [formula, step.condition])
        sheet = self.at.sheet
        return sheet.seats if any(test.mentions("out") for test in tests) else sheet.living

    def _players_for(
        self, name: str, step: Step, test: Formula, seats: Sequence[Seat]
    ) -> tuple[Seat, ...]:
        """Return those of the seats for whom both the step's `if` and `test` hold."""
        keys = self._where(step.condition, self.at.sheet.keys(EACH_PLAYER, seats), EACH_PLAYER)
        cells = self._worked(name, Seen.PUBLIC, step.rule, test, keys, EACH_PLAYER)
        return _seats([key for key in keys if cells[key]])

    def _is_true_for_any(self, name: str, rule: str, test: Formula) -> bool:
        sheet = self.at.sheet
        cells = self.calculator.cells(test, sheet, sheet.keys(test.axes), test.axes)
        calculation = self._calculation(test, cells)
        self.tell(DEALER, Working(name, rule, Seen.PUBLIC, calculation, is_named=False))
        return any(cells.values())

    def holds(self, test: Formula | None) -> bool:
        """Return whether a test is true for any row. A missing test holds."""
        return test is None or bool(self._where(test, self.at.sheet.keys(test.axes), test.axes))

    def _where(
        self, test: Formula | None, keys: list[Key], axes: Axes, sheet: Sheet | None = None
    ) -> list[Key]:
        """Return the keys for which a test holds."""
        if test is None:
            return keys
        results = self.calculator.cells(test, sheet or self.at.sheet, keys, axes)
        return [key for key in keys if results[key]]

    def _worked(
        self, name: str, seen: Seen, rule: str, formula: Formula, keys: list[Key], axes: Axes
    ) -> Cells:
        """Work a formula out for these keys, and record the working for `explain`."""
        sheet = self.at.sheet
        cells = self.calculator.cells(formula, sheet, keys, axes)
        self.tell(DEALER, Working(name, rule, seen, self._calculation(formula, cells)))
        return cells

    def _calculation(self, formula: Formula, cells: Cells) -> Calculation:
        at = self.at
        outsiders = at.removed if self.plan.teams else frozenset()
        return Calculation(formula, at.sheet, cells, outsiders, at.exposed)


def _seats(keys: Sequence[Key]) -> tuple[Seat, ...]:
    return tuple(seat for seat, _ in keys if seat)


def _heading_for(at: Progress) -> str | None:
    return {ROUND: f"Round {at.round}", FINISH: "The end"}.get(at.section or "")
