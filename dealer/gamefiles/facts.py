"""What a game file tells its players. The host's own words are only ever a field's text."""

from collections.abc import Mapping
from typing import Any, ClassVar

from dealer.gamefiles.formulas.display import Phrase, listing, pieces_of
from dealer.gamefiles.formulas.sheet import Cells
from dealer.kit import Briefing, Fact, Move, Prompt, Receipt, Seat, Standing

Row = dict[str, Any]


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
    says = "You hold: {own|nothing}.\n\n{teammates}"
    own: Row
    teammates: tuple[Row, ...]

    def as_status(self) -> dict[str, Any]:
        return {**self.own, "teammates": self.teammates}


class PhaseOpen(Prompt):
    says = (
        "**{stage}**\n{question}\n"
        "{in_private}If I need a move from you, it is in your PMs.\n"
        "{is_judged}I am judging this, so there is nothing to send.\n"
        "Waiting for: {asked}.\n"
        "{is_open}Each move is posted as it comes, and is final.\n{hints}"
    )
    ends_other_prompts: ClassVar[bool] = True
    stage: str
    question: Phrase | None
    hints: Phrase | None
    asked: tuple[Seat, ...]
    in_private: bool
    is_open: bool
    is_judged: bool

    def as_status(self) -> dict[str, Any]:
        return {}


class Question(Prompt):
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
    says = "You sent nothing for {stage}.\nSo your move was: {default}"
    stage: str
    default: Move | None


class SilentInPublic(Fact):
    says = "{player} sent nothing.\nSo their move is: {default}"
    blames: ClassVar[bool] = True
    player: Seat
    default: Move | None


class MoveDropped(Fact):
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
    says = "{rule}\nDealt into {name}: {cards}."
    name: str
    rule: str
    cards: Phrase

    @classmethod
    def of(cls, name: str, rule: str, cells: Cells) -> "Dealt":
        rows = ((row if seat is None else seat, card) for (seat, row), card in cells.items())
        return cls(
            name, rule, Phrase(tuple(listing((row, [*pieces_of(card)]) for row, card in rows)))
        )
