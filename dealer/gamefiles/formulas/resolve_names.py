"""Turn a parsed formula into terms: look up each name, and work out which rows it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import chain

from dealer.english import list_of
from dealer.errors import Refusal, suggest
from dealer.gamefiles.formulas.boards import Board
from dealer.gamefiles.formulas.functions import FUNCTIONS, Function
from dealer.gamefiles.formulas.syntax import FormulaText, Node, Span, parse
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    END_TO_END,
    LIST,
    ONCE,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Seen,
    Term,
    reads_in,
    table_in,
)
from dealer.gamefiles.formulas.values import Problem, Value, comparison_key, written_number
from dealer.gamefiles.languages import Language

BUILT_IN = {
    "me": Definition("me", "built-in", Seen.PUBLIC, EACH_PLAYER, names=PLAYERS),
    "seat": Definition("seat", "built-in", Seen.PUBLIC, EACH_PLAYER, is_number=True),
    "out": Definition("out", "built-in", Seen.PUBLIC, EACH_PLAYER),
    "sent": Definition("sent", "built-in", Seen.SECRET, EACH_PLAYER, is_number=True),
    "round": Definition("round", "built-in", Seen.PUBLIC, ONCE),
    "#pass": Definition("#pass", "built-in", Seen.PUBLIC, ONCE),
}

_INSTEAD = {
    "RANK": "Use PLACE, as in PLACE(bid).",
    "RAND": "Use RANDOM().",
    "VLOOKUP": "Use XLOOKUP.",
    "COUNTA": "Use COUNT.",
    "IFERROR": "Test for the trouble first, as in IF(total = 0, 0, prize / total).",
    "POWER": "Write x ^ 2.",
    "SEARCH": "Use FIND.",
    "SUMPRODUCT": "Multiply the columns inside SUM, as in SUM(lots.price * lots.count).",
    "CHOOSE": "Write INDEX(LIST(a, b, c), n).",
    "LOWER": "Leave it out, since capitals never matter.",
    "GRID": "GRID stands alone in a message, like {GRID(board.mark)}.",
    **dict.fromkeys(["CONCAT", "CONCATENATE"], 'Write a & b, or TEXTJOIN("", a, b).'),
    **dict.fromkeys(["FLOOR", "TRUNC"], "Use ROUNDDOWN."),
}
_EVERYONE = "everyone"  # Like `players`, but with those who are out.
_NEED_A_COLUMN = ("SUM", "AVERAGE", "MAX", "MIN", "LARGE", "SMALL", "SORT")
# The places of the list that is searched, and of what is looked for.
_SEARCHES = {"COUNTIF": (0, 1), "SUMIF": (0, 1), "MATCH": (1, 0), "XLOOKUP": (1, 0)}
_NEED_STRAIGHT_LINES = ("ROW", "COLUMN", "ADDRESS", "OFFSET", "RAY", "PATH", "LINE")
_GIVE_A_PLACE = ("NEXTTO", "AROUND", "ADDRESS", "OFFSET", "RAY", "PATH")
_TAKE_A_LIST_WHOLE = (
    "=",
    "<>",
    "IF",
    "IFS",
    "SWITCH",
    "AND",
    "OR",
    "NOT",
    "ISBLANK",
    "NEXTTO",
    "AROUND",
)
_TAKE_A_FILTER_WHOLE = ("ISBLANK", "NEXTTO", "AROUND")
_CHOICES = ("IF", "IFS", "SWITCH")
_KEEP_THEIR_ITEMS = ("INDEX", "FILTER", "SORT", "WITHOUT", "UNIQUE", "TAKE", "DROP", "REVERSE")
_MEASURES_A_GAP = ("ABS", "=", "<>", "<", "<=", ">", ">=")


class FollowOnMistake(Refusal):
    """A refusal of a name that is unknown only because of a mistake where it is defined."""


@dataclass
class Scope:
    """The names that a formula may use at one point of the file."""

    language: Language
    names: dict[str, Definition] = field(default_factory=lambda: dict(BUILT_IN))
    tables: dict[str, bool] = field(default_factory=dict)  # True if its rows are the players.
    boards: dict[str, Board] = field(default_factory=dict)
    lists_of_orders: set[str] = field(default_factory=set)  # Tables that a `lines` field makes.
    options: dict[str, set[Value]] = field(default_factory=dict)  # What a choice may hold.
    later: set[str] = field(default_factory=set)
    unreadable: set[str] = field(default_factory=set)  # Named in a part that could not be read.
    with_out: set[str] = field(default_factory=set)  # Moves of players who are out, and results.
    # The moves that an `each` which has ended asked for in turn, with that loop's name.
    asked_in_turn: dict[str, str] = field(default_factory=dict)
    compared: dict[str, str] = field(default_factory=dict)  # Names, and between which rows.

    def reads_eliminated(self, term: Term) -> bool:
        """Return whether a term reads its row's cell of a name that players who are out fill."""
        own = (read.definition.name for read in reads_in(term) if not read.of_others)
        return bool(self.with_out) and not self.with_out.isdisjoint(own)

    def check_not_unreadable(self, word: str) -> None:
        """Raise FollowOnMistake if the word was named in a part that could not be read."""
        if word in self.unreadable:
            raise FollowOnMistake

    def get(self, word: str) -> Definition | None:
        """Return a name's definition, if it has one yet."""
        # `turn` is the host's to use for something else.
        return self.names.get(word) or (BUILT_IN["#pass"] if word == "turn" else None)

    def axis(self, table: str) -> str:
        """Return the axis that a table lines up with: the players if they are its rows."""
        return PLAYERS if self.tables.get(table) else table


