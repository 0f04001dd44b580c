"""Split a message into clauses, and tell those that make a move from those that talk about one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile

from dealer.errors import excerpt
from dealer.parsing.names import Seat
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import DOUBTS, FIRST_PERSON, LAYOUT, THREATS, Role

# After part of a move, each of these starts a clause without any punctuation.
_AFTERTHOUGHTS = {Role.GREETING, Role.WISH, Role.RETHINK, Role.RETRACTION, Role.CANCELLATION}
_POINTERS = {"it", "its", "this", "that", "thats", "these", "those", "mine", "this one", "that one"}
_FUTURES = {"will", "shall", "gonna", "going"}
_OWNERS = {"my", "our", "me", "mine"}
_INVERSIONS = [[verb, who] for verb in ("do", "shall", "will", "would") for who in ("i", "we")]
_REQUESTS = ("can ", "could ", "would you", "will you")
_MOST_UNKNOWN = 3


@dataclass(eq=False)
class Clause:
    """A run of words between marks of punctuation, with the numbers of its sentence and line."""

    sentence: int
    line: int
    words: list[Piece] = field(default_factory=list)
    ending: list[Piece] = field(default_factory=list)  # The punctuation after it.

    def __str__(self) -> str:
        return excerpt(" ".join(piece.typed for piece in self.words[:40]))

    def having(self, *roles: Role) -> list[Piece]:
        """Return its words that have one of these roles."""
        return [piece for piece in self.words if piece.role in roles]

    def ends_with(self, mark: str) -> bool:
        """Return whether this mark is in the punctuation after it."""
        return any(piece.word == mark for piece in self.ending)

    @cached_property
    def parts(self) -> list[Piece]:
        """Its names, amounts, places and terms. A place alone, as in "my second game", is none."""
        parts = [piece for piece in self.words if piece.counts]
        only_places = all(piece.role is Role.ORDINAL for piece in parts)
        return [] if only_places and self.having(*DOUBTS, *THREATS) else parts

    @property
    def is_asked(self) -> bool:
        """Whether it is a question. "Could you put me down for 5?" is a request instead."""
        is_request = any(piece.word.startswith(_REQUESTS) for piece in self.having(Role.VERB))
        return self.ends_with("?") and not is_request

    @property
    def is_move(self) -> bool:
        """Whether it has part of a move, and no word that makes it something else."""
        return bool(self.parts) and self.objection is None

    @property
    def is_plain_move(self) -> bool:
        """Whether it is a move with no small talk or unknown word in it."""
        return self.is_move and not self.having(Role.TALK, Role.UNKNOWN)

    @cached_property
    def points_back(self) -> bool:
        """Whether it has a word, such as "that" or "bid", which could mean the move."""
        return any(piece.word in _POINTERS or piece.role is Role.VERB for piece in self.words)

    @cached_property
    def is_bare(self) -> bool:
        """Whether it has no subject matter of its own, and so can only be about the move."""
        return not self.having(Role.TALK, Role.UNKNOWN, Role.STATEMENT, Role.WISH)

    @cached_property
    def objection(self) -> tuple[Piece, Role] | None:
        """The word that keeps this clause from being a move, and what it makes it."""
        threats = [piece for piece in self.words if piece.role in THREATS]
        if self.parts:
            threats = [piece for piece in threats if piece not in self._introduction]
        if threats:
            worst = min(threats, key=lambda piece: piece.role is Role.STATEMENT)
            return worst, worst.role
        return self._by_grammar() if self.parts else None

    @cached_property
    def _introduction(self) -> list[Piece]:
        """The "wait no" of "wait no make it 15", which takes back only what came before."""
        leading = takewhile(lambda piece: not piece.counts, self.words[:8])
        return [
            piece
            for piece in leading
            if piece.role is Role.RETRACTION and piece.word not in ("scrap", "scratch")
        ]

    def _by_grammar(self) -> tuple[Piece, Role] | None:
        """Return an objection that comes from the order of the words, and not from any one word."""
        said = {piece.word for piece in self.words}
        is_own = bool(said & FIRST_PERSON)
        for before, piece in pairwise(self.words):
            if self._is_subject(before, piece, is_own):
                return before, Role.REPORT
            if before.word in ("im", "am") and (piece.role is Role.AMOUNT or piece.word == "at"):
                return before, Role.STATEMENT
            if before.role is Role.GREETING and piece.word == "at":
                return piece, Role.TIME
            if before.word == "in" and piece.role is Role.AMOUNT and piece.value.bare:
                return before, Role.TIME
        first = self.words[0]
        if first.word in ("is", "are", "am") and first.role is Role.COPULA:
            return first, Role.QUESTION
        for piece in self.having(Role.COPULA)[:3]:
            if self._describes(piece):
                return piece, Role.STATEMENT
        if [piece.word for piece in self.words[:2]] in _INVERSIONS:
            return first, Role.QUESTION
        if first.role is Role.WISH and not (is_own and first.word.startswith(("th", "cheers"))):
            return first, Role.STATEMENT
        unknown = self.having(Role.UNKNOWN)
        return (unknown[0], Role.STATEMENT) if len(unknown) > _MOST_UNKNOWN else None

    def _is_subject(self, piece: Piece, verb: Piece, is_own: bool) -> bool:
        """Return whether a piece is someone else who is making the move.

        It is in "Tom bids 5", but not in "target Tom bid 5" or "yes vote".
        """
        if piece.role is Role.NAME and isinstance(piece.value, Seat):
            is_conjugated = verb.role is Role.VERB and verb.word.endswith("s")
            is_infinitive = verb.word == "to" and self.words[0] is piece and self.having(Role.VERB)
            if is_conjugated or is_infinitive or verb.word.partition(" ")[0] in _FUTURES:
                return self.words[0].role is not Role.LINK
        is_someone = piece.role is Role.UNKNOWN or (piece.role is Role.NAME and piece.word != "yes")
        is_object = self.words[0].role in (Role.VERB, Role.LINK, Role.AMOUNT)
        return is_someone and verb.role is Role.VERB and not is_own and not is_object

    def _describes(self, copula: Piece) -> bool:
        """Return whether an "is" makes the clause a remark.

        It does in "30 is steep" and "the lead is 4", but not in "bid is 4" or "I'm going with 4".
        """
        if copula.word in ("im", "am"):
            return False
        at = self.words.index(copula)
        subject = self.words[:at]
        if self.having(Role.ORDINAL) and not self.having(*DOUBTS):
            return False
        if any(piece.role in (Role.NAME, Role.AMOUNT) for piece in subject):
            return not any(piece.word in ("my", "mine") for piece in self.words[at + 1 : at + 2])
        if any(piece.word in _OWNERS for piece in self.words):
            return False
        if any(piece.word == "the" for piece in subject):
            return True
        is_labelled = any(piece.role in (Role.VERB, Role.TERM) for piece in subject)
        return bool(self.having(*DOUBTS) or (self.having(Role.AMOUNT) and not is_labelled))


def clauses_of(pieces: list[Piece]) -> list[Clause]:
    """Split pieces into clauses, at punctuation and at words such as "if" and "but"."""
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
    """Return whether a clause is like the "pot" of "pot: 5", which stays with its number."""
    if len(clause.words) not in (1, 2) or clause.ending:
        return False
    is_a_noun = clause.words[-1].role is Role.TALK and clause.words[0].role is not Role.VERB
    return is_a_noun or bool(clause.having(Role.UNKNOWN))


def _starts_clause(piece: Piece, after: Piece, follows_part: bool) -> bool:
    if piece.counts:
        return False
    if piece.role is Role.CONDITION or piece.word in ("but", "instead of", "rather than"):
        return True
    if piece.word in ("so", "and") and after.word.partition(" ")[0] in FIRST_PERSON:
        return True
    if piece.word == "so" and (after.counts or after.role is Role.VERB):
        return True
    return follows_part and (piece.role in _AFTERTHOUGHTS or piece.word == "not")
