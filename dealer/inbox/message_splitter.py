"""Suggest how to split a message that has several things in it.

"Boris 5m. Also send Cleo 1 garnet. For round 2: Cleo 6m" is a move, a transfer and an order. The
suggestion has " // " between them, and `api/multipart_messages.py` logs each part.
"""

import re
from datetime import datetime

from dealer.engine.admission.message_kinds import is_about_a_transfer
from dealer.engine.admission.move_reader import (
    as_suggestion,
    likely_meaning,
    likely_move,
    moves_by_round,
)
from dealer.engine.facts import Move
from dealer.engine.replay import Replay
from dealer.ledger.fields import Json
from dealer.parsing.names import Seat
from dealer.parsing.text import fold
from dealer.reader import contracts, intentions, transfers
from dealer.reader.later_rounds import asks_to_repeat, later_rounds_in, order_for_several_rounds
from dealer.reader.questions import (
    clauses_in,
    is_an_open_question,
    is_courtesy,
    is_only_a_question,
    sentences_of,
)
from dealer.store.ledger_store import LedgerStore

BETWEEN_PARTS = " // "

_A_SUM = r"(?<!round )(?<!round)\b\d+(?!\d| rounds)"
_LEAD_IN = r"(?i)^(?:(?:also|and|btw|oh|p\.?s|please)\b\W*)+"


def suggest_parts(store: LedgerStore, seat: Seat, text: str, sent: datetime) -> Json | None:
    """Return the likely meaning of a message that has several things, or None if it has one.

    A season tries it in each of the sender's running matches, and suggests only what one reads.
    """
    replay = store.history.replay
    if not replay.opening.is_season:
        return _split(replay, seat, text, sent)
    from dealer.seasons.links import linked_ledgers

    playing = [
        (each.history.replay, seats[seat]) for each, seats in linked_ledgers(store) if seat in seats
    ]
    titles = {fold(match.title) for match, _ in playing}
    if sum(title in fold(text) for title in titles) > 1:
        return None  # It has something for each, and a suggestion would keep only one.
    found = [_split(match, own, text, sent) for match, own in playing]
    if not any(found) and not is_about_a_transfer(replay, seat, text):
        found = [
            likely_meaning(match, own, text)
            for match, own in playing
            if not match.game.takes_any_text()
        ]
    with_a_move = [each for each in found if each and each["move"]]
    return with_a_move[0] if len(with_a_move) == 1 else _split(replay, seat, text, sent)


def for_its_sender(suggestion: Json) -> str:
    """Return a suggestion's words without the mark between parts, which only a host types."""
    return str(suggestion["text"]).replace(BETWEEN_PARTS, "; ")


def if_readable(replay: Replay, seat: Seat, suggestion: Json | None) -> Json | None:
    """Return a suggestion, unless it has loose words for a transfer that would then be refused."""
    parts = suggestion["text"].split(BETWEEN_PARTS) if suggestion else []
    for part in parts[1:]:
        is_terms = not (part.startswith("For round ") or contracts.is_about_a_contract(part))
        if is_terms and is_about_a_transfer(replay, seat, part) != "surely":
            return None
    return suggestion


def parts_in_time(suggestion: Json | None) -> str | None:
    """Return a late message's likely meaning without its move, if it has something else too.

    Its orders in advance and its deals have missed no deadline.
    """
    if not (suggestion and suggestion["move"]):
        return None
    move, _, others = suggestion["text"].partition(BETWEEN_PARTS)
    return None if move.startswith("For round ") else others or None


def _split(replay: Replay, seat: Seat, text: str, sent: datetime) -> Json | None:
    if replay.game.over or replay.game.takes_any_text():
        return None
    for rest, contract in contracts.ways_to_cut_out(text) or [(text, "")]:
        said = [each for each in sentences_of(rest) if not is_courtesy(each)]
        present = replay.round_at(sent)
        repeats = _standing_orders(replay, seat, said, present)
        stated = [each for each in said if not (is_only_a_question(each) or each in repeats)]
        terms, others = _terms_and_others(replay, seat, stated, text)
        is_cut = bool(contract or terms) or len(stated) < len(said)
        moves = _moves_in(replay, seat, others if is_cut else text, present)
        for number, own in (pair for each in repeats.values() for pair in each.items()):
            if move := own or moves.get(present):
                moves[number] = move
        if not (moves or is_cut) and (only := _only_sentence_with_a_move(replay, seat, stated)):
            moves = _moves_in(replay, seat, only, present)
            is_cut = True
        if contracts.has_a_contract_further_on(text) and not (moves or re.search(r"\d", rest)):
            return {"text": contract, "move": None}  # The rest only introduces it.
        is_cut |= min(moves, default=present) > present  # Its round is cut out of its words.
        if len(moves) + len(terms) < (1 if is_cut else 2) or (others and not moves):
            continue
        if not moves and any(is_about_a_transfer(replay, seat, t) != "surely" for t in terms[1:]):
            continue  # They are the two halves of one swap.
        plain = {n: as_suggestion(replay, move) for n, move in moves.items() if n >= present}
        parts = [
            *(f"For round {n}: " * (n > present) + each["text"] for n, each in plain.items()),
            *terms,
            *filter(None, [contract]),
        ]
        if plain or len(parts) > 1:
            first = next((each["move"] for each in plain.values()), None)
            return {"text": BETWEEN_PARTS.join(parts), "move": first}
    return None


