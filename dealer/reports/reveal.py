"""The reveal: a finished match told as one table a round, in the game's own terms.

It is read from the players' copy, so it holds nothing that the copy withholds.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from dealer.engine.adjustment_wording import for_anyone
from dealer.engine.facts import EVERYONE, Fact, RevealRow, Standing, renamed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import Balances
from dealer.engine.step import Step
from dealer.english import list_of
from dealer.ledger.entries import Adjusted, Resolved, Substituted
from dealer.messages.compose import wording_for
from dealer.messages.document import Block, Span, Text, heading, paragraph
from dealer.messages.formats import laid_out_alike
from dealer.parsing.names import Seat
from dealer.reports.boards import blank_boards, every_board, last_posted, without
from dealer.reports.players_copy import PlayersCopy, never_played
from dealer.reports.stand_in_balances import private_accounts, replay_if_rich

Row = Mapping[str, Any]

_MOST_ROUNDS_DRAWN = 30  # A longer game has only its last board.
_ONLY_MOVES = "From here on the results depend on private accounts, so only the moves are shown."


class _Rows(Fact):
    says = "{rows}"
    rows: list[dict[str, Any]]


class RoundTable(NamedTuple):
    """One table of a reveal. A `note` is said just before it, and `boards` are drawn after."""

    round: int  # It is 0 for a table about the whole game.
    title: str
    rows: list[Row]
    note: str = ""
    boards: Sequence[Block] = ()


def public_tables(original: History, copy: PlayersCopy) -> list[RoundTable]:
    """Return the tables that anyone may see, without any column that rests on a private balance."""
    replay = copy.history.replay
    private = copy.stand_ins.private | private_accounts(original, replay.opening.stand_in or ())
    count = _steps_that_can_be_told(original.replay, copy.stand_ins.true_until)
    if_rich = replay_if_rich(copy.history, private)
    twins = {table[:2]: table.rows for table in (tables_of(if_rich, count) if if_rich else ())}
    tables = [
        table._replace(rows=_without_balances(table.rows, twins.get(table[:2], ()), private))
        for table in tables_of(replay, count)
    ]
    rest = _tables_of_moves(original.replay, original.replay.steps[count:])
    for place, table in enumerate(rest):
        is_begun = any(each.round == table.round for each in tables)
        title = f"After round {table.round}" if is_begun else table.title
        tables.append(table._replace(title=title, note="" if place else _ONLY_MOVES))
    # A board that was never posted may rest on a private balance, which a copy has a stand-in for.
    posted = original.replay
    last = last_posted(posted, posted.steps) if private else every_board(replay)
    tables = _with_handovers(_with_boards(tables, posted, last), posted)
    adjustments = list(_rows_of_adjustments(replay, private))
    return tables + [RoundTable(0, "The dealer's adjustments", adjustments)] * bool(adjustments)


def dealers_tables(replay: Replay) -> list[RoundTable]:
    """Return the tables and the boards with every secret."""
    return _with_boards(tables_of(replay), replay, every_board(replay))


def _with_boards(tables: list[RoundTable], replay: Replay, last: list[Block]) -> list[RoundTable]:
    """Give each round the board that was public after it, and end with the `last` boards.

    A column that lies on a board leaves the tables, where it would be a long list of cells.
    """
    drawn = blank_boards(replay.game)
    tables = [each._replace(rows=[without(drawn, row) for row in each.rows]) for each in tables]
    ends = {table.round: place for place, table in enumerate(tables)}
    for number, place in ends.items() if len(ends) <= _MOST_ROUNDS_DRAWN else ():
        posted = last_posted(replay, [step for step in replay.steps if step.round == number])
        if place < len(tables) - 1 or not all(block in last for block in posted):
            tables[place] = tables[place]._replace(boards=posted)
    title = "The board at the end" if replay.game.over else "The board now"
    return tables + [RoundTable(max(ends, default=0), title, [], boards=last)] * bool(last)


def _with_handovers(tables: list[RoundTable], replay: Replay) -> list[RoundTable]:
    """Say who took over a seat, just before the first table of the round in which they did."""
    tables = list(tables)
    for step in replay.handovers:
        assert isinstance(step.entry, Substituted)
        later = (place for place, each in enumerate(tables) if each.round >= step.round)
        if (place := next(later, None)) is not None:
            said = f"In round {step.round}, {step.entry.by} took over from {step.entry.player}."
            tables[place] = tables[place]._replace(note=f"{tables[place].note} {said}".strip())
    return tables


def _rows_of_adjustments(replay: Replay, private: frozenset[str]) -> Iterator[Row]:
    """Yield each change that the dealer made by hand, without which the totals would not add up."""
    for step in replay.steps:
        if isinstance(entry := step.entry, Adjusted) and step.seat:
            changes = (each for each in entry.changes if each.holding not in private)
            if in_words := ", ".join(for_anyone(replay, each) for each in changes):
                players = list_of(map(step.name, replay.seats_of(entry)))
                yield {"round": step.round, "player": players, "change": in_words}


def tables_of(replay: Replay, count: int | None = None) -> list[RoundTable]:
    """Return the tables that the rules wrote in the first `count` steps, or in all of them.

    If the game writes none, they have each round's moves and holdings.
    """
    steps = replay.steps[:count]
    written = [(fact, step) for step in steps for fact in _rows_in(step)]
    tables = [
        RoundTable(number, title, [renamed(fact.cells, step.holders) for fact, step in rows])
        for (number, title), rows in groupby(written, lambda each: (each[0].round, each[0].title))
    ]
    is_told_by_its_rules = any(map(_rows_in, replay.steps))
    return tables if is_told_by_its_rules else _tables_of_moves(replay, steps, with_holdings=True)


def _rows_in(step: Step) -> list[RevealRow]:
    return [fact for _, fact, _ in step.notices if isinstance(fact, RevealRow)]


def _steps_that_can_be_told(replay: Replay, true_until: int | None) -> int:
    """Count the steps up to the last whole result that a players' copy gives truly."""
    if true_until is None:
        return len(replay.steps)
    true = takewhile(lambda step: step.entry.seq != true_until, replay.steps)
    ends = (
        place
        for place, step in enumerate(true, 1)
        if _rows_in(step) or any(type(fact) is Balances for _, fact, _ in step.notices)
    )
    return max(ends, default=1)


