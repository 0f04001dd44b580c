"""The facts that a game file tells, and the workings that `explain` shows.

The host's own words are only ever a field's text, and never a template. A working is put into words
only when someone asks for it.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar

from dealer.engine.facts import DEALER, Audience, Folded, Phrase
from dealer.gamefiles.formulas.display import joined, listing, pieces_of
from dealer.gamefiles.formulas.evaluate import as_operand, value_filler
from dealer.gamefiles.formulas.sheet import Cells, Key, Sheet
from dealer.gamefiles.formulas.terms import Formula, Seen, Term, reads_in
from dealer.kit import Briefing, Fact, Move, Prompt, Receipt, Seat, Standing

Row = dict[str, Any]
_MOST_ROWS = 120


class Heading(Fact):
    says = "# {words}"
    words: str


class Said(Fact):
    says = "{words}"
    words: Phrase


class Eliminated(Fact):
    says = "Out of the game: {players}."
    players: tuple[Seat, ...]


class Board(Standing):
    """The public columns. Those of tables are here for a status, and `TableRows` posts them."""

    says = "{players}"
    players: tuple[Row, ...]
    seats: tuple[Seat, ...]
    out: tuple[Seat, ...]
    tables: Mapping[str, Any]
    between_posts: bool = False

    @property
    def is_quiet(self) -> bool:
        return self.between_posts or not self.players

    def as_status(self) -> dict[str, Any]:
        rows = self.players or [{"player": seat} for seat in self.seats]
        players = [{**row, "out": row["player"] in self.out} for row in rows]
        return {"players": players, "tables": self.tables}


class TableRows(Fact):
    """The rows of one table in which a public column has changed."""

    says = "{rows}"
    rows: tuple[Row, ...]


class Holdings(Standing):
    """A player's private and team columns, with their teammates' team columns."""

    says = "You hold: {own|nothing}.\n\n{teammates}"
    own: Row
    teammates: tuple[Row, ...]

    def as_status(self) -> dict[str, Any]:
        return {**self.own, "teammates": self.teammates}


class PhaseOpen(Prompt):
    """The public post that opens an ask."""

    says = (
        "**{stage}**\n{question}\n"
        "{in_private}If I need a move from you, it is in your PMs.\n"
        "{is_judged}I am judging this, so there is nothing to send.\n"
        "Waiting for: {asked}.\n"
        "{is_open}Each move is posted as it comes, and is final.\n{hints}\n"
        "{is_sealed}Moves come to me in private."
    )
    ends_other_prompts: ClassVar[bool] = True
    stage: str
    question: Phrase | None
    hints: Phrase | None
    asked: tuple[Seat, ...]
    in_private: bool
    is_open: bool
    is_sealed: bool
    is_judged: bool

    def as_status(self) -> dict[str, Any]:
        return {}


class Question(Prompt):
    """An ask as it is put to one player, when it is not the same for all."""

    says = "**{stage}**\n{question}\n{hints}"
    stage: str
    question: Phrase
    hints: Phrase

    def as_status(self) -> dict[str, Any]:
        return {}


class CountsFor(Receipt):
    says = "That is your move for {stage}."
    stage: str


class Moved(Fact):
    says = "{player} has moved: **{move}**"
    player: Seat
    move: Move


class Silent(Fact):
    says = "You sent nothing for {stage}.\nSo your move was **{default}**."
    stage: str
    default: Move | None

    def for_one_who_wrote(self) -> Fact:
        return NoMoveCounted(self.stage, self.default)


class NoMoveCounted(Fact):
    says = "No move of yours counted for {stage}.\nSo your move was **{default}**."
    stage: str
    default: Move | None


class SilentInPublic(Fact):
    says = "{player} sent nothing.\nSo their move is **{default}**."
    blames: ClassVar[bool] = True
    player: Seat
    default: Move | None


class MoveDropped(Fact):
    subject_line = "please send another move"
    is_urgent = True
    says = (
        "**Your move no longer counts:** {move}\n"
        "It names {leaver}, who has left the game.\n{why}\n"
        "{is_asked}Please send another.\n{hints}"
    )
    move: Move
    leaver: Seat | None
    why: str
    is_asked: bool
    hints: Phrase | None


class OpenMoveDropped(Fact):
    says = "This move of {player}'s no longer counts: {move}"
    player: Seat
    move: Move


class MovesDropped(Briefing):
    says = "These moves no longer count.\n{moves}\n\nAwaited again: {awaited}."
    moves: tuple[Row, ...]
    awaited: tuple[Seat, ...]


class EarlierMoveSpent(Fact):
    says = (
        "Your {field} from an earlier phase names {leaver}, who has left the game. "
        "That phase is closed, so it can't be changed."
    )
    field: str
    leaver: Seat


class MovesNameLeaver(Briefing):
    says = (
        "{leaver} is named in moves that are already in, from {players}.\n"
        "{is_closed}Those are from a phase that is closed, and their senders are told.\n"
        "{is_pending}They stand unless they are replaced, so ask for new ones."
    )
    leaver: Seat
    players: tuple[Seat, ...]
    is_closed: bool
    is_pending: bool


class RulesChanged(Fact):
    says = "# The rules have changed\n{reason}\n\n{dropped}\n\n{added}\n\nThis holds from now on."
    reason: str
    dropped: tuple["RuleLine", ...]
    added: tuple["RuleLine", ...]


class RuleLine(Fact):
    says = "- {change}: {words}"
    change: str
    words: str


class Reckoning(Fact):
    """A formula, and the same formula with each row's values filled in."""

    says = "{rule}\n`{name} = {formula}`\n{rows}\n...and {more} more."
    rule: str
    name: str
    formula: str
    rows: Phrase | None
    more: int | None


