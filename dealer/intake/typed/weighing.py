"""What the rest of a message could do to its move: nothing, cast a doubt, or undo it."""

from typing import Any, NoReturn

from dealer.errors import Refusal
from dealer.intake.names import Names
from dealer.intake.typed.clauses import Clause
from dealer.intake.typed.tokens import Piece
from dealer.intake.typed.vocabulary import FIRST_PERSON, THREATS, Role

_POINTERS = {"it", "its", "this", "that", "thats", "these", "those", "mine", "this one", "that one"}
_PAST = {"was", "were", "had", "been", "did"}
_NOES = {"no", "nope", "nah"}
_UNDOING = (Role.RETRACTION, Role.CANCELLATION)
_FRAMING = (Role.CONDITION, Role.REPORT, Role.TIME)


def without_signature(clauses: list[Clause]) -> tuple[list[Clause], list[str]]:
    """Drop what is under a ruled line, except for any line of it that bears on the move."""
    has_move = False
    for index, clause in enumerate(clauses):
        has_move = has_move or clause.is_move
        if has_move and any(piece.role is Role.RULE for piece in clause.ending):
            below = clauses[index + 1 :]
            break
    else:
        return clauses, []
    chatty = {clause.line for clause in below if not clause.is_bare}
    alarming = {clause.line for clause in below if _may_amend(clause)}
    kept = [clause for clause in below if clause.line in alarming or clause.line not in chatty]
    doubts = [f'"{clause}" may be part of a signature.' for clause in kept if clause.parts]
    return clauses[: index + 1] + kept, doubts


def _may_amend(clause: Clause) -> bool:
    is_priced = bool(clause.having(Role.NAME, Role.VERB) and clause.having(Role.AMOUNT))
    is_footnote = clause.words[0].word.startswith(("ps", "p.s")) or clause.words[0].role in _FRAMING
    return is_priced or is_footnote or bool(clause.having(*_UNDOING, Role.RETHINK))


