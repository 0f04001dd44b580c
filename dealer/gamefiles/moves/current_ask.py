"""An ask that is open: what each player is asked, and what their answers do to the sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from dealer.engine.facts import Phrase
from dealer.engine.game import SAMPLES
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import joined, label_of, pieces_of
from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.formulas.sheet import ONLY, Key, Sheet
from dealer.gamefiles.formulas.terms import EACH_PLAYER, ONCE, PLAYERS, Axes
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.moves.answer import (
    NOTHING,
    Answer,
    as_cell,
    check_answer,
    refuse_if_incomplete,
    restored,
    wanted,
    with_defaults,
)
from dealer.gamefiles.moves.offers import count_of_moves, every_move, narrowed, offer_for, sample
from dealer.gamefiles.moves.player_slots import Slot, SlotMaker
from dealer.gamefiles.plan import Ask, Requirement
from dealer.gamefiles.templates import fill_template
from dealer.kit import Offer, Refusal, Seat

_TRIES = 40
_MOST_TRIED = 300
_MAY_HAVE_GAPS = (type(None), dict, tuple, list)
_SAMPLED_EXACTLY = ("number", "choice", "amounts")
_Slots = tuple[dict[Seat, list[Slot]], dict[str, tuple[Value, ...]]]


class KnownSlots:
    """The slots that have been worked out for one ask on one sheet. They are no part of a state."""

    __slots__ = ("_latest",)

    def __init__(self) -> None:
        self._latest: tuple[Sheet | None, Ask | None, _Slots] = (None, None, ({}, {}))

    def __deepcopy__(self, memo: object) -> "KnownSlots":
        return KnownSlots()

    def on(self, sheet: Sheet, ask: Ask) -> _Slots:
        """Return each player's slots so far, and the options that all share, to be added to."""
        latest = self._latest
        if latest[0] is not sheet or latest[1] is not ask:
            latest = self._latest = sheet, ask, ({}, {})
        return latest[2]


