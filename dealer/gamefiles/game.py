"""A game file as a game. All that is particular to a match is in its plan."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from dealer import remedies
from dealer.engine.facts import EVERYONE, Audience
from dealer.gamefiles import facts, limits, revising
from dealer.gamefiles.formulas.evaluating import Unworkable
from dealer.gamefiles.formulas.sheet import Cells, Sheet
from dealer.gamefiles.formulas.showing import as_data
from dealer.gamefiles.formulas.terms import EACH_PLAYER, Seen
from dealer.gamefiles.formulas.values import bounded
from dealer.gamefiles.holdings import Holdings, blank_sheet, started
from dealer.gamefiles.moves.answer import Answer
from dealer.gamefiles.moves.asking import Asking
from dealer.gamefiles.moves.checking import with_defaults
from dealer.gamefiles.moves.offering import offers_for, sample
from dealer.gamefiles.moves.reading import read_values, with_own_name
from dealer.gamefiles.parsing.whole import read_plan
from dealer.gamefiles.plan import FINISH, HOLDINGS, ROUND, Ask, Plan
from dealer.gamefiles.prompting import prompts, stage_of
from dealer.gamefiles.running import Progress, Run
from dealer.gamefiles.secrecy import check_secrecy
from dealer.kit import Fact, Number, Offer, Positive, Refusal, SealedGame, Seat, Settings


class FileSettings(Settings):
    rounds: Positive | None = None  # In place of the file's own.


def game_of(name: str, plan: Plan) -> type["FileGame"]:
    numbers = (each for each in plan.columns if each.is_number and each.axes == EACH_PLAYER)
    description = {
        "__doc__": plan.summary,
        "name": name,
        "title": plan.title,
        "credit": plan.credit,
        "players": plan.players,
        "holdings": tuple(column.name for column in numbers),
        "first_plan": plan,
    }
    return type("FileGame", (FileGame,), description)


class FileGame(SealedGame[FileSettings, Answer]):
    version = limits.LANGUAGE
    first_plan: ClassVar[Plan]

    def start(self) -> None:
        self.plan = self.first_plan
        self._removed: frozenset[Seat] = frozenset()
        self._told: dict[Audience, Fact] = {}
        seats = tuple(self.seats)
        sheet = blank_sheet(self.plan, seats)
        for name, own in self.brought.items():
            sheet = sheet.changed(name, {(seat, None): amount for seat, amount in own.items()})
        sheet = started(self.plan, sheet, self.chance)
        self._play_on(self._run_from(Progress(sheet, present=seats)))

    def prompt(self) -> None:
        """Each ask is worded along with the steps before it, so that all fail together."""

    # Moves

    def asked(self) -> list[Seat]:
        return [seat for seat in self._at.asked if seat not in self.out]

    def read(self, seat: Seat, text: str) -> Answer:
        self.refuse_unless_asked(seat)
        slots = self._asking().slots(seat)
        question = " ".join(part for part in self._ask.question.parts if isinstance(part, str))
        text = with_own_name(text, seat, slots, self.names)
        return with_defaults(read_values(text, slots, self.names, question), slots)

    def restored(self, move: Answer) -> Answer:
        return move if self.over else self._asking().restored(move)

    def admit_move(self, seat: Seat, move: Answer) -> None:
        self.refuse_unless_asked(seat)
        if self._ask.is_open and seat in self.moves:
            raise Refusal(f"{seat}'s move has been posted, and is final.")
        self._asking().check(seat, move, self.moves if self._ask.is_open else {})

    def play(self, seat: Seat, move: Answer) -> None:
        if self.keeps_secret(seat, move):
            self.tell(seat, facts.CountsFor(self._stage), "Receipts")
        super().play(seat, move)
        if self._ask.is_open:
            self.announce(facts.Moved(seat, move), self._section)
            # A formula's trouble is for the dealer to hear of, at the resolve, and not the sender.
            with suppress(Unworkable):
                if not self.waiting_for():
                    self.resolve()

    def keeps_secret(self, seat: Seat, move: Answer) -> bool:
        return not self.over and not (self._ask.is_open or self._ask.is_judged)

    def pending_move(self, seat: Seat) -> Answer | None:
        return self.moves.get(seat) if self.moves and self.keeps_secret(seat, Answer({})) else None

    def dealer_answers(self) -> bool:
        return not self.over and self._ask.is_judged

    def offers_to(self, seat: Seat) -> list[Offer]:
        has_had_say = self._ask.is_open and seat in self.moves
        if seat not in self.asked() or has_had_say or self._ask.is_judged:
            return []
        slots = self._asking().slots(seat)
        if len(slots) == 1 and slots[0].kind == "choice":
            (slot,) = slots
            allowed = (each for each in slot.options if self._allows(seat, {slot.name: each}))
            slots = [replace(slot, options=tuple(allowed))]
        return offers_for(slots)

    def _allows(self, seat: Seat, values: dict[str, Any]) -> bool:
        try:
            self.admit_move(seat, Answer(values))
        except Refusal:
            return False
        return True

    def sample(self, seat: Seat, rng: Random) -> Answer:
        slots = self._asking().slots(seat)
        return with_defaults({slot.name: sample(slot, rng) for slot in slots}, slots)

    # Moving play on

    def settle(self, moves: dict[Seat, Answer]) -> None:
        with _mendable():
            run = self._run_from(self._at)
            self._take_in(moves, run)
            self._play_on(run)

    def next_round(self) -> None:
        """The steps decide when a round is over."""

    def finish(self) -> None:
        """Go straight to the file's finish. Anything that it asks gets its default."""
        with _mendable():
            run = self._run_from(self._at)
            if self._at.section != FINISH:
                run.go_to(FINISH)
            while ask := run.until_asked():
                asking = Asking(ask, run.at.sheet, self.chance)
                defaults = {seat: asking.completed(seat, None) for seat in run.at.asked}
                run.at.sheet = asking.with_answers(defaults)
                run.at.index += 1
            self._play_on(run)

    def _take_in(self, moves: Mapping[Seat, Answer], run: Run) -> None:
        asking = self._asking()
        answers = {seat: asking.completed(seat, moves.get(seat)) for seat in self.asked()}
        for seat in (seat for seat in answers if seat not in moves and not self._ask.is_judged):
            default = None if str(answers[seat]) == "pass" else answers[seat]
            if self._ask.is_open:
                run.tell(EVERYONE, facts.SilentInPublic(seat, default))
            else:
                run.tell(seat, facts.Silent(self._stage, default))
        order: Cells = {(seat, None): place for place, seat in enumerate(moves, 1)}
        run.at.sheet = asking.with_answers(answers).having({"sent": order})
        run.at.index += 1

    def _run_from(self, at: Progress, plan: Plan | None = None) -> Run:
        """`tracing.traced` overrides this by name."""
        plan = plan or self.plan
        return Run(plan, at, self.chance, self._rounds_in(plan))

    def _play_on(self, run: Run) -> None:
        ask = run.until_asked()
        at = run.at
        rounds = self._rounds_in(self.plan)
        questions = list(prompts(ask, at, rounds, self.chance)) if ask else []
        # Nothing fails from here on.
        self._at = at
        self.round = at.round
        self.out |= set(at.sheet.seats) - set(at.sheet.living)
        self.notices += run.notices
        self._tell_holdings()
        self.notices += questions
        if ask:
            times = at.phases.count(at.phases[-1])
            self.phase = f"asking for {at.phases[-1]}" + f" ({times})" * (times > 1)
            self.phase += "" if at.section == ROUND else f", {self._section.lower()}"
        else:
            self.end(seat for seat in at.winners if seat not in self._removed)

    def on_removal(self, seat: Seat) -> None:
        super().on_removal(seat)
        self._removed |= {seat}
        self._change(self._at.sheet.without([seat]))

    # Bringing in an edited file

    def admit_revision(self, text: str, file: str) -> None:
        new = read_plan(text, file)
        check_secrecy(new)
        if text == self.plan.text:
            raise Refusal("That is the file that is in play already. Edit it, and save it first.")
        if len(self.seats) not in new.players:
            raise Refusal(f"The edited file is not for {len(self.seats)} players. Put that back.")
        at = revising.carried_over(self._at, self.plan, new, self.chance)
        if self.moves:
            revising.check_moves_still_fit(self._ask, _ask_at(at, new), self.plan, new)

    def revise(self, text: str, reason: str) -> None:
        old = self.plan
        new = read_plan(text, f"{self.name}.yaml")
        at = revising.carried_over(self._at, old, new, self.chance)
        ask = _ask_at(at, new)
        at.asked = self._run_from(at, new).to_ask(ask)
        at.phases = (*at.phases[:-1], ask.phase)
        questions = list(prompts(ask, at, self._rounds_in(new), self.chance))
        self.plan = new
        self._at = at
        self.announce(revising.announcement(old, new, reason), "The dealer")
        self._tell_holdings()
        self.notices += questions

    # Holdings

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        own = self._holdings.of(seat)
        numbers = (each.name for each in self.plan.columns if each.is_number and each.name in own)
        values = {**dict.fromkeys(numbers, 0), **{k: v for k, v in own.items() if v is not None}}
        return {name: value for name, value in values.items() if _is_number(value)}

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        sheet = self._at.sheet
        for name, value in values.items():
            exact = sheet.get(name, (seat, None)) or 0
            # A third stays exactly a third when 5 is added to it.
            change = Fraction(value) - Fraction(as_data(exact))
            near = change.limit_denominator(10**6)
            is_sum = abs(change - near) < Fraction(1, 10**12) and 10**6 % near.denominator == 0
            sheet = sheet.changed(
                name, {(seat, None): bounded(exact + near if is_sum else Fraction(value))}
            )
        self._change(sheet)

    def is_hidden(self, holding: str) -> bool:
        return self.plan.names[holding].seen is Seen.SECRET

    def admit_payment(self, seat: Seat, taker: Seat, holding: str, amount: Number) -> None:
        """What a pending move relies on can't be given away as well."""
        super().admit_payment(seat, taker, holding, amount)
        if seat not in self.moves or self._ask.is_judged:
            return
        key = (seat, None)
        left = bounded(self._at.sheet.get(holding, key) - Fraction(amount))
        poorer = Asking(self._ask, self._at.sheet.changed(holding, {key: left}), self.chance)
        try:
            poorer.check(seat, self.moves[seat], self.moves if self._ask.is_open else {})
        except Refusal:
            raise Refusal(f"{seat}'s pending move needs that {holding}. Change it first.") from None

    def takes_any_text(self) -> bool:
        return not self.over and self._ask.fields[0].kind == "text"

    def tradable(self) -> Sequence[str]:
        return self.plan.trades

    def carried(self) -> Sequence[str]:
        return self.plan.carry

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {**self._holdings.of(seat), "out": seat in self.out}

    def status(self) -> dict[str, Any]:
        judging = self._at.phases[-1] if self.dealer_answers() else None
        return {"tables": self._holdings.tables() or None, "judging": judging}

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        tables = self._holdings.tables() if seat == self.seats[0] else {}
        return [*self._holdings.of(seat).values(), *tables.values()]

    def _change(self, sheet: Sheet) -> None:
        self._at = replace(self._at, sheet=sheet)
        self._tell_holdings(between_posts=True)

    def _tell_holdings(self, *, between_posts: bool = False) -> None:
        """Each audience hears only when what it may see has changed."""
        holdings = self._holdings
        self.teams = holdings.teams()
        board = holdings.board()
        if between_posts and board != self._told[EVERYONE]:
            board.between_posts = True
        standing: dict[Audience, Fact] = {EVERYONE: board}
        standing |= {seat: holdings.statement(seat, self.teammates(seat)) for seat in self.seats}
        for audience, fact in standing.items():
            if fact != self._told.get(audience, facts.Holdings({}, ())):
                self.tell(audience, fact, HOLDINGS)
        self._told = standing

    # Where play is

    def deadline_hours(self) -> float | None:
        if self._ask.is_judged:
            return None
        return self.settings.deadline_hours or self.plan.deadline_hours

    def hides_who_is_asked(self) -> bool:
        return self._ask.asks_in_secret

    def occasion(self) -> object:
        return self.round, self._at.section, len(self._at.phases)

    def headline(self) -> str:
        return super().headline() if self.over else self._stage

    def is_endless(self) -> bool:
        return not self._rounds_in(self.plan)

    def _rounds_in(self, plan: Plan) -> int | None:
        return self.settings.rounds or plan.rounds

    @property
    def _ask(self) -> Ask:
        return _ask_at(self._at, self.plan)

    @property
    def _section(self) -> str:
        return self._at.section or FINISH

    @property
    def _stage(self) -> str:
        return stage_of(self._at)

    @property
    def _holdings(self) -> Holdings:
        return Holdings(self.plan, self._at.sheet)

    def _asking(self) -> Asking:
        return Asking(self._ask, self._at.sheet, self.chance)


def _ask_at(at: Progress, plan: Plan) -> Ask:
    ask = plan.sections[at.section or ""][at.index]
    assert isinstance(ask, Ask)
    return ask


def _is_number(value: object) -> bool:
    return isinstance(value, int | Decimal) and not isinstance(value, bool)


@contextmanager
def _mendable() -> Iterator[None]:
    try:
        yield
    except Unworkable as unworkable:
        unworkable.remedies = (remedies.REVISE,)
        raise
