"""The facts that a game file tells, and the workings that `explain` shows.

The host's own words are only ever a field's text, and never a template. A working is put into words
only when someone asks for it.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar

from dealer.engine.facts import DEALER, Audience, Folded, Phrase
from dealer.english import list_of
from dealer.gamefiles.formulas.display import joined, label_of, pieces_of
from dealer.gamefiles.formulas.evaluate import as_operand, value_filler
from dealer.gamefiles.formulas.sheet import Cells, Key, Sheet
from dealer.gamefiles.formulas.terms import Formula, Seen
from dealer.gamefiles.plan import Action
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


class AtRisk(Fact):
    says = "Facing elimination: {players}."
    players: tuple[Seat, ...]


class Drawing(Fact):
    """One column of a board, as a picture. It has a `title` if the board has others."""

    says = "**{title}**\n{picture}"
    title: str
    picture: Phrase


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

    def after(self, earlier: Fact) -> "Board":
        """Return it as it is told after another: quietly, if its post would read the same."""
        is_posted = isinstance(earlier, Board) and not earlier.between_posts
        is_same = is_posted and vars(earlier) | {"tables": self.tables} == vars(self)
        return Board(self.players, self.seats, self.out, self.tables, True) if is_same else self

    def as_status(self) -> dict[str, Any]:
        rows = self.players or [{"player": seat} for seat in self.seats]
        players = [{**row, "out": row["player"] in self.out} for row in rows]
        return {"players": players, "tables": self.tables}


class TableRows(Fact):
    """A table in which a public column has changed. Of a long one, it has only those rows."""

    says = "{is_partial}These rows have changed:\n{rows}"
    rows: tuple[Row, ...]
    is_partial: bool = False


class Shared(Fact):
    """The public things that belong to no player, such as a pot, when one has changed."""

    says = "{values}"
    values: Phrase


class Drawings(Standing):
    """The public columns of the boards, when one has changed."""

    says = "{drawings}"
    drawings: tuple[Drawing, ...]

    def as_status(self) -> dict[str, Any]:
        return {}


class Holdings(Standing):
    """A player's private and team columns, with their teammates' team columns.

    Those of a board are in `drawings`, and in `drawn` as data for a status.
    """

    says = "{is_listed}You hold: {own|nothing}.\n\n{teammates}\n\n{drawings}"
    own: Row
    teammates: tuple[Row, ...]
    drawings: tuple[Drawing, ...] = ()
    drawn: Row | None = None
    is_listed: bool = True  # False if all that they hold is drawn.

    def as_status(self) -> dict[str, Any]:
        return {**self.own, **(self.drawn or {}), "teammates": self.teammates}


class ForRound(Fact):
    """A line above new cards or dice, which come with the last round's result."""

    says = "**For round {round}**"
    is_a_caption = True
    round: int


class ActionHint(Fact):
    """How to type one action."""

    says = '- At any time, you may send "{name}"{fields|}.{consent|}'
    name: str
    fields: str
    consent: str

    @classmethod
    def of(cls, action: Action) -> "ActionHint":
        """Return the hint for an action."""
        names = list_of(label_of(each.name) for each in action.offer.fields)
        consent = " It counts once they accept." if action.accepter else ""
        return cls(action.name, f", naming the {names}" if names else "", consent)


class Acted(Fact):
    """An action that has been carried out, for all who may know of it."""

    says = "{player}: **{action}**\nAccepted by {accepter}{reply|}."
    player: Seat
    action: Phrase
    accepter: Seat | None
    reply: Phrase | None


class Offered(Fact):
    """An action that waits for its other player."""

    subject_line = "an offer"
    is_urgent = True
    says = (
        "{player} offers: **{action}**\n"
        '{receiver} may send "accept {player}"{fields|}, or "decline {player}". '
        "It lapses when the round ends."
    )
    player: Seat
    action: Phrase | None
    receiver: Seat
    fields: str


class OfferEnded(Fact):
    says = "{player} has called off the offer to {action} between them and {other}."
    player: Seat
    action: str
    other: Seat