def resolve_formula(written: FormulaText, scope: Scope, label: str, axes: Axes = ONCE) -> Formula:
    """Parse a formula, and resolve its names.

    `axes` are the rows for which the step works it out, whatever it mentions.
    """
    node = parse(written)
    resolver = _Resolver(written, scope, table_in(axes) or _likely_table(node, scope))
    term = resolver.term(node)
    if scope.language.refuses_unclear_lookups:
        resolver.check_lookups(axes)
    resolver.spread_chance(term, axes | term.axes)
    return Formula(written, term, tuple(resolver.references), label)


def _likely_table(node: Node, scope: Scope) -> str | None:
    """Return the table that `row` means: that of the formula's other names, or the only one."""
    declared = scope.tables.keys() - scope.lists_of_orders
    only = declared if len(declared) == 1 else _tables_of_a_player(node, scope)
    return next(chain(_tables_mentioned(node, scope), only), None)


def _tables_mentioned(node: Node, scope: Scope) -> Iterator[str]:
    is_by_row = node.kind == "name" or (node.kind == "dot" and node.parts[0].word == PLAYERS)
    if is_by_row and (known := scope.get(node.word)) and (table := table_in(known.axes)):
        yield table
    for part in node.parts:
        yield from _tables_mentioned(part, scope)


def _tables_of_a_player(node: Node, scope: Scope) -> Iterator[str]:
    """Yield the table of each lookup such as `rival.ship`, which has a cell for each row."""
    owner = scope.get(node.parts[0].word) if node.kind == "dot" else None
    if owner and owner.names == PLAYERS and (known := scope.get(node.word)):
        yield from filter(None, [table_in(known.axes)])
    for part in node.parts:
        yield from _tables_of_a_player(part, scope)


