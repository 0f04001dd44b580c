"""Judge what the rest of a message does to its move: nothing, cast a doubt on it, or undo it."""

import re
from itertools import pairwise
from typing import Any, NoReturn

from dealer.errors import Refusal
from dealer.parsing.names import Names, Seat
from dealer.reader.clauses import Clause
from dealer.reader.tokens import ROUND_HEADING, Piece
from dealer.reader.vocabulary import FIRST_PERSON, FRAMING, PAST, THREATS, UNDOING, Role

_UNFINISHED = {"go", "be", "do", "down", "easy", "in", "at", "of", "with", "the", "a", "from"}
_OTHERS = {"he", "hes", "his", "she", "shes", "they", "theyre", "their", "your", "someone"}
_NOES = {"no", "nope", "nah"}
_CHOOSING_ANEW = {"instead", "rather", "better", "should", "wouldnt"}
_PREFERRING = {
    *_CHOOSING_ANEW,
    "shall",
    "would",
    "too",
    "also",
    "backup",
    "second",
    "next",
    "prefer",
    "best",
}
# How an aside says what the move really is: "that's my old one", "this is for Tuesday".
_RECASTING = (
    r"(?:(?:it|that|this|these|those) (?:is|are)|its|thats) (?:an?|my|the|for|from|just|only)\b"
)
_AFRESH = {"so", "but", "now", "this", "today", "anyway"}
_HOSTS = {"mod", "dealer", "host", "gm", "post", "confirm", "remind", "tell"}
_OF_THE_GAME = r"""(?x)(?:(?:and|also|so|oh|btw|ps|but|quick|question|just)[ ])*
    (?: (?:when|whens|who|whos|where|what[ ]happens|what[ ]time|how[ ](?:many|long|does|are))\b
      | (?:is|are|do|does|did|has|have|will|can)(?:nt)?[ ]
        (?:this[ ]the[ ](?:last|first|final)
          |there|they|he|she|people|everyone|anyone|other|others|ties
          |we[ ](?:get|see|find|know|have|still|all)|i[ ](?:get|see|find|keep|lose|still[ ]pay)
          |(?:the|my)[ ](?!bid|bet|vote|list|move|order|offer|answer))
      | what[ ]do[ ]i[ ](?:get|win|lose|pay) | (?:can|does|will)[ ]\w+[ ](?:see|know|find[ ]out)
      | (?:that|this)[ ](?:puts|leaves)[ ]me
      | (?:the[ ])?(?:others|they|everyone|people)\b )"""
_AN_INTENTION = r"(?:lets|ill|[a-z]+ing (?:it|my|things))\b"
_ANOTHER_MOVE = (
    r"\b(?:chang|switch|rais|lower|bump|increas|mak(?:e|ing) (?:it|that)|i (?:can|could)"
    r"|(?:to|i|me) (?:bid|bet|vote|go|put|pick|add|do|take|play)\b|allow|too late)"
)
_PUTTING = "put|stick|throw|toss|chuck|chip|lock"
_YOU = {"you", "your", "u"}
_AFTERWARDS = {"later", "afterwards", "before", "until", "after", "still"}
_LATER_MOVE = r"(?!last|previous)\w+ (?:round|turn|game|lot|auction|item|one|after|now)"
_FUTURE = {"will", "ill", "gonna", "sending"}
_NOT_YET = {"tonight", "shortly", "later", "soon", "evening", "morning", "afternoon"}
_APOLOGIES = {"sorry", "sry", "soz", "apologies"}
_GOING_ON = {"and", "per", "plus"}
_QUANTITIES = {"few", "couple", "dozen", "some"}


def without_signature(clauses: list[Clause]) -> tuple[list[Clause], list[str]]:
    """Drop what is under a ruled line, except for any line of it that bears on the move.

    Return the clauses that are left, and a doubt for each that may yet be part of a signature.
    """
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
    is_footnote = clause.words[0].word.startswith(("ps", "p.s")) or clause.words[0].role in FRAMING
    return is_priced or is_footnote or bool(clause.having(*UNDOING, Role.RETHINK))


