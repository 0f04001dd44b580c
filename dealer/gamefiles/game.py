"""`FileGame`, which answers the engine's calls for any game file.

It keeps the state of play, and hands the work to other modules: `interpreter` runs the steps,
`moves` reads and checks a move, and `columns`, `scores`, `stale_moves` and `edited_file` do the
rest.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from random import Random
from typing import Any, ClassVar

from dealer import remedies
from dealer.engine.contest import Score
from dealer.engine.facts import EVERYONE, Audience
from dealer.gamefiles import edited_file, exposed_balances, facts, language_1, stale_moves
from dealer.gamefiles.action_effects import play_action
from dealer.gamefiles.action_moves import Actions, names_an_action, starts_with_an_action
from dealer.gamefiles.columns import (
    Holdings,
    PublicRows,
    adjusted,
    blank_sheet,
    changed_rows,
    started,
)
from dealer.gamefiles.drawn_cards import Drawn
from dealer.gamefiles.edited_file import EarlierFile
from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.formulas.sheet import Sheet
from dealer.gamefiles.formulas.terms import EACH_PLAYER, Seen
from dealer.gamefiles.formulas.values import bounded
from dealer.gamefiles.interpreter import Detail, Run
from dealer.gamefiles.moves.answer import Answer, with_defaults
from dealer.gamefiles.moves.current_ask import CurrentAsk, KnownSlots
from dealer.gamefiles.moves.misleading_words import (
    refuse_if_in_another_holding,
    refuse_if_ruled_out,
)
from dealer.gamefiles.moves.offers import offer_for
from dealer.gamefiles.moves.player_slots import unit_of, usable
from dealer.gamefiles.moves.reader import (
    read_at_a_wait,
    read_values,
    refuse_if_a_pass_is_a_choice,
    with_own_name,
)
from dealer.gamefiles.plan import ANYTIME_KEY, DECLINE, FINISH, HOLDINGS, Ask, Plan, Win
from dealer.gamefiles.progress import Progress
from dealer.gamefiles.reveal_rows import reveal_rows
from dealer.gamefiles.scores import Scores, leaders, scores_at
from dealer.kit import Fact, Number, Offer, Positive, Refusal, SealedGame, Seat, Settings


class FileSettings(Settings):
    """The settings of any game file."""

    rounds: Positive | None = None  # In place of the file's own.


def game_of(name: str, plan: Plan) -> type["FileGame"]:
    """Return a game class that plays this plan."""
    description = {
        "__doc__": plan.summary,
        "name": name,
        "title": plan.title,
        "credit": plan.credit,
        "summary": plan.summary,
        "players": plan.players,
        "holdings": _numbers_in(plan),
        "version": plan.language.number,
        "first_plan": plan,
    }
    return type("FileGame", (FileGame,), description)


class FileGame(SealedGame[FileSettings, Answer]):
    """A game file in play. All that is particular to one file is in its `plan`."""

    changeable_settings = ("rounds",)
    first_plan: ClassVar[Plan]
    meter: Callable[[Calculator], None] | None = None  # It is given each, to add up their work.

    def start(self) -> None:
        self.plan = self.first_plan
        self._earlier_files: tuple[EarlierFile, ...] = ()
        self._posted: PublicRows = {}
        self._scored: tuple[Progress, Scores] | None = None
        self._told: dict[object, Fact] = {}
        self._known_slots = KnownSlots()
        seats = tuple(self.seats)
        sheet = blank_sheet(self.plan, seats)
        for name, own in self.brought.items():
            sheet = sheet.changed(name, {(seat, None): amount for seat, amount in own.items()})
        run = self._run_from(Progress(sheet, present=seats, exposed=self._exposed_by(self.plan)))
        run.at.sheet = started(self.plan, sheet, run.calculator)
        self._play_on(run)
        self.opening_work = run.calculator.spent

    def prompt(self) -> None:
        """Do nothing. An ask is worded with the steps before it, so that all fail together."""

    # Moves

    def asked(self) -> list[Seat]:
        return self._at.still_asked(self.ask) if self._at.asked else []

    def takes_moves_from(self, seat: Seat) -> bool:
        if seat not in self.out or seat in self.asked():
            return True
        may_act = any(action.offer.with_out for action in self.plan.actions.values())
        return may_act and seat not in self._at.removed

    def read(self, seat: Seat, text: str) -> Answer:
        if action := self._read_action(seat, text):
            return action
        self.refuse_unless_asked(seat)
        if not self.ask.fields:
            return Answer(read_at_a_wait(text, self.plan.actions))
        with _without_details():
            slots = self._asking().slots(seat)
        if self.brought_units:
            units = (unit_of(field, self.plan, self.brought_units) for field in self.ask.fields)
            slots = [replace(slot, unit=unit) for slot, unit in zip(slots, units, strict=True)]
        refuse_if_ruled_out(text, slots)
        refuse_if_in_another_holding(text, self.plan, self.ask)
        slots = usable(slots)
        question = " ".join(part for part in self.ask.question.parts if isinstance(part, str))
        text = with_own_name(text, seat, slots, self.names)
        steps = chain(*self.plan.sections.values())
        asks = (step for step in steps if isinstance(step, Ask) and step is not self.ask)
        others = {field.name.casefold() for ask in asks for field in ask.fields}
        pending = self.moves[seat].values if seat in self.moves else None
        values = read_values(text, slots, self.names, question, others, pending)
        if not values:
            silence = self._asking().completed(seat, None).values
            refuse_if_a_pass_is_a_choice(text, silence, slots, is_final=self.ask.is_open)
        if not values and any(slot.is_optional for slot in slots):
            # With its defaults a pass would be like a bare "raise", which lacks its amount.
            return Answer(dict.fromkeys(slot.name for slot in slots))
        whole = with_defaults(values, slots)
        with _without_details():
            needed = self._asking().without_unneeded(seat, whole).values
        # What was typed stays even if it is not needed, so that checking refuses it.
        return Answer({k: v for k, v in whole.values.items() if k in needed or k in values})

    def _read_action(self, seat: Seat, text: str) -> Answer | None:
        """Read an action. Where any text is an answer, it must start the text and be clear."""
        if not self.plan.actions:
            return None
        with _without_details():
            if not self.takes_any_text():
                return self._actions().read(seat, text, self.names)
            if self._actions().are_open and starts_with_an_action(self.plan, text):
                with suppress(Refusal):
                    return self._actions().read(seat, text, self.names)
        return None

    def restored(self, move: Answer) -> Answer:
        if self.over:
            return move
        return (self._actions() if self.is_side_action(move) else self._asking()).restored(move)

    def admit_move(self, seat: Seat, move: Answer) -> None:
        try:
            self.check_move(seat, move)
        except Unworkable:
            with _without_details():
                raise

    def check_move(self, seat: Seat, move: Answer) -> None:
        """Refuse a move as `admit_move` does, but show the dealer any formula that fails."""
        if self.is_side_action(move):
            self.refuse_if_out(seat)
            self._actions().check(seat, move)
            return
        self.refuse_unless_asked(seat)
        if self.ask.is_open and seat in self.moves:
            raise Refusal(f"{seat}'s move has been posted, and is final.")
        self._asking().check(seat, move, self.moves if self.ask.is_open else {})

    def play(self, seat: Seat, move: Answer) -> None:
        if self.is_side_action(move):
            self.play_side_action(seat, move)
            return
        ask = self.ask
        if self.keeps_secret(seat, move) and not self.only_results:
            self.tell(seat, facts.CountsFor(self._at.stage()), "Receipts")
        super().play(seat, move)
        if ask.is_open:
            made = move
            with suppress(Unworkable):
                made = self._asking().completed(seat, move) if move.is_a_pass else move
            moved = facts.Moved(seat, made.in_plain_words(ask.fields))
            self.announce(moved, self._at.section or FINISH)
            self._go_on_if_ask_is_over()

    def _go_on_if_ask_is_over(self) -> None:
        # A formula's trouble is for the dealer to hear of, at the resolve, and not the sender.
        with suppress(Unworkable):
            ask = self.ask
            is_over = ask.until and self._run_from(self._at).holds(ask.until)
            if is_over or (ask.is_open and not self.waiting_for()):
                self.resolve()

    def is_in_turns(self) -> bool:
        return not self.over and self.ask.is_open

    def keeps_secret(self, seat: Seat, move: Answer) -> bool:
        if self.is_side_action(move):
            action = self.plan.actions.get(move.values[ANYTIME_KEY])
            return (
                action is None or not action.is_public or bool(action.hidden & move.values.keys())
            )
        return not self.over and not (self.ask.is_open or self.ask.is_judged)

    def pending_move(self, seat: Seat) -> Answer | None:
        return self.moves.get(seat) if self.moves and self.keeps_secret(seat, Answer({})) else None

    def dealer_answers(self) -> bool:
        return not self.over and self.ask.is_judged

    def takes_any_text(self) -> bool:
        return not self.over and [field.kind for field in self.ask.fields] == ["text"]

    def offers_to(self, seat: Seat) -> list[Offer]:
        ask = self.ask
        has_had_say = ask.is_open and seat in self.moves
        with _without_details():
            actions = list(self._actions().offers_to(seat)) if self.plan.actions else []
            if seat not in self.asked() or has_had_say or ask.is_judged:
                return actions
            offer = self._asking().offer_to(seat, self.moves if ask.is_open else {})
        passing = Offer("pass" if ask.fields else "done", move={f.name: None for f in ask.fields})
        return [*filter(None, [offer]), *actions, passing]

    def has_something_to_send(self, seat: Seat) -> bool:
        """Return whether the present ask leaves a player any move but a pass."""
        return offer_for(self._asking().slots(seat), {}) is not None

    def sample(self, seat: Seat, rng: Random) -> Answer:
        if self.plan.actions and rng.random() < (0.3 if self.ask.fields else 0.85):
            return self._actions().sample(seat, rng) or self._asking().sample(seat, rng)
        return self._asking().sample(seat, rng)

    def play_at_random(self, seat: Seat, rng: Random) -> Answer | None:
        """Take a short cut for a sealed move, which has only to be kept when nobody is told."""
        ask = self.ask
        if ask.is_open or self.plan.actions or not self.is_unread:
            return super().play_at_random(seat, rng)
        move = self._asking().legal_sample(seat, rng)
        if move is not None:
            self.moves[seat] = move
            self.sent[seat] = self.now
        return move

    # Actions at any time

    def has_side_actions(self) -> bool:
        return bool(self.plan.actions)

    def names_an_action(self, text: str, *, or_an_answer: bool = True) -> bool:
        return not self.over and names_an_action(self.plan, text, or_an_answer=or_an_answer)

    def is_side_action(self, move: Answer) -> bool:
        return bool(self.plan.actions) and move.is_an_action

    def offer_accepted_by(self, seat: Seat, move: Answer) -> Seat | None:
        is_known = self.is_side_action(move) and move.values[ANYTIME_KEY] in self.plan.actions
        offer = self._actions().answered_by(seat, move) if is_known else None
        return offer.sender if offer and DECLINE not in move.values else None

    def waiting_offers(self) -> set[str]:
        return set(map(repr, self._at.proposals))

    def play_side_action(self, seat: Seat, move: Answer) -> None:
        with _without_details():
            run = self._run_from(self._at)
            is_at_same_ask = play_action(run, seat, move)
            if not is_at_same_ask:
                self._play_on(run)
                self.moves = {}
                self.sent = {}
                return
            run.prepare_prompts(None)
        with self._asking_again_if_limits_change(seat):
            self._adopt(run, is_private=not self.plan.actions[move.values[ANYTIME_KEY]].is_public)
        for leaver in (self.out & self.moves.keys()) - set(self.asked()):
            del self.moves[leaver]
        if not self.ask.is_open:
            self._drop_refused_moves(list(self.moves))
        self._go_on_if_ask_is_over()

    def _actions(self) -> Actions:
        return Actions(self.plan, self._at, self._calculator())

    # Moving play on

    def settle(self, moves: dict[Seat, Answer]) -> None:
        with _with_revise_remedy():
            run = self._run_from(self._at)
            run.take_in(moves)
            self._play_on(run)

    def next_round(self) -> None:
        """Do nothing, since the steps decide when a round is over."""

    def finish(self) -> None:
        """Go straight to the file's finish. Anything that it asks gets its default."""
        with _with_revise_remedy():
            run = self._run_to_end()
            if self.plan.language.finishes_on_standings and not run.at.decided_by:
                scores = scores_at(self.plan, run.at, self._calculator)
                run.at.winners = leaders(scores, run.at.sheet.living)
            self._play_on(run)

    def _run_to_end(self) -> Run:
        run = self._run_from(self._at)
        run.to_end()
        return run

    def _run_from(self, at: Progress, plan: Plan | None = None) -> Run:
        """Return a new run from a point of play. `traced` overrides this by name."""
        plan = plan or self.plan
        detail = Detail.MESSAGES if self.only_results else Detail.WORKINGS
        detail = Detail.NOTHING if self.is_unread else detail
        return Run(plan, at, self._calculator(plan), self._rounds_in(plan), detail)

    def _calculator(self, plan: Plan | None = None) -> Calculator:
        calculator = Calculator(self.chance, (plan or self.plan).language)
        if self.meter:
            self.meter(calculator)
        return calculator

    def _play_on(self, run: Run) -> None:
        """Run to the next ask or the end, and only then make the run's result the game's state."""
        ask = run.until_asked()
        at = run.at
        prompts = run.prepare_prompts(ask)
        self._adopt(run)
        self.notices += prompts
        if ask:
            self.phase = at.phase_name()
        else:
            self.end(seat for seat in at.winners if seat not in at.removed)

    def _adopt(self, run: Run, *, is_private: bool = False) -> None:
        """Make a run's result the game's state, and tell it. Nothing here can fail."""
        at = self._at = run.at
        is_a_new_deal = at.round != self.round and self.plan.has_hands
        self.round = at.round
        self.out |= set(at.sheet.seats) - set(at.sheet.living)
        self.notices += run.notices
        for closed in run.closed:
            for row in reveal_rows(self.plan, closed):
                self.record(row, closed.section or FINISH)
        # A transfer may have left the public table unposted, and to post it now would be a tell.
        is_quiet = is_private and self._is_board_as_told()
        self._tell_holdings(between_posts=is_quiet, new_round=at.round * is_a_new_deal)

    def _is_board_as_told(self) -> bool:
        told = self._told.get(EVERYONE)
        return told is None or vars(self._holdings.board()) == vars(told) | {"between_posts": False}

    # Scores

    def score(self, seat: Seat) -> Score:
        """Return what the file's `win` ranks by, as if the game ended now."""
        if not (self.plan.score or any(isinstance(step, Win) for step in self.plan.steps)):
            return super().score(seat)
        if self._scored is None or self._scored[0] is not self._at:
            at = self._at
            with suppress(Unworkable):
                at = self._run_to_end().at
            self._scored = self._at, scores_at(self.plan, at, self._calculator)
        return self._scored[1].get(seat) or int(seat in self.winners)

    def facing_elimination(self) -> list[Seat]:
        named = self._at.at_risk
        return super().facing_elimination() if named is None else list(named)

    # Moves that no longer fit

    def on_removal(self, seat: Seat) -> None:
        before = self._asking()
        super().on_removal(seat)
        self._at = replace(self._at, removed=self._at.removed | {seat})
        self._replace_sheet(self._at.sheet.without([seat]))
        moves = dict(self.moves)
        for sender, move in moves.items():
            with suppress(Unworkable):
                defaults = before.completed(sender, None)
                moves[sender] = stale_moves.without_defaults_on(seat, move, defaults)
        naming = [each for each, move in moves.items() if stale_moves.names_player(move, seat)]
        if not self.plan.language.drops_stale_moves:
            self._tell_each(language_1.warn_of_stale_moves(seat, naming))
            return
        self.moves = moves
        self._drop(dict.fromkeys(naming, ""), leaver=seat)
        if not self.ask.is_open:  # An open move was final when it was made.
            self._drop_refused_moves(list(self.moves))
        self._tell_each(stale_moves.news_of_earlier_moves(seat, self.plan, self._at))

    def _drop_refused_moves(self, seats: Sequence[Seat]) -> None:
        moves = {seat: self.moves[seat] for seat in seats}
        self._drop(stale_moves.refused_moves(self.ask, self._asking(), moves, self.asked()))

    def _drop(self, reasons: Mapping[Seat, str], leaver: Seat | None = None) -> None:
        """Forget these players' moves, and tell them and the dealer."""
        if not reasons:
            return
        dropped = {seat: (self.moves.pop(seat), why) for seat, why in reasons.items()}
        for seat in dropped:
            del self.sent[seat]
        asking = self._asking()
        self._tell_each(
            stale_moves.news_of_dropped_moves(self.ask, asking, dropped, self.asked(), leaver)
        )

    def _tell_each(self, news: Iterable[tuple[Audience, Fact]]) -> None:
        for audience, fact in news:
            self.tell(audience, fact, "The dealer")

    # Bringing in an edited file

    def admit_revision(self, text: str, file: str, rules: int | None = None) -> None:
        new = edited_file.read_revision(self.plan, text, file, rules)
        overrides = {"rounds": self.settings.rounds, "deadline_hours": self.settings.deadline_hours}
        edited_file.check_revision(self._files_so_far(), new, self._at, self.brought, overrides)
        if self.moves:
            at = edited_file.at_same_ask(self._at, self.plan, new)
            edited_file.check_moves_still_fit(self.ask, at.ask_in(new))
        self._carried_over(new)

    def revise(self, text: str, reason: str, rules: int | None = None) -> None:
        old = self.plan
        new = edited_file.read_revision(old, text, f"{self.name}.yaml", rules)
        run, unchanged, prompts = self._carried_over(new)
        self._earlier_files = self._files_so_far()
        self.plan = new
        self._at = run.at
        self.announce(edited_file.announcement(old, new, reason, unchanged), "The dealer")
        self.notices += run.notices
        self._tell_holdings()
        vars(self)["holdings"] = _numbers_in(new)  # In place of the class's, for the report.
        if new.language.drops_stale_moves:
            self._drop_refused_moves(list(self.moves))
        self.notices += prompts

    def _files_so_far(self) -> tuple[EarlierFile, ...]:
        return *self._earlier_files, EarlierFile.left_at(self.plan, self._at)

    def _carried_over(self, new: Plan) -> edited_file.CarriedOver:
        """Return the game as it would stand under an edited file, or refuse. Nothing changes."""
        run = self._run_from(edited_file.at_same_ask(self._at, self.plan, new), new)
        still_filled = {name for name in run.at.exposed if run.at.sheet.cells.get(name)}
        run.at.exposed = self._exposed_by(new) | still_filled
        return edited_file.carry_over(self.plan, self._at, run, self.brought)

    # Holdings

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return self._holdings.numbers_of(seat)

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        sheet = adjusted(self._at.sheet, seat, values)
        self._at = replace(self._at, changed_columns=self._at.changed_columns | set(values))
        with self._asking_again_if_limits_change(seat):
            self._replace_sheet(sheet)
        if self.plan.language.drops_stale_moves:  # Another player's move may rest on it too.
            self._drop_refused_moves([each for each in self.moves if self.pending_move(each)])

    def is_hidden(self, holding: str) -> bool:
        return self.plan.names[holding].seen is Seen.SECRET

    def admit_payment(self, seat: Seat, taker: Seat, holding: str, amount: Number) -> None:
        """Refuse also a payment of what the payer's moves of this round rely on."""
        if seat in self.out:
            raise Refusal(f"{seat} is out of the game, and can't pay.")
        super().admit_payment(seat, taker, holding, amount)
        key = (seat, None)
        left = bounded(self._at.sheet.get(holding, key) - Fraction(amount))
        staked = stale_moves.still_to_pay(seat, holding, self.plan, self._at)
        if staked > 0 and left < staked:
            raise Refusal(f"{seat}'s earlier move this round relies on their {holding}.")
        if seat not in self.moves or self.ask.is_judged:
            return
        poorer = CurrentAsk(
            self.ask, self._at.sheet.changed(holding, {key: left}), self._calculator()
        )
        try:
            poorer.check(seat, self.moves[seat], self.moves if self.ask.is_open else {})
        except Refusal:
            cause = f"{seat}'s pending move relies on their {holding}. Change it first."
            raise Refusal(cause) from None

    def tradable(self) -> Sequence[str]:
        return self.plan.trades

    def carried(self) -> Sequence[str]:
        return self.plan.carry

    def why_public(self, holding: str) -> str | None:
        return exposed_balances.why_public(self.plan, holding)

    def drawn_cards(self) -> Sequence[Drawn]:
        """Return each card that has been drawn from a hidden pile."""
        return self._at.drawn

    def unchecked_accounts(self) -> list[str]:
        """Return the accounts that were lent before files were checked for showing them."""
        return [] if self.first_plan.language.checks_lent_balances else list(self.brought)

    def _exposed_by(self, plan: Plan) -> frozenset[str]:
        return language_1.names_showing_balances(plan, self.unchecked_accounts())

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {**self._holdings.of(seat), "out": seat in self.out}

    def status(self) -> dict[str, Any]:
        judging = self._at.phases[-1] if self.dealer_answers() else None
        return {"tables": self._holdings.tables() or None, "judging": judging}

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        tables = self._holdings.tables() if seat == self.seats[0] else {}
        return [*self._holdings.of(seat).values(), *tables.values()]

    @contextmanager
    def _asking_again_if_limits_change(self, seat: Seat) -> Iterator[None]:
        """Put the open ask to a player anew, if what happens inside changes what they may send."""
        before = self._question_for(seat)
        yield
        after = self._question_for(seat)
        if before and after and after.hints != before.hints:
            self.tell(seat, after, self._at.section or FINISH)

    def _question_for(self, seat: Seat) -> facts.Question | None:
        is_told = self.plan.language.restates_limits and not (self.is_unread or self.over)
        if is_told and seat in self.asked() and self.ask.fields and not self.ask.is_judged:
            with suppress(Unworkable):
                asking = self._asking()
                stage = f"Now: {self._at.stage(self._rounds_in(self.plan))}"
                return facts.Question(stage, asking.questions([seat])[0], asking.hints(seat))
        return None

    def _replace_sheet(self, sheet: Sheet) -> None:
        self._at = replace(self._at, sheet=sheet)
        self._tell_holdings(between_posts=True)

    def _tell_holdings(self, *, between_posts: bool = False, new_round: int = 0) -> None:
        """Tell each audience its holdings, if what it may see has changed."""
        holdings = self._holdings
        self.teams = holdings.teams()
        if self.is_unread:
            return
        board = holdings.board()
        if between_posts and board != self._told[EVERYONE]:
            board.between_posts = True
        standing: dict[Audience, Fact] = {EVERYONE: board}
        standing |= {seat: holdings.statement(seat, self.teammates(seat)) for seat in self.seats}
        for audience, fact in standing.items():
            before = self._told.get(audience, facts.Holdings({}, ()))
            if fact != before:
                if new_round and audience is not EVERYONE:
                    self.tell(audience, facts.ForRound(new_round), HOLDINGS)
                # A board changes at every turn, and the players' table need not come with it.
                is_trimmed = fact is board and self.plan.boards
                self.tell(audience, board.after(before) if is_trimmed else fact, HOLDINGS)
        posts = {type(post): post for post in holdings.posts()}
        for kind, post in posts.items():
            if post != self._told.get(kind):
                self.announce(post, HOLDINGS)
        self._told = dict([*posts.items(), *standing.items()])
        if self.plan.language.posts_tables:
            rows = holdings.public_rows()
            for fact in changed_rows(self._posted, rows):
                self.announce(fact, HOLDINGS)
            self._posted = rows

    # Where play is

    def deadline_hours(self) -> float | None:
        if self.ask.is_judged:
            return None
        return self.settings.deadline_hours or self.plan.deadline_hours

    def public_teams(self) -> dict[str, list[Seat]]:
        return self._holdings.public_teams()

    def hides_who_is_asked(self) -> bool:
        return self.ask.asks_in_secret

    def occasion(self) -> object:
        return self.round, self._at.section, len(self._at.phases)

    def headline(self) -> str:
        return super().headline() if self.over else self._at.stage()

    def fixed_round_limit(self) -> int | None:
        return self._rounds_in(self.plan)

    def is_endless(self) -> bool:
        return not self._rounds_in(self.plan)

    def _rounds_in(self, plan: Plan) -> int | None:
        return self.settings.rounds or plan.rounds

    @property
    def ask(self) -> Ask:
        """The ask that play is waiting at."""
        return self._at.ask_in(self.plan)

    @property
    def _holdings(self) -> Holdings:
        return Holdings(self.plan, self._at.sheet)

    def _asking(self) -> CurrentAsk:
        return CurrentAsk(self.ask, self._at.sheet, self._calculator(), self._known_slots)


def _numbers_in(plan: Plan) -> tuple[str, ...]:
    """Return the names of the columns that hold one number for each player."""
    return tuple(each.name for each in plan.columns if each.is_number and each.axes == EACH_PLAYER)


@contextmanager
def _without_details() -> Iterator[None]:
    """Reword a formula's failure for a player, since a `rule` may hide that formula."""
    try:
        yield
    except Unworkable as unworkable:
        where = f" on line {unworkable.mistake.place.line}" if unworkable.mistake else ""
        unworkable.remedies = (remedies.REVISE,)
        raise unworkable.reworded(
            f"The game file's formula{where} can't be worked out for that move."
        ) from None


@contextmanager
def _with_revise_remedy() -> Iterator[None]:
    """Point the dealer to `revise` if a formula fails."""
    try:
        yield
    except Unworkable as unworkable:
        unworkable.remedies = (remedies.REVISE,)
        raise
