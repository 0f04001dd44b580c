"""One player's view of a game: their status, their summary and their explanations."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from dealer.engine.facts import EVERYONE, Fact, Notice, Receipt, Standing, renamed
from dealer.engine.offers import Offer, offer_as_json
from dealer.engine.player_view import by_player
from dealer.engine.recaps import (
    RETELLINGS,
    in_brief,
    in_reading_order,
    standing_facts,
    without_stale_receipts,
)
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import GameOver, NeverCounted
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt
from dealer.ledger.entries import Adjusted, Entry, Held
from dealer.messages.compose import Message, heading_for, round_to_name, wording_for
from dealer.messages.document import Block
from dealer.messages.formats import format_named
from dealer.messages.pastes import cut
from dealer.parsing.names import Seat
from dealer.reports.explain import LONGEST_QUOTE, last_played_round, letter
from dealer.reports.known_steps import known_to, steps_open_to
from dealer.reports.status import common_status


class SeatView:
    """A copy, taken at one moment, of all that one player may know.

    It keeps no reference to the game, so it can reach no secret. It is made from what the seat was
    told. Only the round, the phase, the offers and, where turns are public, whose turn it is are
    read from the game itself.
    """

    def __init__(
        self,
        replay: Replay,
        seat: Seat,
        player: str,
        rules: Mapping[str, list[Block]],
        format_name: str | None,
        uncounted: Sequence[Held] = (),
    ) -> None:
        game = replay.game
        self.player = player  # In a view of the past, someone else may have had the seat.
        self.offers = offers_to(replay, seat)
        self._seat = seat
        self._title = replay.title
        self._round = game.round
        number = None if game.over else round_to_name(game, game.round, game.phase)
        self._heading = heading_for(replay, number, seat)
        self._last_played = last_played_round(replay)
        self._holders = replay.roster.holders
        steps = steps_open_to(seat, replay)
        self._steps = list(known_to(seat, without_stale_receipts(steps), holder=player))
        self._explained = [
            *known_to(seat, steps, workings=True, holder=player),
            *_steps_for(uncounted, replay, seat),
        ]
        self._rules = rules
        self._wording = wording_for(replay, seat)
        self._writer = format_named(format_name or replay.settings.format)
        self.status = {**self._status(replay), "offers": self.offers}

    def summary(self) -> list[str]:
        """Return the latest news and how things stand, as pastes."""
        return [message.text for message in self.summary_as_messages()]

    def explain(self, round: int | None = None) -> list[str]:
        """Return a letter about a round, as pastes. The default is the last round played."""
        return [message.text for message in self.explanation_as_messages(round)]

    def summary_as_messages(self) -> list[Message]:
        """Return `summary` as `Message` objects, which have a subject and a preview."""
        facts = (renamed(fact, self._holders) for fact in self._summary())
        return self._messages(self._wording.blocks(facts))

    def explanation_as_messages(self, round: int | None = None) -> list[Message]:
        """Return `explain` as `Message` objects, which have a subject and a preview."""
        number = self._last_played if round is None else round
        if not 1 <= number <= self._round:
            raise Refusal(f"There is no round {number}: the game has reached round {self._round}.")
        steps = (step for step in self._explained if (step.round or 1) == number)
        return self._messages(
            letter(self._title, self.player, number, steps, self._wording, self._rules)
        )

    def _messages(self, blocks: list[Block]) -> list[Message]:
        parts = cut(blocks, self._writer)
        return [
            Message(self.player, text, 0, part, len(parts), subject=self._title, blocks=own)
            for part, (text, own) in enumerate(parts, 1)
        ]

    def _status(self, replay: Replay) -> dict[str, Any]:
        game = replay.game
        table = standing_facts(self._steps).fields(EVERYONE)
        players = self._rows_told_in(self._steps)
        self._apply_adjustments(players[self._seat])
        waiting = [
            seat for seat in game.waiting_for() if seat == self._seat or not game.simultaneous
        ]
        table = {name: value for name, value in table.items() if not by_player({name: value})}
        everyone = {seat: players.get(seat, {}) for seat in game.seats}
        return common_status(replay, table, waiting, everyone)

    def _rows_told_in(self, steps: Sequence[Step]) -> dict[Seat, dict[str, Any]]:
        """Return the latest that these steps told the seat about each player."""
        known = standing_facts(steps)
        players = by_player(known.fields(EVERYONE))
        own = known.fields(self._seat)
        shared = by_player({"players": own.pop("teammates", ())})
        for seat, fields in {**shared, self._seat: own}.items():
            players[seat] = {**players.get(seat, {}), **fields}
        return players

    def _apply_adjustments(self, row: dict[str, Any]) -> None:
        """Add each adjustment to the seat's own row, unless a later table has included it.

        A player who was last shown 10 coins, and was then fined 3, sees 7.
        """
        for index, step in enumerate(self._steps):
            if not (isinstance(step.entry, Adjusted) and step.entry.changes):
                continue
            told_since = self._rows_told_in(self._steps[index:]).get(self._seat, {})
            for change in step.entry.changes:
                held = row.get(change.holding)
                if isinstance(held, int | Decimal) and change.holding not in told_since:
                    value = change.to or 0 if change.by is None else held + change.by
                    row[change.holding] = int(value) if value == int(value) else value

    def _summary(self) -> list[Fact]:
        """Return the last news, the standings, any receipts since, and any ending."""
        told = [
            [fact for _, fact, _ in in_reading_order(step.notices) if not fact.is_quiet]
            for step in self._steps
        ]
        news = [[fact for fact in facts if not isinstance(fact, Receipt)] for facts in told]
        last = max(index for index, facts in enumerate(news) if facts)
        told_apart = (Standing, GameOver, *RETELLINGS)
        latest = [in_brief(fact) for fact in news[last] if not isinstance(fact, told_apart)]
        receipts_since = [fact for facts in told[last + 1 :] for fact in facts]
        ending = [fact for facts in news for fact in facts if isinstance(fact, GameOver)]
        return [
            self._heading,
            *latest,
            *standing_facts(self._steps).known(self._seat),
            *receipts_since,
            *ending,
        ]


def _steps_for(uncounted: Sequence[Held], replay: Replay, seat: Seat) -> Iterator[Step]:
    """Yield a step that tells of each of the player's own messages which never counted.

    One that could not be placed is left out, since it may be from someone with a like name.
    """
    for held in (each for each in uncounted if not each.unplaced):
        if held.seat == seat and held.player == replay.roster.name(seat):
            fact = NeverCounted(held.at, excerpt(held.text, LONGEST_QUOTE), held.untimely)
            notice = Notice(seat, fact, "Deadlines" if held.untimely else "Receipts")
            yield Step(Entry(at=held.at), replay.round_at(held.at), "", [notice], {})


def offers_to(replay: Replay, seat: Seat) -> list[dict[str, Any]]:
    """Return as JSON the moves that a seat is offered now. There are none if it can't move."""
    game = replay.game
    may_move = not game.over and game.takes_moves_from(seat) and seat not in replay.removed
    offers = game.offers_to(seat) if may_move else []
    return [offer_as_json(_with_present_names(offer, replay.roster.holders)) for offer in offers]


def _with_present_names(offer: Offer, holders: Mapping[Seat, str]) -> Offer:
    """Return an offer that names each seat's holder, also where its words spell out its move."""
    words = offer.words
    for seat in (each for each in offer.move.values() if isinstance(each, Seat)):
        # Only the last mention, since an item's name may have the same word in it.
        if seat in holders and (last := re.match(rf"(.*)(?<!\w){re.escape(seat)}(?!\w)", words)):
            words = f"{last[1]}{holders[seat]}{words[last.end() :]}"
    shown: Offer = renamed(offer, holders)
    return replace(shown, words=words)
