"""Find a move that is marked out from the chat round it, as `[b]Vote: Ada[/b]` is on a forum.

Such a move is read by itself. If the rest of the post takes it back, sets a condition on it, gives
it to someone else or goes on with it, the mark counts for nothing and the post is judged whole.
"""

import re
from dataclasses import replace
from itertools import filterfalse, groupby

from dealer.parsing.names import Seat
from dealer.reader.clauses import Clause
from dealer.reader.later_rounds import asks_to_repeat, order_for_several_rounds
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import FRAMING, PAST, THREATS, UNDOING, Role

_SHORT = 4
_POLITE = (Role.WISH, Role.GREETING)
_SIGNS = {"+", "-", "–", "—"}
# Beside a mark, each of these speaks of it rather than makes it.
_DISTANCING = {"would", "id", "might", "is", "are", "was", "were", "seems", "sounds", "looks"}
_DISTANCING |= {"like", "typing", "post", "posted", "say", "saying", "use", "maybe", "probably"}
_NEW_SUBJECTS = {"i", "im", "ill", "ive", "he", "hes", "she", "shes", "they", "you", "youre"}
_OTHERS = {"he", "she", "they", "his", "her", "their", "someone"}
_AFRESH = {"so", "but", "anyway", "now"}
_INSTEAD = {"instead", "rather", "actually", "edit", "meant", "prefer", "better"}
_ADDING = {"more", "another", "extra", "forgot", "add", "adding", "addition", "plus"}
_A_PLAN = r"\b(?:ill|lets|im [a-z]+ing)\b|^(?:going|playing|keeping|feeling|taking|trying) "
_QUOTING = {"posted", "wrote", "quote", "quoting", "sent"}
_A_CONDITION = r"\b(?:in return|in exchange|s?he (?:has to|must|needs to))\b"  # On a transfer.
_IN_EARNEST = {"real", "final", "serious", "seriously", "official", "mean", "count", "counts"}


def marked_move(clauses: list[Clause]) -> list[Piece]:
    """Return the pieces of a post's marked move, or none if the whole post has to be judged."""
    marks = _marks_of_moves(clauses)
    clauses = [replace(each, words=list(filterfalse(_is_a_tag, each.words))) for each in clauses]
    clauses = [half for clause in clauses for half in _apart_from_chat(clause, marks)]
    own = [at for at, each in enumerate(clauses) if any(p.mark in marks for p in each.words)]
    if not own:
        return []
    has_verb = any(_is_a_verb(p) for at in own for p in clauses[at].words if p.mark in marks)
    stated = [_without_chat(clauses[at], marks, has_verb=has_verb) for at in own]
    if not any(each.is_move for each in stated):
        return []
    if any(_is_only_stressed(each, marks) for each in stated):
        return []
    if any(clauses[at].ends_with("?") for at in own) or _is_a_form_of_address(clauses, own):
        return []
    sentences = {each.sentence for each in stated}
    parts = [part for each in stated for part in each.parts]
    for at, clause in enumerate(clauses):
        if at in own or not clause.words or (at and _is_spoken_to(clause, clauses[at - 1])):
            continue
        is_attached = clause.sentence in sentences
        if at < own[0]:
            bears = _frames(clause, is_attached, is_next=at + 1 == own[0])
        else:
            bears = _takes_back(clause, is_attached, is_next=at - 1 in own)
        if bears or _is_for_later_rounds(clause):
            return []
        if _is_more_of_the_move(clause, parts, is_attached, is_before=at < own[0]):
            return []
    kept = [*_introduction(clauses[: own[0]], stated), *_without_repeats(stated, marks)]
    signs = [p for each in clauses[: own[0]][-1:] for p in each.ending[-1:] if p.word in _SIGNS]
    return signs + [piece for clause in kept for piece in (*clause.words, *clause.ending)]


def _is_for_later_rounds(clause: Clause) -> bool:
    """Return whether a clause is like "same next round too", or "Ada for the next two rounds"."""
    said = " ".join(piece.typed.lower() for piece in clause.words)
    names_something = clause.having(Role.NAME, Role.TERM) or re.search(r"\d(?! rounds)", said)
    return asks_to_repeat(said) or bool(names_something and order_for_several_rounds(said))


def _marks_of_moves(clauses: list[Clause]) -> set[int]:
    """Return the marks with part of a move in them. Beside one with a verb, the rest are stress."""
    words = [piece for clause in clauses for piece in clause.words if piece.mark]
    with_parts = {piece.mark for piece in words if piece.counts}
    return with_parts & {piece.mark for piece in words if _is_a_verb(piece)} or with_parts


def _is_a_tag(piece: Piece) -> bool:
    return piece.role is Role.CARRIER and piece.word.startswith(("[", "<"))


def _may_name_someone(words: list[Piece]) -> bool:
    """Return whether some words have a name, though the game may have no use for names."""
    return any(p.role is Role.NAME or (p.role is Role.UNKNOWN and p.typed.istitle()) for p in words)