def as_blocks(tables: Iterable[RoundTable], replay: Replay) -> Iterator[Block]:
    """Yield each table under its heading. A column that is empty all through is left out."""
    for _, title, rows, note, boards in tables:
        filled = [name for name in _columns(rows) if any(_has_value(row, name) for row in rows)]
        shown = [{name: row.get(name) for name in filled} for row in rows]
        if filled or boards:
            yield from [paragraph(note)] * bool(note)
            yield from (heading(title), *wording_for(replay, EVERYONE).blocks([_Rows(shown)]))
            yield from boards


def reveal(original: History, copy: PlayersCopy, number: int | None = None) -> list[Block]:
    """Return the whole reveal as a document, or only one round's tables."""
    replay = original.replay
    tables = public_tables(original, copy)
    if number is not None:
        own = list(as_blocks((each for each in tables if each.round == number), replay))
        nothing = paragraph(f"Nothing was played in round {number}.")
        return [heading(f"{replay.title}: the reveal"), *(laid_out_alike(own) or [nothing])]
    return [
        heading(f"{replay.title}: the reveal"),
        paragraph("The game is over, so here is how each round really went."),
        *laid_out_alike(list(as_blocks(tables, replay))),
        *(_last_standings(replay) if copy.stand_ins.true_until else ()),
        *_ending(replay),
    ]


def _last_standings(replay: Replay) -> list[Block]:
    """Return the closing post's standings, for a reveal whose own tables have to stop short."""
    closing = next(step for step in reversed(replay.steps) if step.has_results)
    told = (fact for fact in closing.told(EVERYONE) if isinstance(fact, Standing))
    return wording_for(replay, EVERYONE).blocks(renamed(fact, closing.holders) for fact in told)


def _ending(replay: Replay) -> Iterator[Block]:
    if winners := list_of(map(replay.roster.name, replay.game.winners)):
        yield Text("paragraph", ((Span("Won by "), Span(winners, "bold"), Span(".")),))


def _tables_of_moves(
    replay: Replay, steps: Sequence[Step], *, with_holdings: bool = False
) -> list[RoundTable]:
    """Return the moves that counted in some steps, by round and player."""
    lapsed = {seq for step in replay.steps for seq, _ in step.superseded()}
    lapsed.update(never_played(replay) if replay.game.simultaneous else ())
    tables = []
    for number, own in groupby(steps, key=lambda step: step.round):
        counted = [step for step in own if step.entry.seq not in lapsed]
        if any(step.move or isinstance(step.entry, Resolved) for step in counted):
            held = _holdings_after(replay, counted) if with_holdings else {}
            rows = list(_rows_of_moves(replay, counted, held))
            tables.append(RoundTable(number, f"Round {number}", rows))
    return tables


def _holdings_after(replay: Replay, steps: Sequence[Step]) -> dict[Seat, Row]:
    """Return each seat's `holdings` at the end of a round, or else its whole status."""
    recorded = (fact for step in steps for _, fact, _ in step.notices if type(fact) is Balances)
    names = replay.game.holdings
    return {
        row["player"]: {name: row[name] for name in row if name in names or not names}
        for fact in recorded
        for row in fact.players
    }


def _rows_of_moves(
    replay: Replay, steps: Sequence[Step], held: Mapping[Seat, Row]
) -> Iterator[Row]:
    silent = {seat for step in steps for seat in step.awaited}
    for seat in replay.game.seats:
        own = (step for step in steps if step.seat == seat and step.move)
        moves = "; ".join(str(renamed(step.move, step.holders)) for step in own)
        if moves or seat in silent or (seat in held and seat not in replay.game.out):
            move = moves or ("(nothing sent)" if seat in silent else None)
            yield renamed({"player": seat, "move": move, **held.get(seat, {})}, steps[-1].holders)


def _without_balances(
    rows: list[Row], if_rich: Sequence[Row], private: frozenset[str]
) -> list[Row]:
    """Drop each private account's column, and any that would differ if everyone had been rich."""
    pairs = list(zip(rows, if_rich, strict=True)) if len(rows) == len(if_rich) else []
    differing = {name for row, twin in pairs for name in row if row[name] != twin.get(name)}
    return [{k: v for k, v in row.items() if k not in private | differing} for row in rows]


def _columns(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _has_value(row: Row, name: str) -> bool:
    return row.get(name) not in (None, "", (), [], {})