class DoubtFinder:
    """A check of each clause of a message against those that make its move."""

    def __init__(self, clauses: list[Clause], names: Names[Any] | None, *, is_single: bool) -> None:
        self.clauses = clauses
        self.is_single = is_single
        self.names = names
        moves = [index for index, clause in enumerate(clauses) if clause.is_move]
        self.first = moves[0]
        self.last = moves[-1]
        self.sentences = {clauses[index].sentence for index in moves}
        parts = [piece for index in moves for piece in clauses[index].parts]
        self.values = {piece.value for piece in parts}
        self.has_names = any(piece.role is Role.NAME for piece in parts)
        self.is_mentioned_first = [piece.role for piece in clauses[self.first].words] == [Role.NAME]
        # A name with no verb or amount may be a reply, or someone being spoken to.
        self.is_slight = all(piece.role is Role.NAME for piece in parts) and not any(
            clauses[index].having(Role.VERB) for index in moves
        )
        self.is_to_a_player = self.is_slight and any(isinstance(p.value, Seat) for p in parts)
        # A value with no verb or label, which could as well answer a question.
        self.is_an_answer = len({piece.role for piece in parts}) == 1 and not any(
            clause.having(Role.VERB, Role.TERM)
            for clause in clauses[max(self.first - 1, 0) : self.first + 1]
            if clause.is_move or (clause.is_bare and clause.ends_with(":"))
        )
        opening = clauses[self.first]
        self.starts_afresh = opening.said[0] in _AFRESH or bool(opening.having(Role.VERB))
        headed = (at for at, clause in enumerate(clauses[: self.first + 1]) if _has_round(clause))
        self.heading = max(headed, default=-1)

    def doubts(self) -> list[str]:
        """Return each reason to only suggest the move. Refuse it if a clause undoes it."""
        found = []
        for index, clause in enumerate(self.clauses):
            if clause.is_move:
                found.append(self._doubt_about_move(clause))
            elif clause.question:
                found.append(_may_matter(clause) if self._could_change(clause, index) else None)
            elif self._is_what_it_replaces(clause, index):
                continue
            elif clause.words:
                found.append(self._doubt_about_aside(clause, index))
            elif clause.ends_with("?"):
                found.append("That may be a question.")
        return [doubt for doubt in found if doubt]

    def _is_what_it_replaces(self, clause: Clause, index: int) -> bool:
        """Return whether a clause is like the end of "16 instead of 10" or "Ada, not Boris"."""
        if not self.is_single or index != self.last + 1 or clause.ends_with("?"):
            return False
        kinds = {part.role for part in self.clauses[self.last].parts}
        said = [piece for piece in clause.words if piece.role not in (Role.CARRIER, Role.LINK)]
        return (
            len(said) == 2
            and said[0].word in ("not", "instead of", "rather than")
            and said[1].role in kinds - {Role.TERM}
            and said[1].value not in self.values
            and clause.sentence in self.sentences
        )

    def _doubt_about_move(self, clause: Clause) -> str | None:
        for piece in clause.having(Role.UNKNOWN):
            if piece is not clause.words[0] or clause.having(Role.JOIN):
                self._refuse_if_a_stranger(piece)
        hedges = clause.having(Role.HEDGE)
        # With a "please", "can I have 8" is an order.
        asks_nicely = [
            p for p in hedges[:1] if re.match("can|could|may", p.word) and p.word != "maybe"
        ]
        is_polite = bool(asks_nicely) and not {"please", "pls"}.isdisjoint(clause.said)
        for piece in hedges[is_polite:]:
            return f'"{piece.typed}" (in "{clause}") leaves this in doubt.'
        if clause.is_asked and not is_polite:
            return f'"{clause}?" may be a question.'
        for piece in clause.having(Role.UNKNOWN, Role.TALK):
            return f'I don\'t understand "{piece.typed}" in "{clause}".'
        is_shared = [piece.word for piece in clause.words[:2]] == ["and", "i"]
        is_for_another = not self.has_names and any(p.word in ("him", "her") for p in clause.words)
        is_an_hour = clause.words[0].word == "at" and self.first == self.last
        is_odd = is_for_another or is_an_hour or (is_shared and self.is_mentioned_first)
        if is_odd or clause.is_presumed or _trails_off(clause) or _may_be_a_gift(clause):
            return f'I can\'t tell whether "{clause}" is meant as a move.'
        return None

    def _doubt_about_aside(self, clause: Clause, index: int) -> str | None:
        is_attached = clause.sentence in self.sentences or (
            clause.ends_with(":") and index < self.last
        )
        threats = clause.having(*THREATS)
        for piece in threats:
            if self._undoes(piece, clause, index, is_attached):
                refuse(piece, piece.role, clause)
        if clause.parts and not self._is_background(clause, index):
            return _may_matter(clause)
        if len(clause.having(Role.UNKNOWN)) == 1 and clause.having(Role.TALK, *THREATS) == []:
            is_listed = clause.words[0].role in (Role.UNKNOWN, Role.JOIN)
            is_apart = clause.ends_with("!") or self.clauses[index - 1].ends_with(".")
            if is_listed and index > self.first and not is_apart:
                self._refuse_if_a_stranger(clause.having(Role.UNKNOWN)[0])
        return None if self._is_harmless(clause, index, is_attached) else _may_matter(clause)

    def _is_background(self, clause: Clause, index: int) -> bool:
        """Return whether an aside only mentions a name or a number: "I lost 20 last round"."""
        said = set(clause.said)
        kinds = {piece.role for piece in clause.parts}
        is_past = bool(said & PAST) or any(p.word.startswith("last ") for p in clause.words)
        if self.values == {"pass"} and "too" in said and kinds == {Role.AMOUNT}:
            return True  # "20 is too steep, pass".
        is_echoed = all(part.value in self.values for part in clause.parts)
        if is_echoed and index < self.first and self.starts_afresh and not clause.points_ahead:
            return not clause.ends_with(":")  # "Nobody picks 3, so I pick 3".
        if said & _PREFERRING or clause.ends_with(":") or self.first < index < self.last:
            return False
        if clause.having(Role.RETHINK) or clause.words[0].role is Role.JOIN:
            return False
        if index < self.first:
            # In "last round I bid Boris 5m, Cleo 3m", what looks like the move is more of the same.
            may_run_on = clause.sentence in self.sentences or len(kinds) > 1
            if clause.points_ahead or (may_run_on and not self.starts_afresh):
                return False
        is_of_another = index > self.last and is_past and kinds == {Role.NAME}
        is_of_another &= all(part.value not in self.values for part in clause.parts)
        if self.is_an_answer and not (self.starts_afresh or is_of_another):
            return False
        if index > self.last:
            goes_on = any(
                each.sentence == clause.sentence for each in self.clauses[index + 1 :][:1]
            )
            # "Cleo was supposed to be 4m" corrects the move, but "I lost 4m" does not.
            is_history = bool(clause.having(Role.TIME))
            if goes_on or clause.pointers or (Role.AMOUNT in kinds and not is_history):
                return False
        if is_past:
            return True
        if not clause.is_remark or len(kinds) > 1 or Role.TERM in kinds or "my" in said:
            return False
        if kinds == {Role.NAME}:
            return not (clause.having(Role.REFERENCE) or "i" in said)
        return index < self.first and not clause.having(Role.VERB)

    def _could_change(self, question: Clause, index: int) -> bool:
        """Return whether the answer to a question, or the question itself, may change the move."""
        said = set(question.said)
        if (len(question.said) <= 2 and question.is_bare) or question.said[0] == "or":
            return True
        if question.having(*UNDOING) or said & _CHOOSING_ANEW:
            return True
        if "you" in said and said & {"think", "believe", "really", "seriously"}:
            return True
        if self.is_to_a_player and said & _YOU and not said & _HOSTS:
            return True
        if index < self.first:
            # It may be asking about what follows, or be answered by it.
            wants_a_value = question.is_open_question and not question.question.startswith("when")
            if question.points_ahead or self.is_slight or (wants_a_value and self.is_an_answer):
                return True
        if _is_about_the_game(question):
            return False
        rethinks = [p for p in _rethinks(question) if p.word != "actually"]
        # "What if we tie?" asks about the rules, and "what if I did?" about the move.
        is_supposed = any(p.word != "what if" or "i" in said for p in question.having(Role.REPORT))
        if (rethinks and not said & _AFTERWARDS) or is_supposed or said & {"shall", "would"}:
            return True
        is_for_later = any(re.match(_LATER_MOVE, p.word) for p in question.having(Role.TIME))
        if question.is_request and not rethinks and not (is_for_later and not question.pointers):
            alters = question.having(Role.REFERENCE, Role.RANGE) and question.points_back
            handles = question.having(Role.UNKNOWN, Role.TIME, Role.CONDITION, Role.NEGATION)
            if alters or (handles and question.pointers):
                return True
        return self._has_a_new_part(question)

    def _has_a_new_part(self, question: Clause) -> bool:
        """Return whether a question has a name or a sum that it may be putting forward."""
        if question.is_request and question.having(Role.NAME) and question.having(Role.AMOUNT):
            return True  # Both may be in the move, and yet not together.
        is_own = bool(FIRST_PERSON.intersection(question.said))
        is_about_facts = question.is_open_question and not (is_own and question.having(Role.VERB))
        for piece, after in pairwise([*question.words, Piece(Role.STOP, "", "")]):
            if piece not in question.parts or piece.value in self.values:
                continue
            if piece.role is Role.AMOUNT:
                is_mention = after.role in (Role.UNKNOWN, Role.TALK) and not question.is_request
                is_mention = is_mention and after.word not in ("enough", "too much")
            else:
                is_subject = piece is question.words[min(1, len(question.words) - 1)]
                is_topic = is_subject or piece.role is Role.TERM
                is_mention = is_about_facts or (is_topic and not question.is_request)
            if not is_mention:
                return True
        return False

    def _undoes(self, threat: Piece, clause: Clause, index: int, is_attached: bool) -> bool:
        """Return whether a word in an aside takes the move back, or makes it no move.

        `is_attached` says that the aside shares a sentence with the move, or heads it.
        """
        role = threat.role
        is_last_word = index > self.last
        if role is Role.RETRACTION or (threat.word in _NOES and clause.is_bare):
            return is_last_word  # Any earlier, and the move that follows is the one meant.
        if role is Role.CANCELLATION:
            is_about_it = clause.is_bare or clause.points_back or len(clause.words) <= 3
            return is_about_it and not self.first < index < self.last
        if clause.words[0].role is Role.WISH:
            return False
        if role is Role.CONDITION:
            return is_attached or (threat is clause.words[0] and self._is_whole_sentence(index))
        if clause.parts:
            if role is Role.NEGATION:
                return is_last_word and all(piece.value in self.values for piece in clause.parts)
            is_heading = role in FRAMING and clause.ends_with(":") and index < self.last
            adds_more = role in (Role.RANGE, Role.REFERENCE) and clause.is_bare
            return is_heading or (adds_more and bool(clause.having(Role.NAME, Role.AMOUNT)))
        if role in FRAMING:
            is_heading = is_attached and index < self.last and clause.ends_with(":")
            if role is Role.TIME and not (clause.is_bare or re.match(_LATER_MOVE, threat.word)):
                return False  # "After much thought:"
            return is_heading or (clause.is_bare and (is_attached or clause.points_back))
        if role is Role.NEGATION:
            is_heading = is_attached and clause.ends_with(":")
            return clause.is_bare and (is_heading or is_last_word)
        goes_on = clause.words[0] is threat or clause.words[0].role in (Role.JOIN, Role.VERB)
        alters = role is Role.REFERENCE or (role is Role.RANGE and threat.word.startswith("or"))
        return alters and goes_on and clause.is_bare and is_last_word

    def _is_whole_sentence(self, index: int) -> bool:
        """Return whether a condition has no consequence of its own, and so governs the move."""
        before = [other for other in self.clauses[index - 1 : index] if not other.is_bare]
        beside = before + self.clauses[index + 1 : index + 2]
        return all(other.sentence != self.clauses[index].sentence for other in beside)

    def _is_harmless(self, clause: Clause, index: int, is_attached: bool) -> bool:
        """Return whether an aside is only chat. What matters is its shape, and not its subject."""
        first = clause.words[0]
        is_before = index < self.first
        threats = {piece.role for piece in clause.having(*THREATS)} - {Role.STATEMENT}
        if first.role is Role.WISH:
            denies = Role.NEGATION in threats and clause.points_back and "too" not in clause.said
            return not (denies or threats & set(UNDOING))
        if clause.ends_with("?") or (not is_before and first.word in ("is", "was")):
            return False
        if _promises_a_move(clause):
            return False
        is_a_reason = is_before and self.clauses[index + 1].said[:1] == ["so"]
        is_a_reason = is_a_reason and (is_attached or index + 1 == self.heading)
        is_about_it = _is_about_the_move(clause, is_before=is_before)
        is_apart = is_a_reason or (_has_own_subject(clause) and not is_about_it)
        if threats - self._idle_threats(clause, index, is_apart=is_apart):
            return False
        is_own = not is_before and FIRST_PERSON.intersection(clause.said)
        if clause.having(Role.HEDGE) and (
            not is_apart or (is_own and not _speaks_of_others(clause))
        ):
            return False
        recalls = any(piece.word.startswith("last ") for piece in clause.words)
        if recalls and is_before and is_attached and not self.starts_afresh:
            return False  # "Last round I went big, 50".
        if not is_before and not clause.is_bare and _rethinks(clause):
            return False
        if is_a_reason or (first.role is Role.GREETING and is_before and len(clause.words) == 2):
            return True
        is_anothers = _OTHERS.intersection(clause.said) and clause.pointers != {"it"}
        if is_about_it and (is_anothers or PAST.intersection(clause.said)):
            return False
        if index == self.heading or (
            clause.is_bare and not self.is_slight and clause.said[0] != "only"
        ):
            return True
        if is_before and clause.ends_with(":") and not clause.is_bare:
            # "Results:" may head anything, but "my lucky pick:" heads a move.
            is_a_label = bool(clause.having(Role.VERB)) and not clause.having(Role.UNKNOWN)
            return is_a_label or bool(re.match(_AN_INTENTION, " ".join(clause.said)))
        if not is_before and self._may_go_on_from_the_move(clause, is_attached):
            return False
        if is_about_it and clause.having(Role.UNKNOWN):  # An order, as in "bin that", is no remark.
            is_recast = re.search(_RECASTING, " ".join(clause.said)) or clause.having(Role.VERB)
            is_limited = not FIRST_PERSON.union({"only"}).isdisjoint(clause.said)
            has_subject = clause.is_remark or first.word == "it"
            return has_subject and len(clause.said) > 3 and not (is_recast or is_limited)
        return True

    def _idle_threats(self, clause: Clause, index: int, *, is_apart: bool) -> set[Role]:
        """Return the threats that can't reach the move. `is_apart` means on another subject."""
        idle = _harmless_in_a_remark(clause, in_a_list=self.has_names) if is_apart else set()
        if index < self.first:
            idle.add(Role.RETRACTION)
        if self.values == {"pass"} and not (clause.is_bare or clause.said[0] == "not"):
            idle.add(Role.NEGATION)  # "Pass, don't need it".
        if index <= self.heading:  # The round is named, and is checked elsewhere.
            idle.add(Role.TIME)
        return idle

    def _may_go_on_from_the_move(self, clause: Clause, is_attached: bool) -> bool:
        """Return whether what follows the move may be more of it, or show that it was none."""
        said = set(clause.said)
        if self.is_slight:
            # A name alone may head what is said to that player, and a "yes" may be a reply.
            is_a_yes = any(str(value).lower() in ("yes", "no") for value in self.values)
            is_a_verdict = bool(said & (PAST - {"been"})) or clause.said[:2] == ["what", "a"]
            is_a_verdict = is_a_verdict and not clause.parts
            if not clause.is_bare and (self.is_to_a_player or is_a_yes or is_a_verdict):
                return True
            if is_a_yes and is_attached and said & FIRST_PERSON - {"my"}:
                return True
        unknown = clause.having(Role.UNKNOWN)
        if clause.is_remark or not unknown:
            return clause.said[0] == "only" and len(said) > 1
        is_capitalised = any(piece.typed.istitle() for piece in unknown)
        may_be_a_name = is_capitalised or (self.has_names and unknown == clause.words)
        is_a_word = len(said) < 2 and (is_attached or not clause.ends_with("!"))
        is_joined = clause.said[0] in _GOING_ON and not clause.having(Role.TALK)
        is_joined = is_joined and not clause.is_a_purpose
        is_more = is_a_word or is_joined or clause.said[0] == "only" or said & _QUANTITIES
        return bool(is_more or (is_attached and may_be_a_name))

    def _refuse_if_a_stranger(self, piece: Piece) -> None:
        """Refuse what looks like an unknown name, since a suggestion would quietly drop it."""
        if self.names and self.has_names and piece.typed.istitle():
            raise Refusal(
                f'"{piece.typed}" is not a {self.names.what} or a word that I know. '
                f"{self.names.suggest(piece.typed)}"
            )