def _is_a_verb(piece: Piece) -> bool:
    is_the_games = piece.role is Role.TERM and not str(piece.value).startswith(" ")  # A holding.
    return piece.role is Role.VERB or is_the_games


def _apart_from_chat(clause: Clause, marks: set[int]) -> list[Clause]:
    """Cut a marked clause from the chat that runs into it with no punctuation."""
    words = clause.words
    marked = [at for at, piece in enumerate(words) if piece.mark in marks]
    if not marked or clause.question:
        return [clause]
    ends = (
        at + 1
        for at in range(marked[0])
        if words[at].role is Role.PICTURE or (words[at].word, words[at + 1].word) == ("and", "its")
    )
    start = max(ends, default=0)
    after = marked[-1] + 1
    is_whole_list = words[after - 1].role is Role.AMOUNT and any(
        words[at].role is Role.NAME for at in marked
    )
    turns = (
        at
        for at in range(after, len(words))
        if words[at].role in (Role.PICTURE, Role.JOIN)
        or words[at].word in _NEW_SUBJECTS
        or (at == after and is_whole_list and words[at].role is Role.NAME)
    )
    end = next(turns, len(words))
    halves = [half for half in (words[:start], words[start:end], words[end:]) if half]
    cut = [replace(clause, words=half, ending=[]) for half in halves[:-1]]
    return [*cut, replace(clause, words=halves[-1])]


def _without_chat(clause: Clause, marks: set[int], *, has_verb: bool) -> Clause:
    """Return a clause without the idle words outside its mark, if the mark has its own verb."""
    inside = [piece for piece in clause.words if piece.mark in marks]
    outside = [piece for piece in clause.words if piece.mark not in marks]
    matters = any(p.counts or p.role in THREATS or p.word in _DISTANCING for p in outside)
    matters = matters or _may_name_someone(clause.words[: clause.words.index(inside[0])])
    if matters or clause.question or clause.is_plain_move or not has_verb:
        return clause
    return replace(clause, words=inside)


def _is_only_stressed(clause: Clause, marks: set[int]) -> bool:
    """Return whether the mark is part of a clause that says more than a move."""
    outside = [piece for piece in clause.words if piece.mark not in marks]
    is_idle = not clause.parts and clause.is_bare and not clause.having(*THREATS)
    return bool(outside) and not (clause.is_plain_move or is_idle)


def _is_a_form_of_address(clauses: list[Clause], own: list[int]) -> bool:
    """Return whether a player's name with no verb may head what is said of them, or to them."""
    words = [piece for at in own for piece in clauses[at].words]
    if any(_is_a_verb(p) or (p.counts and not isinstance(p.value, Seat)) for p in words):
        return False
    chat = [
        at
        for at, each in enumerate(clauses)
        if at not in own and (not each.is_bare or each.having(Role.GREETING))
    ]
    is_attached = any(clauses[at].sentence == clauses[own[0]].sentence for at in chat)
    is_followed = any(at > own[0] and clauses[at].words[0].role not in _POLITE for at in chat)
    return words[0].word != "so" and (is_attached or is_followed)


def _is_spoken_to(clause: Clause, before: Clause) -> bool:
    """Return whether a clause is like the name in "no hard feelings, Ada"."""
    is_polite = any(piece.role in _POLITE or piece.word == "sorry" for piece in before.words)
    is_a_name = [type(piece.value) for piece in clause.words] == [Seat]
    is_apart = before.sentence == clause.sentence and not before.parts
    return is_a_name and is_polite and is_apart and not clause.ends_with(":")


def _introduction(before: list[Clause], stated: list[Clause]) -> list[Clause]:
    """Return the clause before the mark, if it may say what the mark is: a label, or a question."""
    if not before or not before[-1].words:
        return []
    clause = before[-1]
    is_attached = clause.sentence == stated[0].sentence
    if clause.is_bare and not (clause.parts or clause.question or clause.having(Role.NEGATION)):
        return [clause] if is_attached or clause.ends_with(":") else []
    if stated[0].said[0] in _AFRESH or any(_is_a_verb(p) for each in stated for p in each.words):
        return []
    is_a_plan = re.search(_A_PLAN, " ".join(clause.said))
    if is_a_plan and not (clause.question or clause.having(*FRAMING)):
        return []  # It tells of a plan, and the mark is that plan.
    recalls = is_attached and (clause.having(*FRAMING) or PAST.intersection(clause.said))
    return [clause] if clause.question or clause.ends_with(":") or recalls else []


def _without_repeats(stated: list[Clause], marks: set[int]) -> list[Clause]:
    """Return the clauses of the first mark, if each later one says the same again."""
    runs = [list(run) for _, run in groupby(stated, lambda clause: clause.sentence)]
    said = {tuple(part.value for each in run for part in each.parts) for run in runs}
    is_repeated = len(said) == 1 and len(runs) == len(marks)
    has_verbs = all(any(_is_a_verb(p) for each in run for p in each.words) for run in runs)
    return runs[0] if is_repeated and has_verbs else stated