class CurrentAsk:
    """An ask as it stands on one sheet, while the players answer it."""

    def __init__(
        self, ask: Ask, sheet: Sheet, calculator: Calculator, known: KnownSlots | None = None
    ) -> None:
        self._ask = ask
        self._sheet = sheet
        self._calculator = calculator.for_part()
        self._slots, self._common_options = (known or KnownSlots()).on(sheet, ask)

    def slots(self, seat: Seat) -> list[Slot]:
        """Return the ask's fields with this player's own limits and options."""
        if self._slots and self._ask.has_common_fields:
            return next(iter(self._slots.values()))
        if seat not in self._slots:
            maker = SlotMaker(self._calculator, self._sheet, seat, self._common_options)
            slots = list(map(maker.slot, self._ask.fields))
            if not self._slots:  # One player's offer lists every option.
                self._calculator.charge(
                    limits.SHOWN_COST * sum(len(slot.options) for slot in slots)
                )
            self._slots[seat] = slots
        return self._slots[seat]

    def restored(self, move: Answer) -> Answer:
        """Return a stored move with its JSON values turned back into numbers, seats and rows."""
        fields = (each for each in self._ask.fields if each.name in move.values)
        own = {each.name: restored(move.values[each.name], each, self._sheet) for each in fields}
        is_in_order = self._calculator.language.keeps_fields_in_order
        return Answer(own | move.values | own if is_in_order else move.values | own)

    def check(
        self,
        seat: Seat,
        move: Answer,
        others: Mapping[Seat, Answer],
        *,
        needs_every_field: bool = False,
    ) -> None:
        """Refuse a move that breaks its fields' limits or the ask's requirements.

        `others` are the moves so far, in an open ask. Replay uses this to drop stale moves, so
        making it stricter takes a new language. An action `needs_every_field`, and is never a pass.
        """
        slots = self.slots(seat)
        check_answer(move, slots)
        if self._ask.is_simple and not needs_every_field:
            return
        is_a_pass = move.is_a_pass and any(slot.is_optional for slot in slots)
        move = with_defaults(move.values, slots)
        if (is_a_pass or move.is_a_pass) and not needs_every_field:
            return  # It is no more than silence would do.
        needed = [slot for slot in slots if needs_every_field or slot.if_silent is not None]
        refuse_if_incomplete({k: v for k, v in move.values.items() if v not in NOTHING}, needed)
        unneeded = self._unneeded(seat, move, others)
        for field, slot in zip(self._ask.fields, slots, strict=True):
            value = move.values.get(slot.name)
            if field.needed and slot.name not in unneeded and value in NOTHING:
                refuse_if_incomplete({}, [replace(slot, is_optional=False)])
            if slot.name in unneeded and value not in (*NOTHING, slot.default):
                raise Refusal(f"That move takes no {slot.name}. Send it again without one.")
        sheet = self.with_answers({**others, seat: move.without(unneeded)})
        self._meet(self._ask.requirements, seat, move, sheet)

    def _meet(self, tests: Sequence[Requirement], seat: Seat, move: Answer, sheet: Sheet) -> None:
        """Refuse a move, which is on this sheet, in the words of the first test that it fails."""
        for test, refusal in tests:
            axes = test.axes | EACH_PLAYER
            results = self._calculator.cells(test, sheet, self._rows_of(seat, move, axes), axes)
            for key in (key for key, holds in results.items() if not holds):
                words = fill_template(refusal, self._calculator, sheet, [key], axes)[key]
                raise Refusal(str(words))

    def _unneeded(self, seat: Seat, move: Answer, others: Mapping[Seat, Answer]) -> list[str]:
        """Return the fields whose `if` is false. Each is blank for the `if` of those after it."""
        unneeded: list[str] = []
        for field in self._ask.fields:
            if field.needed:
                sheet = self.with_answers({**others, seat: move.without(unneeded)})
                if not self._calculator.value(field.needed, sheet, (seat, None)):
                    unneeded.append(field.name)
        return unneeded

    def _rows_of(self, seat: Seat, move: Answer, axes: Axes) -> list[Key]:
        """Return the keys that a requirement is tested for. A line that was not sent is none."""
        keys = self._sheet.keys(axes, [seat])
        lists = (each.name for each in self._ask.fields if each.parts and each.name in axes)
        return keys[: min((len(move.values.get(name, ())) for name in lists), default=len(keys))]

    def allows(self, seat: Seat, move: Answer, others: Mapping[Seat, Answer]) -> bool:
        """Try a move. Past the limit on work it is allowed untried, and checked if it is sent."""
        try:
            if not self._calculator.is_exhausted:
                self.check(seat, move, others, needs_every_field=not self._ask.fields)
        except Refusal:
            return self._calculator.is_exhausted
        return True

    def can_be_filled(self, seat: Seat) -> bool:
        """Return whether a player has something to give for each field that needs a value."""
        needed = (slot for slot in self.slots(seat) if not (slot.is_optional or slot.may_be_blank))
        return all(offer_for([slot], {}) for slot in needed)

    def offer_to(self, seat: Seat, others: Mapping[Seat, Answer]) -> Offer | None:
        """Return the offer to fill in a move. Where moves are few, it has only what may pass."""
        slots = [slot for slot in self.slots(seat) if not slot.is_ruled_out]
        is_lone_choice = [slot.kind for slot in slots] == ["choice"]
        if is_lone_choice or (self._ask.requirements and count_of_moves(slots) <= _MOST_TRIED):
            legal = [move for move in every_move(slots) if self.allows(seat, Answer(move), others)]
            slots = [narrowed(slot, [move[slot.name] for move in legal]) for slot in slots]
        return offer_for(slots, self._sheet.boards)

    def legal_sample(self, seat: Seat, rng: Random) -> Answer | None:
        """Return the first of some random moves that is legal, if any is."""
        is_within_limits = all(each.kind in _SAMPLED_EXACTLY for each in self.slots(seat))
        for _ in range(SAMPLES):
            move = self.sample(seat, rng)
            if (is_within_limits and self._ask.is_simple) or self.allows(seat, move, {}):
                return move
        return None

    def sample(self, seat: Seat, rng: Random) -> Answer:
        """Return a random move within a player's limits. It may not meet the requirements.

        Few random moves on a board do, so there it tries many. A list is built line by line.
        """
        move = self._any_move(seat, rng)
        for slot in (each for each in self.slots(seat) if each.kind == "lines"):
            return self._with_likely_lines(seat, move, slot, rng)
        if self._ask.requirements and self._sheet.boards:
            tries = (self._any_move(seat, rng) for _ in range(_TRIES))
            return next((each for each in tries if self._is_worth_sending(seat, each)), move)
        return move

    def _with_likely_lines(self, seat: Seat, move: Answer, slot: Slot, rng: Random) -> Answer:
        """Return a move with as many lines, each of which meets the tests that are about one."""
        tests = tuple(each for each in self._ask.requirements if slot.name in each.test.axes)
        lines: tuple[dict[str, Any], ...] = ()
        for _ in range(_TRIES * len(move.values[slot.name])):
            line = {part.name: sample(part, rng) for part in slot.parts}
            once = (part.name for part in slot.parts if part.is_once)
            if not any(line[name] == each[name] for name in once for each in lines):
                alone = Answer(move.values | {slot.name: (line,)})
                lines += (line,) * self._is_worth_sending(seat, alone, tests)
            if len(lines) == len(move.values[slot.name]):
                break
        return Answer(move.values | {slot.name: lines})

    def _is_worth_sending(
        self, seat: Seat, move: Answer, tests: Sequence[Requirement] | None = None
    ) -> bool:
        """Return whether a move meets some requirements, or else shows up a fault in one."""
        try:
            sheet = self.with_answers({seat: move})
            self._meet(self._ask.requirements if tests is None else tests, seat, move, sheet)
        except Refusal as refusal:
            return isinstance(refusal, Unworkable)
        return True

    def _any_move(self, seat: Seat, rng: Random) -> Answer:
        slots = self.slots(seat)
        move = with_defaults({slot.name: sample(slot, rng) for slot in slots}, slots)
        return self.without_unneeded(seat, move)

    def without_unneeded(self, seat: Seat, move: Answer) -> Answer:
        """Return a move without the fields whose `if` is false, even if they have a default."""
        return move if self._ask.is_simple else move.without(self._unneeded(seat, move, {}))

    def completed(self, seat: Seat, move: Answer | None) -> Answer:
        """Return a move with defaults for what it left out, and for all of a silent player's."""
        values = move.values if move else {}
        is_silent = not self._ask.is_simple and (move is None or move.is_a_pass)
        if is_silent and any(field.silence for field in self._ask.fields):
            values = {slot.name: slot.if_silent for slot in self.slots(seat)}
        if any(type(values.get(name)) in _MAY_HAVE_GAPS for name in self._ask.defaulted):
            whole = with_defaults(values, self.slots(seat))
        else:
            whole = Answer({field.name: values.get(field.name) for field in self._ask.fields})
        return self.without_unneeded(seat, whole)

    def with_answers(self, moves: Mapping[Seat, Answer]) -> Sheet:
        """Return the sheet with these moves written into the cells of their fields."""
        written: dict[str, dict[Key, Value]] = {}
        for field in self._ask.fields:
            self._calculator.charge(limits.STEP_COST + len(moves) + len(self._sheet.cells) // 10)
            is_by_player = PLAYERS in field.definition.axes
            written |= {leaf.name: {} for leaf in field.leaves}
            for seat, move in moves.items():
                owner = seat if is_by_player else None
                value = move.values.get(field.name)
                if field.parts:
                    for number, line in enumerate(value or (), 1):
                        for name in line.keys() & written.keys():
                            written[name][owner, number] = line[name]
                elif type(value) is dict:
                    written[field.name] |= {(owner, row): amount for row, amount in value.items()}
                elif (cell := as_cell(value)) is not None:
                    written[field.name][owner, None] = cell
        return self._sheet.having(written)

    # Wording

    @property
    def is_same_for_all(self) -> bool:
        """Whether the question can go in the public post."""
        formulas = self._ask.question.formulas
        is_common = all(each.is_public and PLAYERS not in each.axes for each in formulas)
        return is_common and not self._ask.asks_in_secret

    def common_question(self) -> Phrase:
        """Return the question, worded once for everyone."""
        return fill_template(self._ask.question, self._calculator, self._sheet, [ONLY], ONCE)[ONLY]

    def questions(self, seats: Sequence[Seat]) -> list[Phrase]:
        """Return the question as it is worded for each of these players."""
        keys = self._sheet.keys(EACH_PLAYER, seats)
        each = fill_template(self._ask.question, self._calculator, self._sheet, keys, EACH_PLAYER)
        return list(each.values())

    def common_hints(self, seats: Sequence[Seat]) -> Phrase | None:
        """Return the hints if they are the same for all these players, or else None.

        Every limit must be public too, so that their being alike gives nothing away.
        """
        formulas = (formula for field in self._ask.fields for formula in field.formulas)
        if not seats or not all(each.is_public for each in formulas):
            return None
        first = self.hints(seats[0])
        return first if all(self.hints(seat) == first for seat in seats[1:]) else None

    def hints(self, seat: Seat) -> Phrase:
        """Return a line for each field that tells a player what to send."""
        slots = self.slots(seat)
        if not slots:
            return Phrase(('When you have nothing more to do, send "done".',))
        own = [slot for slot in slots if not (slot.is_ruled_out or _has_nothing_to_choose(slot))]
        if not own:
            return Phrase(('You have nothing to choose, so send "pass".',))
        # An example that a requirement refuses would be worse than none.
        has_example = not self._ask.requirements
        lines = (list(_hint(s, is_alone=len(own) == 1, has_example=has_example)) for s in own)
        pieces = tuple(joined(lines, "\n"))
        self._calculator.charge(len(pieces) + sum(map(len, pieces)))
        return Phrase(pieces)


def _hint(slot: Slot, *, is_alone: bool, has_example: bool) -> Iterator[str]:
    if_needed = ", if your move needs one" * slot.is_optional
    yield "Send " if is_alone else f"For {label_of(slot.name)}{if_needed}, send "
    yield from wanted(slot)
    if slot.kind == "amounts" and slot.options:
        row = slot.options[0]
        amount = max(slot.limits_by_option[row].least, slot.step)
        yield from [', each like "', *pieces_of(amount), " on ", *pieces_of(row), '"']
    if slot.parts and has_example and all(p.options or p.kind == "number" for p in slot.parts):
        values = (
            part.options[place % len(part.options)] if part.options else part.limits.least
            for place, part in enumerate(slot.parts)
        )
        yield from [', like "', *joined((list(pieces_of(each)) for each in values), " "), '"']
    yield "."


def _has_nothing_to_choose(slot: Slot) -> bool:
    return slot.kind == "choice" and not slot.options