def _is_about_the_game(question: Clause) -> bool:
    """Return whether a question is about the rules or the others, and not the sender's choice."""
    said = " ".join(question.said)
    offers_a_move = bool(question.parts) and re.search(_ANOTHER_MOVE, said)
    return bool(re.match(_OF_THE_GAME, said)) and not (offers_a_move or _rethinks(question))


def _is_about_the_move(clause: Clause, *, is_before: bool) -> bool:
    """Return whether an aside may refer to the move."""
    if not is_before or clause.ends_with(":"):
        return clause.points_back
    # Before the move, "it" means something else, except in a plan: "I'll redo it".
    is_a_plan = "ill" in clause.said and "it" in clause.pointers
    is_denied = clause.having(*THREATS - {Role.STATEMENT}) and clause.having(Role.VERB)
    return clause.points_ahead or is_a_plan or bool(is_denied)


def _promises_a_move(clause: Clause) -> bool:
    """Return whether an aside says that the move is yet to come: "will send my move tonight"."""
    said = set(clause.said)
    return bool(said & _FUTURE and clause.having(Role.VERB)) and not (
        said.isdisjoint(_NOT_YET) or clause.ends_with(":")
    )


def _has_own_subject(clause: Clause) -> bool:
    """Return whether an aside stands by itself, as "not my style" does."""
    first = clause.words[0]
    is_a_denial = first.word in ("not", "no") and "too" not in clause.said[:2]
    is_long = len(clause.said) > (2 if is_a_denial else 4)
    return clause.is_remark or (is_long and not clause.is_bare and first.role is not Role.REFERENCE)