def _is_more_of_the_move(
    clause: Clause, marked: list[Piece], is_attached: bool, *, is_before: bool
) -> bool:
    """Return whether an unmarked clause may be more of the move, or a rival to it."""
    values = {piece.value for piece in marked}
    is_new = any(part.value not in values for part in clause.parts)
    said = set(clause.said)
    is_a_list = {Role.NAME, Role.AMOUNT} <= {piece.role for piece in marked}
    if is_a_list and is_attached and said & _ADDING:
        return True
    if is_a_list and not is_before and re.search(_A_CONDITION, " ".join(clause.said)):
        return not clause.question
    if is_before and not is_attached and not clause.having(Role.NAME, Role.AMOUNT):
        return False  # "Not buying it" is no pass.
    if clause.question or not (is_new or (is_attached and clause.parts and clause.is_bare)):
        return False
    is_a_choice = said & {"ill", "im", "lets"} and clause.having(Role.VERB) and clause.is_move
    if not is_before and (said & _INSTEAD or is_a_choice):
        return True
    if clause.having(Role.AMOUNT) and any(piece.role is Role.AMOUNT for piece in marked):
        is_whole = len({part.role for part in clause.parts}) > 1
        if is_before:
            return clause.is_move and (is_whole or clause.is_bare) and not clause.having(Role.HEDGE)
        is_close = is_whole or len(clause.words) <= _SHORT or clause.is_bare or clause.pointers
        is_history = said & PAST and not (clause.pointers or is_whole or "supposed" in said)
        is_history = is_history or any(p.word.startswith("last ") for p in clause.words)
        return clause.is_move or (bool(is_close) and not is_history)
    is_a_remark = [piece.role for piece in clause.words[:2]] == [Role.NAME, Role.COPULA]
    is_a_remark &= "my" not in said and not clause.having(Role.ORDINAL)  # "Cleo is my backup".
    if is_a_list and is_a_remark and not (clause.pointers or clause.having(*THREATS)):
        return False  # "Ada is going down" has no sum, so it is no line of the list.
    if not clause.is_bare or (is_before and not clause.is_move):
        return False
    is_alone = len(clause.words) == len(clause.parts) and not clause.ends_with(",")
    return is_attached or is_alone or bool(clause.having(Role.VERB, Role.TERM, Role.RETHINK))


def _sets_a_condition(clause: Clause) -> bool:
    conditions = clause.having(Role.CONDITION)
    return not clause.question and any(piece.word != "even if" for piece in conditions)


def _frames(clause: Clause, is_attached: bool, *, is_next: bool) -> bool:
    """Return whether a clause before the mark makes it conditional, or someone else's."""
    ending = "".join(piece.word for piece in clause.ending).strip()
    if is_next and clause.ends_with(":"):
        is_anothers = _may_name_someone(clause.words) or _OTHERS.intersection(clause.said)
        is_framed = clause.having(*FRAMING, *UNDOING, Role.NEGATION) or clause.question
        return bool(is_anothers or is_framed)
    if clause.question:
        return is_next and clause.points_ahead
    leads_in = is_next and ending not in (".", "!")
    if _sets_a_condition(clause) and (is_attached or leads_in):
        return True
    last = [piece for piece in clause.words if piece.role is not Role.PICTURE][-1:]
    if leads_in and any(
        piece.role is Role.REPORT or piece.word in ("not", "dont") for piece in last
    ):
        return True
    if leads_in and _QUOTING.intersection(clause.said) and _may_name_someone(clause.words):
        return True
    is_about_it = not clause.parts and (clause.points_ahead or (is_attached and clause.is_bare))
    return is_about_it and bool(clause.having(*FRAMING, Role.CANCELLATION))


def _takes_back(clause: Clause, is_attached: bool, *, is_next: bool) -> bool:
    """Return whether a clause after the mark may undo it, condition it or disown it."""
    words = [piece for piece in clause.words if piece.role is not Role.PICTURE]
    if not words:
        return False
    first = words[0]
    if is_attached and _sets_a_condition(clause):
        return True
    if (first.role is Role.CONDITION and first.word != "even if") or clause.said[0] == "or":
        # In a sentence of its own, a condition is on the move only if nothing follows from it.
        has_a_sequel = clause.ends_with(",") or _NEW_SUBJECTS.intersection(clause.said[3:-1])
        return is_attached or (is_next and not has_a_sequel)
    if clause.having(*UNDOING):
        return clause.is_bare or clause.points_back or first.role in UNDOING
    if clause.question:
        return bool(_INSTEAD.intersection(clause.said)) or "change that" in " ".join(clause.said)
    is_denied = clause.is_bare or clause.pointers & _IN_EARNEST
    if clause.having(Role.NEGATION) and is_denied and not clause.parts:
        return True
    points_at_it = first.word in ("that", "thats", "this", "which") or first.role is Role.REPORT
    is_recast = clause.having(*FRAMING) or {*PAST, "what"}.intersection(clause.said)
    if is_next and points_at_it and (is_recast or _may_name_someone(words)):
        return True
    alters = [p for p in clause.having(*THREATS, Role.RETHINK, Role.HEDGE) if p.word != "sorry"]
    return (is_attached or is_next) and clause.is_bare and bool(alters)
