"""Counting votes and ranking scores, as pure functions."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from dealer.engine.auctions import precedence, tie_break
from dealer.engine.chance import Chance
from dealer.engine.facts import Fact
from dealer.intake.names import Seat


class VoteRow(NamedTuple):
    choice: str
    votes: int
    voters: tuple[Seat, ...]


class Tally(Fact):
    """The result of a vote. `record` it, and `explain` shows the working."""

    says = "The {wins} wins: {winner|nothing}.\n\n{rows}\n\nTie between {tied}: {tie}."
    wins: str
    winner: str | None
    tied: tuple[str, ...]
    rows: tuple[VoteRow, ...]
    tie: str

    @property
    def counts(self) -> dict[str, int]:
        return {row.choice: row.votes for row in self.rows}

    @property
    def backers(self) -> tuple[Seat, ...]:
        """Those who voted for the winner."""
        return next((row.voters for row in self.rows if row.choice == self.winner), ())


def tally(
    votes: Mapping[Seat, str],
    options: Sequence[str] = (),
    *,
    wins: Literal["plurality", "minority"] = "plurality",
    ties: Literal["earliest", "cancel"] | Sequence[str] | Chance = "cancel",
) -> Tally:
    """Count `votes`, given in the order sent.

    Only a choice that got a vote can win, and a minority needs another choice to be smaller than.
    List `options` to see those with no votes too. A sequence for `ties` is the order of precedence.
    """
    if wins not in ("plurality", "minority"):
        raise ValueError(f'wins is "plurality" or "minority", not {wins!r}')
    voters: dict[str, list[Seat]] = {}
    for seat, choice in votes.items():
        voters.setdefault(choice, []).append(seat)
    extreme = max if wins == "plurality" else min
    best = extreme(map(len, voters.values()), default=0)
    level = [choice for choice in voters if len(voters[choice]) == best]
    tied = tuple(level) if len(level) > 1 else ()
    cancelled = tied and ties == "cancel"
    no_minority = wins == "minority" and len(voters) == 1
    undecided = not level or cancelled or no_minority
    winner = None if undecided else precedence(level, ties, "tally")[0]
    backing = {choice: voters.get(choice, []) for choice in [*options, *voters]}
    rows = tuple(VoteRow(choice, len(seats), tuple(seats)) for choice, seats in backing.items())
    return Tally(wins, winner, tied, rows, tie_break(ties) if tied else "")


def ranks(scores: Mapping[Seat, Any], *, low_wins: bool = False) -> dict[Seat, int]:
    """Seats from best to worst, each with its rank. Tied players share one: 1, 2, 2, 4."""
    order = sorted(scores, key=scores.__getitem__, reverse=not low_wins)
    first_with: dict[Any, int] = {}
    for place, seat in enumerate(order, 1):
        first_with.setdefault(scores[seat], place)
    return {seat: first_with[scores[seat]] for seat in order}