class Scales:
    """Weighs each clause against the moves in a message. Whatever undoes one is refused."""

    def __init__(self, clauses: list[Clause], names: Names[Any] | None) -> None:
        self.clauses = clauses
        self.names = names
        moves = [index for index, clause in enumerate(clauses) if clause.is_move]
        self.first = moves[0]
        self.last = moves[-1]
        self.sentences = {clauses[index].sentence for index in moves}
        parts = [piece for index in moves for piece in clauses[index].parts]
        self.values = {piece.value for piece in parts}
        # A name with no verb or amount may be a reply, or someone being spoken to.
        self.is_slight = all(piece.role is Role.NAME for piece in parts) and not any(
            clauses[index].having(Role.VERB) for index in moves
        )

    def doubts(self) -> list[str]:
        found = []
        for index, clause in enumerate(self.clauses):
            if clause.is_move:
                found.append(self._weigh_move(clause))
            elif clause.words:
                found.append(self._weigh_aside(clause, index))
            elif clause.ends_with("?"):
                found.append("That may be a question.")
        return [doubt for doubt in found if doubt]

    def _weigh_move(self, clause: Clause) -> str | None:
        for piece in clause.having(Role.UNKNOWN):
            if piece is not clause.words[0] or clause.having(Role.JOIN):
                self._refuse_if_a_stranger(piece)
        for piece in clause.having(Role.HEDGE):
            return f'"{piece.typed}" (in "{clause}") leaves this in doubt.'
        if clause.ends_with("?"):
            return f'"{clause}?" may be a question.'
        for piece in clause.having(Role.UNKNOWN, Role.TALK):
            return f'I don\'t understand "{piece.typed}" in "{clause}".'
        goes_on = any(piece.word in ("i", "ill", "im") for piece in clause.words[1:])
        if clause.words[0].role is Role.NAME and goes_on and len(clause.parts) == 1:
            return _may_matter(clause)
        return None

    def _weigh_aside(self, clause: Clause, index: int) -> str | None:
        is_attached = clause.sentence in self.sentences or (
            clause.ends_with(":") and index < self.last
        )
        threats = clause.having(*THREATS)
        for piece in threats:
            if self._undoes(piece, clause, index, is_attached):
                refuse(piece, piece.role, clause)
        if clause.parts:
            return _may_matter(clause)
        if len(clause.having(Role.UNKNOWN)) == 1 and clause.having(Role.TALK, *THREATS) == []:
            is_listed = clause.words[0].role in (Role.UNKNOWN, Role.JOIN)
            if is_listed and index > self.first and not clause.ends_with("!"):
                self._refuse_if_a_stranger(clause.having(Role.UNKNOWN)[0])
        return None if self._is_harmless(clause, index, is_attached) else _may_matter(clause)

    def _undoes(self, threat: Piece, clause: Clause, index: int, is_attached: bool) -> bool:
        role = threat.role
        is_last_word = index > self.last
        if role is Role.RETRACTION or (threat.word in _NOES and clause.is_bare):
            return is_last_word  # Any earlier, and the move that follows is the one meant.
        if role is Role.CANCELLATION:
            is_about_it = clause.is_bare or _points_back(clause) or len(clause.words) <= 3
            return is_about_it and not self.first < index < self.last
        if clause.words[0].role is Role.WISH:
            return False
        if role is Role.CONDITION:
            return is_attached or (threat is clause.words[0] and self._is_whole_sentence(index))
        if clause.parts:
            if role is Role.NEGATION:
                return is_last_word and all(piece.value in self.values for piece in clause.parts)
            is_heading = role in _FRAMING and clause.ends_with(":") and index < self.last
            return is_heading or (role in (Role.RANGE, Role.REFERENCE) and clause.is_bare)
        if role in _FRAMING:
            is_heading = is_attached and index < self.last and clause.ends_with(":")
            return is_heading or (clause.is_bare and (is_attached or _points_back(clause)))
        if role is Role.NEGATION:
            return clause.is_bare and (is_attached or is_last_word)
        return role in (Role.RANGE, Role.REFERENCE) and clause.is_bare and is_last_word

    def _is_whole_sentence(self, index: int) -> bool:
        """A condition with no consequence of its own takes the move for one."""
        following = self.clauses[index + 1 : index + 2]
        return all(other.sentence != self.clauses[index].sentence for other in following)

    def _is_harmless(self, clause: Clause, index: int, is_attached: bool) -> bool:
        first = clause.words[0]
        threats = {piece.role for piece in clause.having(*THREATS)} - {Role.STATEMENT}
        if first.role is Role.WISH:
            is_denial = Role.NEGATION in threats and _points_back(clause)
            return not (is_denial or threats & set(_UNDOING))
        if threats == {Role.RETRACTION} and index < self.first:
            threats = set()
        if clause.ends_with("?"):
            is_open = first.role is Role.QUESTION and first.word.startswith(("when", "how"))
            return is_open and not (is_attached or _points_back(clause) or self.is_slight)
        if threats or clause.having(Role.HEDGE):
            return False
        if first.role is Role.GREETING and index < self.first and len(clause.words) == 2:
            return True  # Whatever the dealer is called.
        said = {piece.word for piece in clause.words}
        if clause.having(Role.UNKNOWN) or (said & _PAST and _points_back(clause)):
            return False
        is_a_reply = bool(clause.having(Role.TALK, Role.STATEMENT) or said & FIRST_PERSON - {"my"})
        return not (self.is_slight and is_attached and is_a_reply and index > self.first)

    def _refuse_if_a_stranger(self, piece: Piece) -> None:
        """Suggesting the rest would quietly drop someone from the move."""
        if self.names and piece.typed.istitle():
            raise Refusal(
                f'"{piece.typed}" is not a {self.names.what} or a word that I know. '
                f"{self.names.suggest(piece.typed)}"
            )


def refuse(piece: Piece, role: Role, clause: Clause) -> NoReturn:
    raise Refusal(
        f'"{piece.typed}" (in "{clause}") makes this {role.value}, and I never guess. '
        "Send just the move, stated plainly."
    )


def _points_back(clause: Clause) -> bool:
    return any(piece.word in _POINTERS or piece.role is Role.VERB for piece in clause.words)


def _may_matter(clause: Clause) -> str:
    return f'I can\'t tell whether "{clause}" changes the move.'