def _harmless_in_a_remark(clause: Clause, *, in_a_list: bool) -> set[Role]:
    """Return the threats that can't reach the move from a remark about something else."""
    harmless = {Role.QUESTION, Role.RANGE}
    # A denial that trails off, as "I would never" does, leaves the move to finish it.
    if not any(piece.role is Role.NEGATION for piece in clause.words[-1:]):
        harmless.add(Role.NEGATION)
    said = set(clause.said)
    is_of_others = said & PAST or (clause.is_remark and not said & (FIRST_PERSON - {"me"}))
    # "The rest" of a list may be bids, but the rest of a sum is only what is kept.
    is_what_is_kept = not in_a_list and {p.word for p in clause.having(Role.REFERENCE)} == {"rest"}
    if is_of_others or is_what_is_kept:
        harmless.add(Role.REFERENCE)
    if not any(re.match(_LATER_MOVE, piece.word) for piece in clause.having(Role.TIME)):
        harmless.add(Role.TIME)
    return harmless


def _rethinks(clause: Clause) -> list[Piece]:
    return [piece for piece in clause.having(Role.RETHINK) if piece.word not in _APOLOGIES]


def _speaks_of_others(clause: Clause) -> bool:
    return not _OTHERS.union({"everyone", "everybody", "people"}).isdisjoint(clause.said)


