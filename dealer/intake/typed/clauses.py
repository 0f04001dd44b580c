"""Clauses, and whether each one makes a move or only talks about one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from dealer.errors import excerpt
from dealer.intake.typed.tokens import Piece
from dealer.intake.typed.vocabulary import DOUBTS, FIRST_PERSON, LAYOUT, THREATS, Role

# After part of a move, each of these starts a clause without any punctuation.
_AFTERTHOUGHTS = {Role.GREETING, Role.WISH, Role.RETHINK, Role.RETRACTION, Role.CANCELLATION}
_OWNERS = {"my", "our", "me", "mine"}
_INVERSIONS = [[verb, who] for verb in ("do", "shall", "will", "would") for who in ("i", "we")]
_MOST_UNKNOWN = 3


@dataclass(eq=False)
class Clause:
    sentence: int
    line: int
    words: list[Piece] = field(default_factory=list)
    ending: list[Piece] = field(default_factory=list)  # The punctuation after it.

    def __str__(self) -> str:
        return excerpt(" ".join(piece.typed for piece in self.words[:40]))

    def having(self, *roles: Role) -> list[Piece]:
        return [piece for piece in self.words if piece.role in roles]

    def ends_with(self, mark: str) -> bool:
        return any(piece.word == mark for piece in self.ending)

    @cached_property
    def parts(self) -> list[Piece]:
        """Its share of a move. A place alone, as in "my second game", is none."""
        parts = [piece for piece in self.words if piece.counts]
        only_places = all(piece.role is Role.ORDINAL for piece in parts)
        return [] if only_places and self.having(*DOUBTS, *THREATS) else parts

    @property
    def is_move(self) -> bool:
        return bool(self.parts) and self.objection is None

    @property
    def is_plain_move(self) -> bool:
        return self.is_move and not self.having(Role.TALK, Role.UNKNOWN)

    @property
    def is_bare(self) -> bool:
        """With no subject matter of its own, a clause can only be about the move."""
        return not self.having(Role.TALK, Role.UNKNOWN, Role.STATEMENT, Role.WISH)

    @cached_property
    def objection(self) -> tuple[Piece, Role] | None:
        """The word that keeps this clause from being a move, and what it makes it."""
        threats = [piece for piece in self.words if piece.role in THREATS]
        if self.parts and threats and threats[0] is self.words[0]:
            # "no make that 15" is a move, which the first word only introduces.
            threats = threats[1:] if self._opens_with_retraction() else threats
        if threats:
            worst = min(threats, key=lambda piece: piece.role is Role.STATEMENT)
            return worst, worst.role
        return self._by_grammar() if self.parts else None

    def _opens_with_retraction(self) -> bool:
        first, *rest = self.words
        is_no = first.word in ("no", "nah", "nope") and rest[0].role is Role.RETHINK
        return is_no or first.role is Role.RETRACTION

    def _by_grammar(self) -> tuple[Piece, Role] | None:
        said = {piece.word for piece in self.words}
        is_own = bool(said & FIRST_PERSON)
        for before, piece in pairwise(self.words):
            if piece.role is Role.VERB and self._is_subject(before) and not is_own:
                return before, Role.REPORT
            if before.role is Role.COPULA and before.word == "im" and piece.role is Role.AMOUNT:
                return before, Role.STATEMENT
            if before.word == "in" and piece.role is Role.AMOUNT and piece.value.bare:
                return before, Role.TIME
        for piece in self.having(Role.COPULA):
            if piece is self.words[0] and piece.word in ("is", "are", "am"):
                return piece, Role.QUESTION
            if not said & _OWNERS and self._describes(piece):
                return piece, Role.STATEMENT
            break
        first = self.words[0]
        if [piece.word for piece in self.words[:2]] in _INVERSIONS:
            return first, Role.QUESTION
        if first.role is Role.WISH and not (is_own and first.word.startswith(("th", "cheers"))):
            return first, Role.STATEMENT
        unknown = self.having(Role.UNKNOWN)
        return (unknown[0], Role.STATEMENT) if len(unknown) > _MOST_UNKNOWN else None

    def _is_subject(self, piece: Piece) -> bool:
        """As in "Tom bids 5", but not "target Tom bid 5" or "yes vote"."""
        is_someone = piece.role is Role.UNKNOWN or (piece.role is Role.NAME and piece.word != "yes")
        return is_someone and self.words[0].role not in (Role.VERB, Role.LINK, Role.AMOUNT)

    def _describes(self, copula: Piece) -> bool:
        """As in "30 is steep" and "the lead is 4", but not "bid is 4" or "I'm going with 4"."""
        if copula.word in ("im", "am"):
            return False
        subject = self.words[: self.words.index(copula)]
        if self.having(Role.ORDINAL) and not self.having(*DOUBTS):
            return False
        if any(piece.role in (Role.NAME, Role.AMOUNT) or piece.word == "the" for piece in subject):
            return True
        is_labelled = any(piece.role in (Role.VERB, Role.TERM) for piece in subject)
        return bool(self.having(*DOUBTS) or (self.having(Role.AMOUNT) and not is_labelled))


def clauses_of(pieces: list[Piece]) -> list[Clause]:
    return [clause for clause in _split(pieces) if clause.words or clause.ending]


def _split(pieces: list[Piece]) -> Iterator[Clause]:
    sentence = 0
    line = 0
    clause = Clause(sentence, line)
    has_part = False
    for piece, after in pairwise([*pieces, Piece(Role.STOP, "", "")]):
        if piece.role in LAYOUT:
            if not (piece.word == ":" and _is_strange_label(clause)):
                clause.ending.append(piece)
            sentence += piece.role is Role.STOP
            line += piece.word == "\n"
            continue
        if clause.ending or (clause.words and _starts_clause(piece, after, has_part)):
            yield clause
            clause = Clause(sentence, line)
            has_part = False
        clause.words.append(piece)
        has_part = has_part or piece.counts
    yield clause


def _is_strange_label(clause: Clause) -> bool:
    """In "pot: 5" the label says what the number is, so the two are one clause."""
    return len(clause.words) in (1, 2) and not clause.ending and bool(clause.having(Role.UNKNOWN))


def _starts_clause(piece: Piece, after: Piece, follows_part: bool) -> bool:
    if piece.counts:
        return False
    if piece.role is Role.CONDITION or piece.word == "but":
        return True
    if piece.word in ("so", "and") and after.word.partition(" ")[0] in FIRST_PERSON:
        return True
    if piece.word == "so" and (after.counts or after.role is Role.VERB):
        return True
    is_no = piece.word == "no" and after.role is Role.RETHINK
    return follows_part and (piece.role in _AFTERTHOUGHTS or is_no or piece.word == "not")
