"""The interpreter, which runs a game file's steps from one ask to the next."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.engine.shared_facts import YouAreOut
from dealer.gamefiles import facts, limits
from dealer.gamefiles import plan as steps
from dealer.gamefiles.action_moves import Deed
from dealer.gamefiles.columns import Holdings
from dealer.gamefiles.drawn_cards import Card, Drawn
from dealer.gamefiles.facts import Calculation, Working
from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.formulas.list_functions import TOO_LONG
from dealer.gamefiles.formulas.sheet import ONLY, Cells, Key, Sheet, key_within
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Seen,
    table_in,
)
from dealer.gamefiles.formulas.values import (
    Column,
    Problem,
    Value,
    comparison_key,
    filled,
    is_blank,
    number,
)
from dealer.gamefiles.moves.answer import Answer
from dealer.gamefiles.moves.current_ask import CurrentAsk
from dealer.gamefiles.named_cells import named_cells
from dealer.gamefiles.plan import FINISH, ROUND, Assignment, Plan, Step
from dealer.gamefiles.progress import Progress
from dealer.gamefiles.templates import cost_of_showing, fill_template
from dealer.kit import Fact, Notice, Seat

_IDLE_LAPS = 3  # A loop of turns may pass over each seat this often before it asks anyone.


class Detail(IntEnum):
    """How much of what happens is put into notices. A simulation is quicker for less."""

    NOTHING = 0
    MESSAGES = 1
    WORKINGS = 2


class Run:
    """One stretch of play, up to the next ask, and the notices that it produces.

    It works on `at`, a copy of the game's progress, so a run that fails leaves no trace.
    """

    def __init__(
        self,
        plan: Plan,
        progress: Progress,
        calculator: Calculator,
        rounds: int | None,
        detail: Detail = Detail.WORKINGS,
    ) -> None:
        self.at = progress.copy()
        self.notices: list[Notice] = []
        self.closed: list[Progress] = []  # The end of each section that had moves, for the reveal.
        self.calculator = calculator
        self.plan = plan
        self._rounds = rounds
        self._detail = detail
        self._heading = _heading_for(progress)
        self._deed = ""  # While an action is carried out, what tells its draws from any other's.
        self._idle_passes = 0  # Of loops of turns, since the last ask.
        self._witnesses: frozenset[Seat] | None = None  # Of a private action.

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
        raise _endless(at)

    def carry_out(self, deed: Deed) -> bool:
        """Run an action's steps, and return whether play is still at the same ask."""
        at = self.at
        actor = deed.parties[0]
        index = at.index
        passes = at.passes
        # Counted for each player, so that nobody's luck depends on what others did in private.
        self._deed = f"{actor}:{at.actions_taken.get(actor, 0)}:{deed.parties[-1]}:"
        self._witnesses = None if deed.action.is_public else frozenset(deed.parties)
        self._heading = None
        at.sheet = deed.sheet
        at.index = 0
        self.count_passes(())
        for _ in range(limits.STEPS):
            if not self._deed:  # It has ended the game.
                return False
            if at.index >= len(deed.action.steps):
                self._deed = ""
                at.index = index
                self.count_passes(passes)
                return True
            self.calculator.charge(limits.STEP_COST)
            at.index += 1
            self._take(deed.action.steps[at.index - 1])
        raise _endless(at)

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
        at.proposals = ()
        at.actions_taken = {}
        self._deed = ""
        self._witnesses = None
        at.present = at.sheet.seats if section == FINISH else at.sheet.living
        at.sheet = at.sheet.having({"round": {ONLY: at.round}})
        self.count_passes(())
        self._heading = _heading_for(at)

    def _close_section(self) -> None:
        if self.at.answers and self._detail is Detail.WORKINGS:
            self.closed.append(self.at.copy())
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
            case steps.Say() if self._detail:
                self._say(step)
            case steps.Draw():
                self._draw(step)
            case steps.AtRisk():
                self._name_at_risk(step)
            case steps.Eliminate():
                self._eliminate(step)
            case steps.Win():
                self._win(step)
            case steps.End() if self.holds(step.condition) and self._ends(step):
                self.go_to(None if self.at.section == FINISH else FINISH)
            case steps.Block() if not self.holds(step.condition):
                self.at.index += step.length
            case steps.Repeat():
                self._begin_loop(step)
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
            at.is_at_only_ask = at.section in self.plan.sections_with_one_ask
        else:
            at.sheet = at.sheet.having({each.name: {} for each in steps.filled_by(ask)})
        return happens

    def prepare_prompts(self, ask: steps.Ask | None) -> list[Notice]:
        """Return the prompts for the next ask, and count the work of telling the holdings.

        This is the last part of a run that can fail.
        """
        if not self._detail:
            return []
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
            is_sealed=bool(ask.fields) and not (ask.is_open or ask.is_judged),
            is_judged=ask.is_judged,
            actions=self._actions_at(ask),
        )
        yield Notice(EVERYONE, post, rule)
        if hints is None and not ask.is_judged:
            for seat, question in zip(asked, asking.questions(asked), strict=True):
                yield Notice(seat, facts.Question(stage, question, asking.hints(seat)), rule)

    def _actions_at(self, ask: steps.Ask) -> tuple[facts.ActionHint, ...]:
        """Return how to type each action that may be taken. In a game of turns, say it once."""
        at = self.at
        is_the_time = not ask.fields if self.plan.has_a_wait else len(at.phases) == 1
        actions = self.plan.actions.values() if is_the_time and at.section == ROUND else ()
        return tuple(map(facts.ActionHint.of, actions))

    def take_in(self, moves: Mapping[Seat, Answer]) -> None:
        """Close the present ask: put its moves on the sheet, with defaults for the silent."""
        at = self.at
        ask = at.ask_in(self.plan)
        asking = CurrentAsk(ask, at.sheet, self.calculator)
        answers = {seat: asking.completed(seat, moves.get(seat)) for seat in at.still_asked(ask)}
        is_owed = bool(ask.fields) and not ask.is_judged
        for seat in (seat for seat in answers if seat not in moves and is_owed):
            default = None if answers[seat].is_a_pass else answers[seat]
            if ask.is_open:
                spoken = default.in_plain_words(ask.fields) if default else None
                self.tell(EVERYONE, facts.SilentInPublic(seat, spoken))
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
            seats = self._rows_for(step, assignment.formula)
            if assignment.owner is None:
                self._assign(step, assignment, seats, before)
                continue
            sheets = (before, self.at.sheet)
            cells = named_cells(assignment, step.condition, sheets, self.calculator, seats)
            self._record_cells(assignment.definition, step.rule, cells)
            self._fill(assignment.definition, cells)

    def _record_cells(self, column: Definition, rule: str, cells: Cells) -> None:
        if cells and self._detail is Detail.WORKINGS:
            self.tell(DEALER, facts.Dealt.of(column.name, rule, cells))

    def _assign(
        self, step: Step, assignment: Assignment, seats: Sequence[Seat], before: Sheet | None = None
    ) -> None:
        definition, formula, is_new, _ = assignment
        sheet = self.at.sheet
        axes = definition.axes
        keys = self._where(step.condition, sheet.keys(axes, seats), axes, before)
        cells = self.calculator.cells(formula, sheet, keys, axes)
        if self._detail is Detail.WORKINGS:
            name = definition.name
            holding = self.plan.holding(name) if definition.kind == "column" else None
            label = name if holding and holding.is_shown else ""
            calculation = self._calculation(formula, cells)
            is_first = assignment is getattr(step, "assignments", [assignment])[0]
            working = Working(name, step.rule, definition.seen, calculation, is_first, label)
            self.tell(DEALER, working)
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
        label = f"{sheet.moment}:{deck.label}"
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
        self._record_cells(deck.definition, rule, cells)

    def _cards(self, deck: steps.Deck) -> list[Value]:
        cards = deck.cards
        if deck.axis:
            cards = tuple(self.at.sheet.rows(deck.axis))
        elif deck.formula:
            cards = tuple(filled(self.calculator.value(deck.formula, self.at.sheet, ONLY)))
        return list(cards) or [None]

    def _draw(self, step: steps.Draw) -> None:
        """Move cards from the top of a pile, for each player or row in turn, while any are left."""
        sheet = self.at.sheet
        axes = step.source.axes | step.target.axes
        keys = self._where(step.condition, sheet.keys(axes, self._rows_for(step, step.count)), axes)
        seen = step.target.seen
        piles: dict[Key, Value] = {}
        hands: dict[Key, Value] = {}
        for key, count in self.calculator.cells(step.count, sheet, keys, axes).items():
            source, target = (key_within(key, each.axes) for each in (step.source, step.target))
            pile = filled(piles.get(source, sheet.get(step.source.name, source)))
            held = filled(hands.get(target, sheet.get(step.target.name, target)))
            self.calculator.charge(limits.COPY_COST * (len(pile) + len(held)))
            many = max(0, _whole(count, step.count) - len(held) * step.is_top_up)
            drawn = pile[:many]
            if len(held) + len(drawn) > limits.ROWS:
                raise Unworkable(step.count.written.marked(None, f"this {TOO_LONG}."))
            if step.source.seen is not Seen.PUBLIC:
                self.at.drawn += tuple(
                    Drawn(Card(step.source.name, source, len(pile) - n, face), seen, target[0])
                    for n, face in enumerate(drawn)
                )
            piles[source] = Column(pile[many:])
            hands[target] = Column(held + drawn) if step.target.is_list else next(iter(drawn), None)
        self._fill(step.source, piles)
        self._fill(step.target, hands)
        self._record_cells(step.target, step.rule, hands)

    # Messages and outcomes

    def _say(self, step: steps.Say) -> None:
        at = self.at
        present = at.present
        if step.with_out:
            present = at.sheet.seats
        present = self._with_the_actor(step, present)
        if step.with_out or self.plan.language.leaves_out_the_removed:
            present = tuple(seat for seat in present if seat not in at.removed)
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

    def _name_at_risk(self, step: steps.AtRisk) -> None:
        seats = [seat for seat in self.at.sheet.seats if seat not in self.at.removed]
        named = self._players_for("at risk", step, step.test, seats)
        self.at.at_risk = tuple(dict.fromkeys([*(self.at.at_risk or ()), *named]))
        if named:
            self.tell(EVERYONE, facts.AtRisk(named))

    def _win(self, step: steps.Win) -> None:
        if self.at.is_won_early and self.plan.language.keeps_early_winners:
            return
        winners = self._players_for("win", step, step.test, self._rows_for(step, step.test))
        if winners or (self.at.section == FINISH and not self.at.winners):
            self.at.decided_by = step, self.at.sheet
        if winners:
            self.at.winners = winners
            if self.at.section != FINISH:
                self.at.is_won_early = True
                self.go_to(FINISH)

    def _ends(self, step: steps.End) -> bool:
        return self._is_true_for_any("end", step.rule, step.test)

    # Loops

    def _begin_loop(self, step: steps.Repeat) -> None:
        at = self.at
        each = step.each
        if each is None or self._take_next(each.item, self._items_of(each), with_out=each.with_out):
            self.count_passes((*at.passes, 1))
        else:
            at.index += step.length

    def _items_of(self, each: steps.Each) -> list[Value]:
        """Return what an `each` goes through: highest first by its keys, and else as listed."""
        sheet = self.at.sheet
        items = list(sheet.rows(each.axis) if each.axis else each.values)
        if each.formula:
            items = filled(self.calculator.value(each.formula, sheet, ONLY))
        axis = each.item.names or ""
        for formula in reversed(each.order):
            rows = (sheet.row_named(axis, comparison_key(item)) for item in items)
            keys: list[Key] = [(row, None) if axis == PLAYERS else (None, row) for row in rows]
            ranks = self.calculator.cells(formula, sheet, keys, frozenset([axis]))
            rank_of = {
                item: _rank(ranks[key], formula) for item, key in zip(items, keys, strict=True)
            }
            items.sort(key=rank_of.__getitem__, reverse=True)
        return items

    def _take_next(self, item: Definition, waiting: list[Value], *, with_out: bool) -> bool:
        """Give a loop's name its next value, and return False if none is left.

        A player who has gone out is passed over, unless that would show a secret order.
        """
        sheet = self.at.sheet
        self.calculator.charge(len(waiting) + len(sheet.cells))
        if item.seen is Seen.PUBLIC and not with_out and len(sheet.living) < len(sheet.seats):
            gone = set(sheet.seats) - set(sheet.living)
            waiting = [each for each in waiting if not (isinstance(each, Seat) and each in gone)]
        if waiting:
            rest = {ONLY: Column(waiting[1:])}
            self.at.sheet = sheet.having(
                {item.name: {ONLY: waiting[0]}, f"#after {item.name}": rest}
            )
        return bool(waiting)

    def _repeat_or_leave(self, step: steps.Until) -> None:
        at = self.at
        *outer, passes = at.passes
        most = step.most and (self.calculator.value(step.most, at.sheet, ONLY) or 0)
        if step.most and not (isinstance(most, int) and most <= limits.REPEATS):
            problem = f"at most must be a whole number, up to the limit of {limits.REPEATS:,}."
            raise Unworkable(step.most.written.marked(None, problem))
        if step.test and self._is_true_for_any("until", step.rule, step.test):
            goes_on = False
        elif step.item:
            waiting = filled(at.sheet.get(f"#after {step.item.name}"))
            goes_on = self._take_next(step.item, waiting, with_out=step.with_out)
        else:
            goes_on = passes < (most or 0)
        if goes_on and at.removed and step.test and not step.item:
            self._refuse_if_nobody_is_asked(step)
        self.count_passes((*outer, passes + 1) if goes_on else tuple(outer))
        at.index -= step.length + 1 if goes_on else 0

    def _refuse_if_nobody_is_asked(self, step: steps.Until) -> None:
        """Refuse a loop of turns that is stuck on a removed player, and would play on unasked."""
        at = self.at
        section = () if self._deed else self.plan.sections[at.section or ""]
        body = section[at.index - step.length - 1 : at.index]
        asks = any(isinstance(each, steps.Ask) and each.who for each in body)
        self._idle_passes += asks
        is_stuck = self._idle_passes > _IDLE_LAPS * len(at.sheet.seats)
        if is_stuck and asks and self.plan.language.stops_stuck_turns:
            raise Unworkable(
                step.locate().mistake(
                    "the turn is stuck with a player who was removed. Pass it on at the start of "
                    "this repeat, as with set: {mover: NEXT(mover)} and if: mover.out."
                )
            )

    def count_passes(self, passes: tuple[int, ...]) -> None:
        """Set the pass count of each enclosing repeat, for `turn` and for labelling draws."""
        self.calculator.charge(len(self.at.sheet.cells) + len(passes))
        self.at.passes = passes
        every = self._deed + ".".join(map(str, passes))
        counts = {"#pass": passes[-1] if passes else None, "#passes": every}
        self.at.sheet = self.at.sheet.having({name: {ONLY: each} for name, each in counts.items()})

    # Working formulas out

    def _rows_for(self, step: Step, formula: Formula) -> Sequence[Seat]:
        """Return the players that a step applies to: those still in, unless it reads `out`."""
        tests = filter(None, [formula, step.condition])
        sheet = self.at.sheet
        if len(sheet.living) == len(sheet.seats):
            return sheet.seats
        if any(test.mentions("out") for test in tests):
            return sheet.seats
        return self._with_the_actor(step, sheet.living)

    def _with_the_actor(self, step: Step, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Add an action's sender, who may be out, if the step's `if` or `to` speaks of them."""
        if not (self._deed and step.condition):
            return seats
        actor = self.at.sheet.get(steps.ACTOR)
        is_missing = actor not in seats and step.condition.mentions(steps.ACTOR)
        return (*seats, actor) if is_missing else seats

    def _keys_of(self, test: Formula) -> list[Key]:
        """Return the rows for which a test of the whole table is tried."""
        sheet = self.at.sheet
        may_differ = len(sheet.living) < len(sheet.seats)
        with_out = (
            may_differ and self.plan.language.asks_players_who_are_out and test.mentions("out")
        )
        return sheet.keys(test.axes, sheet.seats if with_out else None)

    def _players_for(
        self, name: str, step: Step, test: Formula, seats: Sequence[Seat]
    ) -> tuple[Seat, ...]:
        """Return those of the seats for whom both the step's `if` and `test` hold."""
        keys = self._where(step.condition, self.at.sheet.keys(EACH_PLAYER, seats), EACH_PLAYER)
        cells = self.calculator.cells(test, self.at.sheet, keys, EACH_PLAYER)
        if self._detail is Detail.WORKINGS:
            calculation = self._calculation(test, cells)
            is_met = any(cells.values())
            self.tell(DEALER, Working(name, step.rule, Seen.PUBLIC, calculation, is_met))
        return _seats([key for key in keys if cells[key]])

    def _is_true_for_any(self, name: str, rule: str, test: Formula) -> bool:
        sheet = self.at.sheet
        cells = self.calculator.cells(test, sheet, self._keys_of(test), test.axes)
        if self._detail is Detail.WORKINGS:
            seen = Seen.PUBLIC if test.is_public else Seen.SECRET
            self.tell(DEALER, Working(name, rule, seen, self._calculation(test, cells), False))
        return any(cells.values())

    def holds(self, test: Formula | None) -> bool:
        """Return whether a test is true for any row. A missing test holds."""
        return test is None or bool(self._where(test, self._keys_of(test), test.axes))

    def _where(
        self, test: Formula | None, keys: list[Key], axes: Axes, sheet: Sheet | None = None
    ) -> list[Key]:
        """Return the keys for which a test holds."""
        if test is None:
            return keys
        results = self.calculator.cells(test, sheet or self.at.sheet, keys, axes)
        return [key for key in keys if results[key]]

    def _calculation(self, formula: Formula, cells: Cells) -> Calculation:
        at = self.at
        outsiders = at.removed if self.plan.teams else frozenset()
        return Calculation(formula, at.sheet, cells, outsiders, at.exposed, self._witnesses)


def _endless(at: Progress) -> Unworkable:
    limit = f"the limit of {limits.STEPS:,} steps"
    return Unworkable(f"In round {at.round}, the game goes past {limit} without asking anything.")


def _whole(value: Value, formula: Formula) -> int:
    try:
        return int(number(value))
    except Problem as problem:
        raise Unworkable(formula.written.marked(None, f"this {problem}.")) from None


def _rank(value: Value, formula: Formula) -> tuple[bool, Value]:
    """Return a value as a key to sort by, in which a blank is lowest."""
    _whole(value, formula)
    return not is_blank(value), number(value)


def _seats(keys: Sequence[Key]) -> tuple[Seat, ...]:
    return tuple(seat for seat, _ in keys if seat)


def _heading_for(at: Progress) -> str | None:
    return {ROUND: f"Round {at.round}", FINISH: "The end"}.get(at.section or "")