class PhaseOpen(Prompt):
    """The public post that opens an ask."""

    says = (
        "**{stage}**\n{question}\n"
        "{in_private}If I need a move from you, it is in your PMs.\n"
        "{is_judged}I am judging this, so there is nothing to send.\n"
        "Waiting for: {asked}.\n"
        "{is_open}Each move is posted as it comes, and is final.\n{hints}\n"
        "{is_sealed}Moves come to me in private.\n{actions}"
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
    actions: tuple[ActionHint, ...] = ()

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
    says = "{player}: **{move}**"
    player: Seat
    move: Phrase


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
    default: Phrase | None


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
    """What a player is shown in place of a `Reckoning`: a rule, and what it changed."""

    says = "{rule}\n{name}: {rows}\n...and {more} more."
    rule: str
    name: str
    rows: Phrase | None
    more: int | None


class Dealt(Fact):
    """The dealer's record of the cells that a deal, a draw or a set by name has filled."""

    says = "{rule}\nPut into {name}: {cards}."
    name: str
    rule: str
    cards: Phrase

    @classmethod
    def of(cls, name: str, rule: str, cells: Cells) -> "Dealt":
        """Return the fact for the cells that were dealt into a column."""
        lines = ([*_whose(key), *as_operand(card)] for key, card in cells.items())
        return cls(name, rule, Phrase(tuple(joined(lines, ", "))))


class Calculation:
    """A formula with its sheet and its results.

    It is not a record, so whatever copies or renames a fact leaves the large sheet alone.
    """

    __slots__ = ("exposed", "formula", "outsiders", "results", "sheet", "witnesses")

    def __init__(
        self,
        formula: Formula,
        sheet: Sheet,
        results: Cells,
        outsiders: frozenset[Seat],
        exposed: frozenset[str],
        witnesses: frozenset[Seat] | None,
    ) -> None:
        self.witnesses = witnesses  # In a private action, the only players who know of it.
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
    is_first: bool = True  # Of the formulas that share its rule. A player is told that once.
    label: str = ""  # The name of a column, which players know. A value's is the host's own.

    def unfolded(self, reader: Audience, about: Seat | None = None) -> list[Fact]:
        """Return the working as this reader may see it.

        A player gets no formula and no working name: only the host's `rule`, and their own cells
        that it changed. The dealer gets the formula, with each row's values filled in.
        """
        if reader is DEALER:
            return self._reckoning(about)
        calculation = self.calculation
        is_witness = calculation.witnesses is None or reader in calculation.witnesses
        clearance = Seen.PUBLIC if reader in calculation.outsiders else Seen.PRIVATE
        # What is public is in the posts, and is no secret of the reader's.
        is_known = Seen.PUBLIC < self.seen <= clearance and self.name not in calculation.exposed
        if not (isinstance(reader, Seat) and is_witness and is_known):
            return []
        results = calculation.results
        keys = self._keys_about(reader)
        rule = self.rule if keys and self.is_first else ""
        before = calculation.sheet.cells.get(self.name, {})
        keys = [key for key in keys if self.label and results[key] != before.get(key)]
        lines = ([*_whose((None, k[1])), *(list(pieces_of(results[k])) or ["none"])] for k in keys)
        changes = _some_of(lines, "; ") if keys else None
        label = label_of(self.label).capitalize()
        return [Outcome(rule, label, changes, _more_than_shown(keys))] if rule or keys else []

    def _keys_about(self, seat: Seat | None) -> list[Key]:
        results = self.calculation.results
        keys = [key for key in results if seat is None or key[0] in (None, seat)]
        if len(keys) > _MOST_ROWS:
            keys.sort(key=lambda key: not results[key])
        return keys

    def _reckoning(self, about: Seat | None) -> list[Fact]:
        keys = self._keys_about(about)
        formula = self.calculation.formula
        results = self.calculation.results
        filled_in = value_filler(formula, self.calculation.sheet)
        lines = (
            [*_whose(key), *filled_in(key), " gives ", *as_operand(results[key])] for key in keys
        )
        rows = _some_of(lines, "\n")
        reckoning = Reckoning(self.rule, self.name, formula.text, rows, _more_than_shown(keys))
        return [reckoning] if keys else []


def _more_than_shown(keys: list[Key]) -> int | None:
    return max(0, len(keys) - _MOST_ROWS) or None


def _some_of(lines: Iterator[list[str]], joint: str) -> Phrase:
    return Phrase(tuple(joined(islice(lines, _MOST_ROWS), joint)))


def _whose(key: Key) -> list[str]:
    names = [list(pieces_of(each)) for each in key if each is not None]
    return [*joined(names, ", "), ": "] if names else []