class _Resolver:
    """A builder of one formula's terms, which collects the `references` to names in it."""

    def __init__(self, written: FormulaText, scope: Scope, table: str | None) -> None:
        self._text = written.text
        self._mistake = written.mistake
        self._scope = scope
        self._table = table
        self._gone_down: list[str] = []  # The lists that a FILTER is testing, item by item.
        self.references: list[Term] = []

    def term(self, node: Node) -> Term:
        if node.kind == "literal":
            return Term("literal", node.span, value=node.value)
        if node.kind == "call":
            term = self._call(node)
        else:
            inner = len(self.references)
            term = self._reference(node)
            self.references[inner:] = [term]  # In `TAKE(a, 1).b`, the whole stands for its parts.
        if self._text[slice(*node.span)].casefold() in self._gone_down:
            term.down = term.down or LIST
        return term

    def spread_chance(self, term: Term, axes: Axes) -> None:
        """Give each `RANDOM()` the axes being worked out, so that every row has its own draw."""
        if term.kind == "random":
            term.axes |= axes if table_in(term.axes) is None else axes & EACH_PLAYER
        elif term.parts:
            if term.kind == "over":
                axes = (axes if term.word == PLAYERS else axes & EACH_PLAYER) | {term.word}
            for part in term.parts:
                self.spread_chance(part, axes)
            self._shaped(term)

    def check_lookups(self, axes: Axes) -> None:
        """Refuse a lookup such as `partner.met` where `met` has a cell for each pair."""
        pairs = [term for term in self.references if self._is_by_pair(term)]
        if not pairs:
            return
        others = (term for term in self.references if not self._is_by_pair(term))
        in_hand = axes.union(*(term.axes for term in others))
        for term in pairs:
            owner, cell = term.parts
            table = table_in(cell.axes)
            if table not in in_hand | owner.axes:
                who = self._text[slice(*owner.span)]
                name = cell.word
                raise self._mistake(
                    term.span,
                    f"{name} has a cell for each pair of players, so this could mean two things. "
                    f"For your own cell about {who}, write "
                    f"XLOOKUP({who}, {table}.row, {table}.{name}). For all of their cells, write "
                    f"XLOOKUP({who}, players.me, players.{name}).",
                )

    def _is_by_pair(self, term: Term) -> bool:
        if term.kind != "at" or term.word != PLAYERS:
            return False
        return self._scope.tables.get(table_in(term.parts[1].axes) or "", False)

    # Names

    def _reference(self, node: Node) -> Term:
        if node.kind == "name":
            return self._cell(node.word, node.span, self._table)
        if node.kind == "call":
            return self._call(node)
        (owner,) = node.parts
        if owner.kind == "name" and owner.word in (PLAYERS, *self._scope.tables):
            return self._whole_column(owner.word, node)
        if owner.kind == "name" and owner.word == _EVERYONE and not self._scope.get(_EVERYONE):
            column = self._whole_column(PLAYERS, node)
            column.with_out = True
            return column
        if owner.kind == "dot" and owner.word in self._scope.tables:
            return self._column_of_player(owner.parts[0], self._whole_column(owner.word, node))
        return self._lookup(self._reference(owner), node)

    def _column_of_player(self, whose: Node, column: Term) -> Term:
        """Resolve `rival.sea.ship` or `players.sea.ship`, given `sea.ship`."""
        self._note_compared(column.parts[0], PLAYERS)
        if whose.word == PLAYERS:
            every = self._over(PLAYERS, column)
            every.value = END_TO_END
            return every
        owner = self._reference(whose)
        lookup = Term("at", (whose.span[0], column.span[1]), PLAYERS, [owner, column])
        lookup.down = owner.down or column.down
        lookup.names = column.names
        return self._shaped(lookup)

    def _cell(self, word: str, span: Span, table: str | None) -> Term:
        if word == "row":
            if table is None:
                raise self._mistake(span, "row of which table? Use one of its columns here too.")
            return Term("row", span, axes=frozenset([table]), names=self._scope.axis(table))
        known = self._scope.get(word)
        if known is None:
            raise self._unknown(word, span)
        if item := self._scope.asked_in_turn.get(word):
            raise self._mistake(
                span,
                f"after the each, {word} holds only the last player's move. Keep every move in a "
                f"column inside the each, as with set: {{{item}.played: {word}}}, and use that.",
            )
        cell = Term("cell", span, known.name, [], known, known.axes, known.down, known.names)
        cell.is_list = known.is_list
        return cell

    def _unknown(self, word: str, span: Span) -> Refusal:
        scope = self._scope
        scope.check_not_unreadable(word)
        if word in scope.later:
            remedy = "Move that step up, or keep it in a column."
            return self._mistake(span, f"{word} is not known until further down. {remedy}")
        if word in (PLAYERS, *scope.tables):
            example = "players.seat" if word == PLAYERS else f"{word}.row"
            return self._mistake(span, f"say which column of {word} is meant, like {example}.")
        hint = suggest(word, [name for name in scope.names if name.isidentifier()])
        text = """Text needs quotation marks, as in x = "North"."""
        return self._mistake(span, f"nothing is called {word}. {hint} {text}")

    def _whole_column(self, axis: str, node: Node) -> Term:
        cell = self._cell(node.word, node.span, self._table if axis == PLAYERS else axis)
        if axis not in cell.axes and len(cell.axes) == 1:
            (own,) = cell.axes
            if self._scope.axis(own) == self._scope.axis(axis):
                axis = own
        if axis != PLAYERS and (table := table_in(cell.axes)) not in (axis, None):
            raise self._mistake(
                node.span, f"{node.word} is not in {axis}. Write {table}.{node.word}."
            )
        self._note_compared(cell, axis)
        return self._over(axis, cell)

    def _lookup(self, owner: Term, node: Node) -> Term:
        cell = self._cell(node.word, node.span, self._table)
        table = table_in(cell.axes)
        # To look a player up would mix two tables here, so a row must be meant.
        would_mix = owner.names is None and table_in(owner.axes) not in (None, table)
        by_table = table and (PLAYERS not in cell.axes or owner.names == table or would_mix)
        lookup = Term("at", node.span, table if table and by_table else PLAYERS, [owner, cell])
        lookup.down = owner.down or (LIST if owner.is_list else None)
        lookup.is_list = cell.is_list and self._scope.language.works_down_lists
        lookup.names = cell.names
        self._note_compared(cell, owner.names or PLAYERS)
        return self._shaped(lookup)

    def _over(self, axis: str, part: Term) -> Term:
        over = Term("over", part.span, axis, [part], names=part.names)
        over.down = self._scope.axis(axis)
        over.with_out = axis == PLAYERS and self._scope.reads_eliminated(part)
        return self._shaped(over)

    def _note_compared(self, term: Term, axis: str) -> None:
        """Note the names that are compared between rows, since luck in them should differ by row.

        In `PLACE(-ABS(guess - goal))` the guesses are compared, and the goal is common to all.
        """
        if term.kind == "cell":
            self._scope.compared.setdefault(term.word, self._scope.axis(axis))
        elif term.kind == "call" and not (term.axes and term.word in _MEASURES_A_GAP):
            for part in term.parts:
                self._note_compared(part, axis)

    def _shaped(self, term: Term) -> Term:
        """Set a term's axes from those of its parts, and refuse a mix of two tables."""
        *others, last = [part.axes for part in term.parts] or [ONCE]
        if term.kind in ("over", "at"):
            last -= {term.word}
        term.axes = last.union(*others, [term.word] if term.kind == "own" else [])
        if len(tables := sorted(term.axes - EACH_PLAYER)) > 1:
            remedy = f"Take a whole column of one, like SUM({tables[0]}.x), or use XLOOKUP."
            mixed = " and of ".join(tables)
            raise self._mistake(term.span, f"this mixes a row of {mixed}. {remedy}")
        return term

    # Functions

    def _call(self, node: Node) -> Term:
        word = node.word
        if word in FUNCTIONS and FUNCTIONS[word].is_about_a_board:
            return self._about_a_board(node)
        parts = self._parts_of(node)
        if word == "()":
            return parts[0]
        if word == "RANDOM":
            return self._chance(node, parts)
        if word in ("COUNTIFS", "SUMIFS"):
            return self._with_criteria(node, parts)
        function = self._function(node)
        if function.gives == "ranking":
            return self._ranking(node, parts)
        if word in ("SHUFFLE", "RANDBETWEEN", "ROLL"):
            parts.append(self._chance(node, parts))
        if word == "NEXT":
            return self._next_player(node, parts[0])
        if word == "FILTER" and parts[2:]:
            parts[1:] = [self._applied("AND", node.span, parts[1:])]
        if word in ("IF", "IFS") and self._scope.language.works_down_lists:
            self._test_each_item_alike(parts)
        if word in ("=", "<>") and (blank := next(filter(_is_blank_text, parts), None)):
            parts.remove(blank)
            test = self._applied("ISBLANK", node.span, parts)
            return test if word == "=" else self._applied("NOT", node.span, [test])
        if word in ("WHO", "WHICH") and not parts[0].down:
            table = table_in(parts[0].axes) if word == "WHICH" else None
            parts = [self._over(table or PLAYERS, parts[0])]
        if word in ("AND", "OR") and len(parts) == 1 and parts[0].down:
            word = "every" if word == "AND" else "some"
        if word in _NEED_A_COLUMN and len(parts) == function.least:
            self._check_is_column(parts[0])
        if word in ("=", "<>", "COUNTIF", "SUMIF"):
            self._check_is_an_option(*parts[:2])
        if word == "SWITCH":
            for case in parts[1:-1:2]:
                self._check_is_an_option(parts[0], case)
        if word in _SEARCHES and self._scope.language.reads_criteria:
            parts = self._with_criterion(word, parts)
        return self._applied(word, node.span, parts)

    def _parts_of(self, node: Node) -> list[Term]:
        """Resolve a call's parts. In FILTER(hand, hand <> "Duke"), the test is of each card."""
        if node.word != "FILTER" or not node.parts or not self._scope.language.works_down_lists:
            return list(map(self.term, node.parts))
        first = self.term(node.parts[0])
        self._gone_down.append(self._text[slice(*node.parts[0].span)].casefold() * first.is_list)
        tests = list(map(self.term, node.parts[1:]))
        self._gone_down.pop()
        return [first, *tests]

    def _test_each_item_alike(self, parts: list[Term]) -> None:
        """Make the `pile = 55` of an IFS a test of each card, if another test goes card by card."""
        tests = range(0, len(parts) - 1, 2)
        by_item = [self._text[slice(*parts[at].span)] for at in tests if parts[at].down == LIST]
        for at in (at for at in tests if parts[at].word in ("=", "<>") and not parts[at].down):
            test = parts[at]
            for side in test.parts:
                if side.is_list and any(self._text[slice(*side.span)] in each for each in by_item):
                    side.down = LIST
                    parts[at] = self._applied(test.word, test.span, test.parts)

    def _next_player(self, node: Node, player: Term) -> Term:
        are_out = self._over(PLAYERS, self._cell("out", node.span, None))
        are_out.with_out = True
        term = self._applied("NEXT", node.span, [player, are_out])
        term.names = PLAYERS
        return term

    def _chance(self, node: Node, parts: list[Term]) -> Term:
        word = node.word if node.word in ("SHUFFLE", "ROLL") else ""
        return Term("random", node.span, word, axes=ONCE.union(*(part.axes for part in parts)))

    def _with_criteria(self, node: Node, parts: list[Term]) -> Term:
        """Resolve a COUNTIFS or a SUMIFS, as the total of the rows that meet every criterion."""
        amounts = parts.pop(0) if node.word == "SUMIFS" and parts else None
        if not parts or len(parts) % 2:
            first = "players.cash, " * bool(amounts)
            example = f'{node.word}({first}players.side, "North", players.bid, ">3")'
            raise self._mistake(node.span, f"write this like {example}.")
        tests = [self._meeting(*pair) for pair in zip(parts[::2], parts[1::2], strict=True)]
        found = self._applied("AND", node.span, tests)
        if amounts:
            found = self._applied("FILTER", node.span, [amounts, found])
        return self._applied("SUM", node.span, [found])

    def _meeting(self, keys: Term, criterion: Term) -> Term:
        """Return the test of each of some cells against a criterion such as ">3"."""
        for literal in _literal_results(criterion):
            self._check_is_no_wildcard(keys, literal)
        keys.down = keys.down or LIST
        is_written = criterion.kind == "literal" or _is_comparison(criterion)
        return (
            self._meets(keys, criterion)
            if is_written
            else self._applied("=", keys.span, [keys, criterion])
        )

    def _meets(self, keys: Term, criterion: Term) -> Term:
        """Return the test of a written criterion. In ">" & share, the number is never made text."""
        is_joined = criterion.word == "&" and criterion.parts[0].value in ("<", "<=", ">", ">=")
        return self._applied(
            "meets", keys.span, [keys, *(criterion.parts if is_joined else [criterion])]
        )

    def _with_criterion(self, word: str, parts: list[Term]) -> list[Term]:
        """Read what a search looks for as a spreadsheet does, or refuse it."""
        among, sought = _SEARCHES[word]
        are_hands = parts[0].kind == "over" and parts[0].parts[0].is_list
        if are_hands and word in ("COUNTIF", "SUMIF") and len(parts) == 2:  # Card by card.
            parts = [self._applied("LIST", parts[0].span, parts[:1]), parts[1]]
        keys = parts[among]
        wanted = parts[sought]
        if word != "XLOOKUP":
            for literal in _literal_results(wanted):
                self._check_is_no_wildcard(keys, literal)
        compares = word in ("COUNTIF", "SUMIF") and _is_comparison(wanted)
        if not (compares or _is_blank_text(wanted) or _is_quoted_number(wanted)):
            return parts
        parts = [*parts, keys] if word == "SUMIF" and len(parts) == 2 else list(parts)
        keys.down = keys.down or LIST
        parts[among] = self._meets(keys, wanted)
        parts[sought] = Term("literal", wanted.span, value=True)
        return parts

    def _function(self, node: Node) -> Function:
        function = FUNCTIONS.get(node.word)
        if function is None:
            names = ["RANDOM", "COUNTIFS", "SUMIFS", *filter(str.isupper, FUNCTIONS)]
            close = [f"Did you mean {each}?" for each in get_close_matches(node.word, names, 1)]
            hint = _INSTEAD.get(node.word) or next(iter(close), "The manual lists them all.")
            raise self._mistake(node.span, f"there is no function {node.word}. {hint}")
        if not function.least <= len(node.parts) <= function.most:
            amiss = "few" if len(node.parts) < function.least else "many"
            problem = f"{node.word} has too {amiss} parts. Write it like {function.example}."
            raise self._mistake(node.span, problem)
        return function

    def _applied(self, word: str, span: Span, parts: list[Term]) -> Term:
        function = FUNCTIONS[word]
        term = Term("call", span, word, parts)
        _line_up(parts)
        if self._scope.language.works_down_lists and word in _TAKE_A_FILTER_WHOLE:
            parts[0].down = None if parts[0].word == "FILTER" else parts[0].down
        if self._scope.language.works_down_lists and word not in _TAKE_A_LIST_WHOLE:
            for part in (part for at, part in enumerate(parts) if at in function.down):
                part.down = part.down or (LIST if part.is_list else None)
        if self._scope.language.works_down_lists and word in _CHOICES:
            _take_results_item_by_item(word, parts)
        downs = [part.down for place, part in enumerate(parts) if place in function.down]
        if len(axes := sorted({down for down in downs if down and down != LIST})) > 1:
            columns = " and a column of ".join(axes)
            raise self._mistake(span, f"a column of {columns} don't line up. Total one first.")
        term.down = next(iter(axes), None) or next(filter(None, downs), None)
        # What is left of a hand is a hand, but what is left of a column is still gone down.
        is_a_hand = (
            function.gives == "list" and parts[0].is_list and self._scope.language.works_down_lists
        )
        if function.gives == "list" and not is_a_hand:
            term.down = LIST
        if word in ("WHO", "WHICH"):
            term.names = parts[0].down
        else:
            results = _results_among(word, parts)
            term.names = next(filter(None, (part.names for part in results)), None)
            is_passed_on = word in _CHOICES and any(r.is_list for r in results)
            is_list = function.gives == "items" or is_passed_on or is_a_hand
            term.is_list = is_list and self._scope.language.works_down_lists
        return self._shaped(term)

    # Boards

    def _about_a_board(self, node: Node) -> Term:
        """Resolve a function of a board's shape. Its last part may be the board's name."""
        word = node.word
        last = node.parts[-1] if node.parts else node
        named = last.word if last.kind == "name" and last.word in self._scope.boards else None
        node = replace(node, parts=node.parts[:-1]) if named else node
        function = self._function(node)
        parts = self._parts_of(node)
        table = named or self._board_meant(node, parts)
        board = self._scope.boards[table]
        if word in _NEED_STRAIGHT_LINES and not board.points:
            raise self._mistake(node.span, f"{word} needs a grid or hexes, and {table} has links.")
        if function.gives == "ranking":
            return self._pattern(node, parts[0], table)
        if word == "DISTANCE" and parts[2:] and not parts[2].down:
            parts[2] = self._over(table, parts[2])
        term = self._applied(word, node.span, parts)
        term.value = board
        term.is_list &= word not in ("NEXTTO", "AROUND") or len(parts) == 1
        term.names = table if word in _GIVE_A_PLACE else None
        return term

    def _pattern(self, node: Node, marks: Term, table: str) -> Term:
        """Resolve LINE or GROUP: for this cell if given `mark`, and for all if `board.mark`."""
        column = marks if marks.down == table else self._over(table, marks)
        found = self._applied(node.word, node.span, [column])
        found.value = self._scope.boards[table]
        own = self._shaped(Term("own", node.span, table, [found]))
        if node.word == "GROUP":
            own.names = table
            own.is_list = True
        return self._over(table, own) if column is marks else own

    def _board_meant(self, node: Node, parts: list[Term]) -> str:
        boards = self._scope.boards
        hints = (each for part in parts for each in (part.names, part.down, table_in(part.axes)))
        if found := next((each for each in hints if each in boards), None):
            return found
        if not boards:
            example = "tables: {board: {grid: 6 x 6}}"
            raise self._mistake(node.span, f"{node.word} needs a board. Add one, like {example}.")
        if len(boards) > 1:
            remedy = f"Give its name as the last part: {list_of(boards, 'or')}."
            raise self._mistake(node.span, f"which board is this about? {remedy}")
        return next(iter(boards))

    # Comparing rows

    def _ranking(self, node: Node, keys: list[Term]) -> Term:
        for key in keys:
            if key.down:
                remedy = "Work it out for one player or row, with no players. or table's name."
                cause = f"{node.word} takes this row's cell, and this is a whole column."
                raise self._mistake(key.span, f"{cause} {remedy}")
        axes = ONCE.union(*(key.axes for key in keys))
        axis = PLAYERS if PLAYERS in axes else table_in(axes) or PLAYERS
        for key in keys:
            self._note_compared(key, axis)
        word = node.word if keys else "round robin"
        columns = [self._over(axis, key) for key in keys or [self._cell("round", node.span, None)]]
        own = Term("own", node.span, axis, [self._applied(word, node.span, columns)])
        own.names = {"PAIR": self._scope.axis(axis), "ALONE": columns[0].names}.get(node.word)
        return self._shaped(own)

    def _check_is_column(self, part: Term) -> None:
        if part.kind == "cell" and part.value.is_number and part.axes:
            columns = list_of((f"{axis}.{part.word}" for axis in sorted(part.axes)), "or")
            problem = f"{part.word} is just one cell. For the whole column, write {columns}."
            raise self._mistake(part.span, problem)

    def _check_is_an_option(self, one: Term, other: Term) -> None:
        cell = _cell_in(one)
        options = self._options_of(one)
        is_text = other.kind == "literal" and isinstance(other.value, str)
        is_text = is_text and not _is_comparison(other)
        if options and is_text and comparison_key(other.value) not in map(comparison_key, options):
            hint = suggest(other.value, sorted(map(str, options)))
            raise self._mistake(other.span, f'{cell.word} is never "{other.value}". {hint}')

    def _options_of(self, term: Term) -> set[Value]:
        cell = _cell_in(term)
        return self._scope.options.get(cell.word, set()) if cell.kind == "cell" else set()

    def _check_is_no_wildcard(self, keys: Term, literal: Term) -> None:
        text = literal.value
        if isinstance(text, str) and {"*", "?"} & set(text) and text not in self._options_of(keys):
            remedy = 'Test each whole text, as in SUM(OR(players.x = "North", players.x = "Nome")).'
            raise self._mistake(literal.span, f"* and ? are not wildcards here. {remedy}")