def _standing_orders(
    replay: Replay, seat: Seat, sentences: list[str], present: int
) -> dict[str, dict[int, Move | None]]:
    """Return each sentence that is for several rounds, or is like "same next round too".

    With it goes a move for each of those rounds, or None for the same move as in this one.
    """
    orders: dict[str, dict[int, Move | None]] = {}
    for each in sentences if replay.game.has_rounds and not replay.opening.is_season else ():
        rounds = later_rounds_in(each, present)
        words = order_for_several_rounds(each)
        has_more = replay.roster.mentions.pattern.search(each) or re.search(_A_SUM, each)
        if rounds and words and (move := likely_move(replay, seat, words)):
            orders[each] = dict.fromkeys(rounds, move)
        elif rounds and asks_to_repeat(each) and not has_more:
            orders[each] = dict.fromkeys(rounds)
    return orders


def _only_sentence_with_a_move(replay: Replay, seat: Seat, sentences: list[str]) -> str | None:
    """Return the last sentence if it alone has a move, as after "Nice, 4 points!"."""
    if len(sentences) < 2 or replay.opening.is_season:
        return None
    *earlier, last = sentences
    names_someone = any(map(replay.roster.mentions.pattern.search, earlier))
    is_alone = not (names_someone or any(likely_move(replay, seat, each) for each in earlier))
    return last if is_alone and likely_move(replay, seat, last) else None


def _terms_and_others(
    replay: Replay, seat: Seat, sentences: list[str], as_typed: str
) -> tuple[list[str], str]:
    """Return the clauses that are terms for a transfer, and the rest of the words."""
    terms: list[str] = []
    others = []
    for sentence in sentences:
        clauses = clauses_in(sentence)
        own = [each for each in clauses if _may_be_terms(replay, seat, each)]
        rest = [each for each in clauses if each not in own and not is_only_a_question(each)]
        others.append(sentence if rest == clauses else ", ".join(rest))
        verb = ""
        for clause in (re.sub(_LEAD_IN, "", each).rstrip(".!") for each in own):
            typed = re.search(re.escape(clause), as_typed, re.IGNORECASE)
            has_verb = transfers.speaks_of_a_transfer(clause)
            # In "give Ada 1 garnet and Boris 2 garnets", the second borrows the verb.
            lead = "" if has_verb else verb or _missing_verb(clause)
            terms.append(lead + (typed[0] if typed else clause))
            verb = "give " if re.match("(?:give|send|pay) ", clause) else verb
    return terms, "\n".join(filter(None, others))


def _missing_verb(terms: str) -> str:
    """Return the verb without which "2 garnets from Ada" or "1 garnet to Ada" may be a move."""
    found = re.match(r"\d\S* \w+ (from|to) ", terms)
    return {"from": "accept ", "to": "give "}[found[1]] if found else ""


def _may_be_terms(replay: Replay, seat: Seat, clause: str) -> bool:
    """Return False for a complaint about a transfer, and for words such as "swap my list"."""
    is_something_else = is_an_open_question(clause) or intentions.names_a_move(clause)
    return bool(is_about_a_transfer(replay, seat, clause)) and not is_something_else


def _moves_in(replay: Replay, seat: Seat, text: str, present: int) -> dict[int, Move]:
    """Return the likely move for each round that some words have one for."""
    if not text or replay.opening.is_season:
        return {}
    by_round = moves_by_round(replay, seat, text, present) if replay.game.has_rounds else {}
    move = None if by_round else likely_move(replay, seat, text)
    return {present: move} if move else by_round
