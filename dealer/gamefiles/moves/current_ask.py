"""An ask that is open: what each player is asked, and what their answers do to the sheet."""

from collections.abc import Iterator, Mapping, Sequence

from dealer.engine.facts import Phrase
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import joined, pieces_of
from dealer.gamefiles.formulas.evaluate import Calculator
from dealer.gamefiles.formulas.sheet import ONLY, Key, Sheet
from dealer.gamefiles.formulas.terms import EACH_PLAYER, ONCE, PLAYERS
from dealer.gamefiles.formulas.values import Value, is_blank
from dealer.gamefiles.moves.answer import (
    Answer,
    as_cell,
    check_answer,
    restored,
    wanted,
    with_defaults,
)
from dealer.gamefiles.moves.player_slots import Slot, SlotMaker
from dealer.gamefiles.plan import Ask
from dealer.gamefiles.templates import fill_template
from dealer.kit import Refusal, Seat


class CurrentAsk:
    """An ask as it stands on one sheet, while the players answer it."""

    def __init__(self, ask: Ask, sheet: Sheet, calculator: Calculator) -> None:
        self._ask = ask
        self._sheet = sheet
        self._calculator = calculator.for_part()
        self._common_options: dict[str, tuple[Value, ...]] = {}
        self._slots: dict[Seat, list[Slot]] = {}

    def slots(self, seat: Seat) -> list[Slot]:
        """Return the ask's fields with this player's own limits and options."""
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
        values = dict(move.values)
        for field in self._ask.fields:
            options = self._sheet.tables[field.table] if field.table else field.options
            if field.name in values:
                own = None if field.kind == "player" else options
                values[field.name] = restored(values[field.name], field, own)
        return Answer(values)

    def check(self, seat: Seat, move: Answer, others: Mapping[Seat, Answer]) -> None:
        """Refuse a move that breaks its fields' limits or the ask's requirements.

        `others` are the moves so far, in an open ask. Replay uses this to drop stale moves, so
        making it stricter takes a new language.
        """
        slots = self.slots(seat)
        check_answer(move, slots)
        move = with_defaults(move.values, slots)
        # A pass is no more than silence would do.
        if not self._ask.requirements or str(move) == "pass":
            return
        sheet = self.with_answers({**others, seat: move})
        for test, refusal in self._ask.requirements:
            axes = test.axes | EACH_PLAYER
            results = self._calculator.cells(test, sheet, sheet.keys(axes, [seat]), axes)
            for key in (key for key, holds in results.items() if not holds):
                raise Refusal(fill_template(refusal, self._calculator, sheet, [key], axes)[key])

    def completed(self, seat: Seat, move: Answer | None) -> Answer:
        """Return a move with a value for every field, using defaults for what it left out."""
        values = move.values if move else {}
        if any(field.default for field in self._ask.fields):
            return with_defaults(values, self.slots(seat))
        return Answer({field.name: values.get(field.name) for field in self._ask.fields})

    def with_answers(self, moves: Mapping[Seat, Answer]) -> Sheet:
        """Return the sheet with these moves written into the cells of their fields."""
        sheet = self._sheet
        for field in self._ask.fields:
            self._calculator.charge(limits.STEP_COST + len(moves) + len(sheet.cells) // 10)
            cells: dict[Key, Value] = {}
            for seat, move in moves.items():
                value = move.values.get(field.name)
                if isinstance(value, Mapping):
                    cells |= {(seat, row): amount for row, amount in value.items()}
                elif not is_blank(cell := as_cell(value)):
                    cells[seat, None] = cell
            sheet = sheet.having({field.name: cells})
        return sheet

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
        lines = (list(_hint(slot, is_alone=len(slots) == 1)) for slot in slots)
        pieces = tuple(joined(lines, "\n"))
        self._calculator.charge(len(pieces) + sum(map(len, pieces)))
        return Phrase(pieces)


def _hint(slot: Slot, *, is_alone: bool) -> Iterator[str]:
    yield "Send " if is_alone else f"For {slot.name}, send "
    yield from wanted(slot)
    if slot.kind == "amounts" and slot.options:
        row = slot.options[0]
        amount = max(slot.limits_by_option[row].least, slot.step)
        yield from [', each like "', *pieces_of(amount), " on ", *pieces_of(row), '"']
    yield "."