def _results_among(word: str, parts: list[Term]) -> list[Term]:
    """Return those parts of a call whose values it may give back."""
    if word in _CHOICES:
        first = 2 if word == "SWITCH" else 1
        return [*parts[first::2], parts[-1]]
    if word in (*_KEEP_THEIR_ITEMS, "SHUFFLE"):
        return parts[:1]
    return {"XLOOKUP": parts[2:], "LIST": parts}.get(word, [])


def _take_results_item_by_item(word: str, parts: list[Term]) -> None:
    """Make the last `hand` of IF(hand > 1, hand, 0) stand for each card, as the first does."""
    results = _results_among(word, parts)
    tests = (part for part in parts if not any(part is each for each in results))
    if any(test.down == LIST for test in tests):
        for result in (each for each in results if each.is_list):
            result.down = result.down or LIST


def _is_comparison(term: Term) -> bool:
    """Return whether a term is a criterion such as ">3" or ">" & limit."""
    if (term.kind, term.word) == ("call", "&"):
        return _is_comparison(term.parts[0])
    texts = (each.value for each in _literal_results(term) if isinstance(each.value, str))
    return any(text.startswith(("<", ">", "=")) for text in texts)


def _cell_in(term: Term) -> Term:
    return term.parts[-1] if term.kind in ("over", "at") else term


def _line_up(operands: Sequence[Term]) -> None:
    """Make every column take in the players who are out, if one beside it does."""
    columns = [over for operand in operands for over in _player_columns(operand)]
    if any(over.with_out for over in columns):
        for over in columns:
            over.with_out = True


def _player_columns(term: Term) -> Iterator[Term]:
    if term.down == PLAYERS:
        if term.kind == "over":
            yield term
        else:
            for part in term.parts:
                yield from _player_columns(part)


def _literal_results(term: Term) -> Iterator[Term]:
    if term.kind == "literal":
        yield term
    elif (term.kind, term.word) == ("call", "IF"):
        for branch in term.parts[1:]:
            yield from _literal_results(branch)


def _is_quoted_number(term: Term) -> bool:
    try:
        return isinstance(term.value, str) and written_number(term.value) is not None
    except Problem:
        return False


def _is_blank_text(term: Term) -> bool:
    return term.kind == "literal" and term.value is None