def _has_round(clause: Clause) -> bool:
    return any(piece.value == ROUND_HEADING for piece in clause.words)


def refuse(piece: Piece, role: Role, clause: Clause) -> NoReturn:
    """Refuse a move, quoting the word that makes it a question, a condition or the like."""
    raise Refusal(
        f'"{piece.typed}" (in "{clause}") makes this {role.value}, and I never guess. '
        "Send just the move, stated plainly."
    )


def _trails_off(clause: Clause) -> bool:
    """Return whether the move is part of another phrase, as in "20 to go" or "pass it on"."""
    tail = clause.words[clause.words.index(clause.parts[-1]) + 1 :]
    tail = [piece for piece in tail if piece.role is not Role.PICTURE]
    if not tail:
        return False
    is_put_in = tail[-1].word == "in" and any(re.match(_PUTTING, word) for word in clause.said)
    is_unfinished = tail[-1].role is Role.LINK or (tail[-1].word in _UNFINISHED and not is_put_in)
    has_subject = any(piece.word in ("i", "ill", "im", "its") for piece in tail)
    is_anothers = isinstance(clause.parts[-1].value, Seat) and tail[0].word == "to"
    is_anothers = is_anothers and "me" not in clause.said
    return is_unfinished or has_subject or is_anothers


def _may_be_a_gift(clause: Clause) -> bool:
    """Return whether a clause reads as a payment: "send 5m to Tom" or "Tom, give me 5m"."""
    for verb, after in pairwise(clause.words):
        if verb.word in ("send", "give", "pay") and verb.role is Role.VERB:
            is_to_someone = after.role is Role.AMOUNT and "to" in [p.word for p in clause.words]
            is_to_me = after.word == "me" and bool(clause.having(Role.AMOUNT))
            return is_to_someone or after.role is Role.NAME or is_to_me
    return False


def _may_matter(clause: Clause) -> str:
    return f'I can\'t tell whether "{clause}" changes the move.'