class Outcome(Fact):
    """A `Reckoning` without its formula, which the step's rule hides."""

    says = "{rule}\n{name}: {rows}\n...and {more} more."
    rule: str
    name: str
    rows: Phrase
    more: int | None


class Dealt(Fact):
    """The dealer's record of one deal."""

    says = "{rule}\nDealt into {name}: {cards}."
    name: str
    rule: str
    cards: Phrase

    @classmethod
    def of(cls, name: str, rule: str, cells: Cells) -> "Dealt":
        """Return the fact for the cells that were dealt into a column."""
        rows = ((row if seat is None else seat, card) for (seat, row), card in cells.items())
        return cls(
            name, rule, Phrase(tuple(listing((row, [*pieces_of(card)]) for row, card in rows)))
        )


class Calculation:
    """A formula with its sheet and its results.

    It is not a record, so whatever copies or renames a fact leaves the large sheet alone.
    """

    __slots__ = ("exposed", "formula", "outsiders", "results", "sheet")

    def __init__(
        self,
        formula: Formula,
        sheet: Sheet,
        results: Cells,
        outsiders: frozenset[Seat],
        exposed: frozenset[str],
    ) -> None:
        self.exposed = exposed  # Names that no player is shown, since they hold a lent balance.
        self.outsiders = outsiders  # Removed from a team, so shown only what is public.
        self.formula = formula
        self.sheet = sheet
        self.results = results

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Calculation) and self.results == other.results

    def __hash__(self) -> int:
        return hash(self.formula.text)

    def __repr__(self) -> str:
        return self.formula.text


class Working(Folded):
    """The dealer's record of one formula's results, which `explain` unfolds for a reader."""

    says = "{name}"
    name: str
    rule: str
    seen: Seen
    calculation: Calculation
    is_named: bool = True  # False for the test of an `end` or `until`, which is no value.

    def unfolded(self, reader: Audience, about: Seat | None = None) -> list[Fact]:
        """Return the working as this reader may see it.

        A player gets their own row, with only what they may know filled in. Where a `rule` stands
        for the formula in the rulebook, they get only the result.
        """
        hides_formula = reader is not DEALER and bool(self.rule)
        if hides_formula and not self.is_named:
            return []
        clearance = self._clearance_of(reader)
        exposed = frozenset() if reader is DEALER else self.calculation.exposed
        if reader is not DEALER:
            if self.seen > clearance or self.name in exposed or not isinstance(reader, Seat):
                return []
            about = reader
        results = self.calculation.results
        keys = [key for key in results if about is None or key[0] in (None, about)]
        if len(keys) > _MOST_ROWS:
            keys.sort(key=lambda key: not results[key])
        if not keys:
            return []
        more = max(0, len(keys) - _MOST_ROWS) or None
        formula = self.calculation.formula
        if hides_formula:
            lines = ([*_whose((None, key[1])), *as_operand(results[key])] for key in keys)
            return [Outcome(self.rule, self.name, _some_of(lines, "; "), more)]
        filled_in = value_filler(formula, self.calculation.sheet, _shown_to(clearance, exposed))
        lines = (
            [*_whose(key), *filled_in(key), " gives ", *as_operand(results[key])] for key in keys
        )
        return [Reckoning(self.rule, self.name, formula.text, _some_of(lines, "\n"), more)]

    def _clearance_of(self, reader: Audience) -> Seen:
        if reader is DEALER:
            return Seen.SECRET
        return Seen.PUBLIC if reader in self.calculation.outsiders else Seen.PRIVATE


def _some_of(lines: Iterator[list[str]], joint: str) -> Phrase:
    return Phrase(tuple(joined(islice(lines, _MOST_ROWS), joint)))


def _whose(key: Key) -> list[str]:
    names = [list(pieces_of(each)) for each in key if each is not None]
    return [*joined(names, ", "), ": "] if names else []


def _shown_to(clearance: Seen, exposed: frozenset[str]) -> Callable[[Term], bool]:
    def may_show(term: Term) -> bool:
        return all(
            read.is_known_to(clearance) and read.definition.name not in exposed
            for read in reads_in(term)
        )

    return may_show
