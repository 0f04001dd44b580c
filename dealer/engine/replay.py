"""Replay, which plays logged entries through a game to find what followed from them.

It uses each entry's stored values. It reads no text, matches no name and judges nothing, so it
gives the same for ever. Whether an entry may be logged is for `admission` to say.
"""

from collections.abc import Sequence
from copy import deepcopy
from itertools import islice, takewhile
from operator import is_

from dealer.engine import shared_facts as facts
from dealer.engine.clock import DeadlineScheduler
from dealer.engine.effects import EFFECTS
from dealer.engine.facts import EVERYONE, HostsWords, Notice
from dealer.engine.pins import pin_of, results_in
from dealer.engine.replay_state import ReplayState
from dealer.engine.rules import Rules
from dealer.engine.signatures import drafts, tell_of_lapsed_drafts
from dealer.engine.step import Step
from dealer.engine.transfer_effects import lapse_terms
from dealer.engine.transfer_terms import DEPARTURES
from dealer.engine.unsent_settlements import retold
from dealer.errors import Refusal
from dealer.ledger import entries

_MOST_DEFAULT_MOVES = 10_000
STEPS_A_BOOKMARK = 200


class Replay(ReplayState):
    """A game played from a straight run of entries. `History` deals with corrections.

    If it is `bookmarked`, it keeps a copy of its state every so often, for a later replay to start
    from.
    """

    def __init__(self, rules: Rules, opening: entries.Opened, *, bookmarked: bool = False) -> None:
        super().__init__(rules, opening)
        self.bookmarks: dict[int, Replay] | None = {} if bookmarked else None  # By steps so far.
        self._is_retelling = False
        self._scheduler = DeadlineScheduler(self.game, self.clock)
        summary, credit = map(HostsWords, (self.game.summary, self.game.credit))
        welcome = facts.Welcome(self.title, summary, credit, tuple(self.game.seats))
        self.game.notices.insert(0, Notice(EVERYONE, welcome, "The dealer"))
        self._finish_step(Step(opening, 0, "opening", [], {}))

    def apply(self, entry: entries.Entry, *, admitted: bool = True) -> Step:
        """Play one entry, and return its step. If the game refuses it, nothing changes.

        `admitted` is False while the entry is being admitted, so that the game applies its checks.
        """
        game = self.game
        step = Step(entry, game.round, game.phase, [], self.roster.holders)
        step.occasion = game.occasion()
        step.deadline = self.clock.deadline
        if step.phase == "over" and entry.is_play:
            raise Refusal("The game is over by then.")
        if isinstance(entry, entries.Seated):
            step.seat = self.seat_of(entry)
            step.was_awaited = step.seat in self._scheduler.awaited
            step.is_free_text = type(entry) is entries.Submitted and game.takes_any_text()
        leavers = self.seats_of(entry) if isinstance(entry, DEPARTURES) else []
        unconfirmed = drafts(self, entry.at) if leavers else []
        were_out = set(game.out) if self.terms.waiting else None
        game.already_admitted = admitted
        try:
            EFFECTS[type(entry)](self, entry, step)
            if self.removed:
                self._play_past_the_removed()
            if were_out is not None:
                lapse_terms(self, step, were_out)
            if unconfirmed:
                tell_of_lapsed_drafts(self, unconfirmed, leavers, entry.at)
            for seat in leavers:
                self.terms = self.terms.after_departure(seat, entry.at)
        except Refusal:
            game.notices.clear()
            raise
        finally:
            game.already_admitted = False
        if isinstance(entry, entries.Settled) and entry.untold and not self._is_retelling:
            self._withdraw_unsent_settlements(entry)
        return self._finish_step(step)

    # Copies, for a game whose state is known to survive copying

    def fork(self) -> "Replay":
        """Return a copy that can play on by itself. The steps so far are shared."""
        return self._with_steps(self._copy_without_steps(), len(self.steps))

    def before(self, seq: int) -> "Replay":
        """Return a new replay of the game as it stood just before an entry was played."""
        played = (step.entry for step in self.steps[1:])
        then = Replay(self.rules, self.opening)
        for entry in takewhile(lambda entry: entry.seq != seq, played):
            then.apply(entry)
        return then

    def start_from_bookmark(self, to_play: Sequence[entries.Entry]) -> "Replay":
        """Return a new replay, at the latest bookmark that `to_play` would also pass through.

        With no such bookmark it is at the opening. The caller plays the remaining entries.
        """
        played = (step.entry for step in self.steps[1:])
        steps = 1 + sum(takewhile(bool, map(is_, played, to_play)))  # Those that are the same.
        usable = [place for place in self.bookmarks or () if place <= steps]
        if self.bookmarks is None or not usable:
            return Replay(self.rules, self.opening, bookmarked=self.bookmarks is not None)
        return self._with_steps(self.bookmarks[usable[-1]]._copy_without_steps(), usable[-1])

    def _copy_without_steps(self) -> "Replay":
        """Return a deep copy of the state, with no steps and no bookmarks."""
        kept = (self.rules, self.opening, self.settings, self.clock.zone)
        copies: dict[int, object] = {id(each): each for each in kept}
        for record in (self.steps, self.step_of, self.handovers, self._closings, self.bookmarks):
            copies[id(record)] = type(record)()
        return deepcopy(self, copies)

    def _with_steps(self, state: "Replay", count: int) -> "Replay":
        """Give a copied state this replay's first `count` steps, and return it."""
        state.steps = self.steps[:count]
        state.step_of = dict(islice(self.step_of.items(), count))
        state.handovers = [step for step in self.handovers if step.entry.seq in state.step_of]
        state._closings = [place for place in self._closings if place < count]
        if self.bookmarks:
            state.bookmarks = {at: own for at, own in self.bookmarks.items() if at <= count}
        return state

    # Finishing a step

    def _withdraw_unsent_settlements(self, settlement: entries.Settled) -> None:
        """Take a match's earlier settlement, and its sums, from those who were never sent it."""

        def new_replay() -> Replay:
            replay = Replay(self.rules, self.opening)
            replay._is_retelling = True
            return replay

        for place, step in retold(self.steps, settlement, new_replay).items():
            self.steps[place] = self.step_of[step.entry.seq] = step
        self.handovers = [self.step_of[step.entry.seq] for step in self.handovers]
        self.bookmarks = None  # A replay that starts from one would take over these steps.

    def _play_past_the_removed(self) -> None:
        """Make the default move for removed players, in a game of turns that still awaits them."""
        game = self.game
        for _ in range(_MOST_DEFAULT_MOVES):
            awaited = [] if game.over or game.simultaneous else game.waiting_for()
            if not awaited or not self.removed.issuperset(awaited):
                return
            self.match.resolve()

    def _finish_step(self, step: Step) -> Step:
        """Update the deadline, announce any ending, and store the step with its notices and pin."""
        game = self.game
        moved_on = game.round != step.round or game.phase != step.phase
        if moved_on or not game.simultaneous or isinstance(step.entry, entries.Resolved):
            self._scheduler.update(step)
            if step.round and self._closes_occasion(step):
                self._closings.append(len(self.steps))
                self.clock.occasion_opened = step.entry.at
        if moved_on and step.phase != "over" and (game.round != step.round or game.over):
            self._record_balances()
            if game.over:
                self._announce_winners()
        step.notices = game.notices
        game.notices = []
        results = results_in(step.notices)
        step.has_results = bool(results)
        if results or moved_on or step.entry.is_always_pinned:
            step.pin = pin_of(game, results, self.accounts)
        if self.removed and game.teams:
            self._withhold_from_the_removed(step, results)
        self.steps.append(step)
        self.step_of[step.entry.seq] = step
        if self.bookmarks is not None and len(self.steps) % STEPS_A_BOOKMARK == 0:
            self.bookmarks[len(self.steps)] = self._copy_without_steps()
        return step

    def _withhold_from_the_removed(self, step: Step, results: Sequence[Notice]) -> None:
        """Drop the results for players who were removed earlier, since those tell of their team.

        The pin is made first. It covers whom the rules addressed, so older ledgers keep their pins.
        """
        gone = self.removed - {step.seat} if type(step.entry) is entries.Removed else self.removed
        withheld = {id(notice) for notice in results if notice.audience in gone}
        step.notices = [notice for notice in step.notices if id(notice) not in withheld]

    def _closes_occasion(self, step: Step) -> bool:
        game = self.game
        is_sealed_resolve = game.simultaneous and isinstance(step.entry, entries.Resolved)
        has_just_ended = game.over and step.phase != "over"
        return is_sealed_resolve or has_just_ended or game.occasion() != step.occasion

    def _record_balances(self) -> None:
        game = self.game
        rows = tuple({"player": seat, **game.player_status(seat)} for seat in game.seats)
        game.record(facts.Balances(rows), "The dealer")

    def _announce_winners(self) -> None:
        game = self.game
        nobody_won = not game.winners and game.names_winners()
        game.announce(facts.GameOver(tuple(game.winners), nobody_won), "The dealer")
