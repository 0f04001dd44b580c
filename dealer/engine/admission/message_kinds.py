"""Tell a move from a message that is none: a withdrawal, a question, a contract or a transfer.

Players send all of these to one place, and in some games any text reads as a move.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from dealer import remedies
from dealer.engine.admission.move_reader import objection_to, read_move
from dealer.engine.admission.transfers import lapsing_time, read_transfer
from dealer.engine.replay import Replay
from dealer.errors import ForTheSeason, InDoubt, Refusal
from dealer.ledger.entries import Signed, Submitted, Withdrawn
from dealer.parsing.amounts import AMOUNT
from dealer.parsing.names import Seat
from dealer.parsing.text import fold
from dealer.reader import common_requests, contracts, intentions, transfers
from dealer.reader.common_requests import is_withdrawal
from dealer.reader.later_rounds import (
    cancels_an_order,
    is_for_several_rounds,
    later_round_in,
    without_heading,
)
from dealer.reader.markup import has_others_words, own_words
from dealer.reader.questions import (
    asks_a_question,
    is_an_open_question,
    is_only_a_question,
    is_worded_as_a_question,
)
from dealer.reader.transfer_grammar import read_terms

_VERBS = "giv|gave|gift|send|sent|pay|paid|transfer|swap|trad|accept|receiv|lend|loan|donat|owe"
_TO_THE_DEALER = r"(?i)^\W*(?:(?:hi|hey|hello) )?(?:dealer|host|gm|mod)\b|\bprivately\b"
_ANY_WORDS = r"[^\W\d]+"


def move_or_withdrawal(replay: Replay, seat: Seat, move: Submitted) -> Submitted | Withdrawn:
    """Return the entry for a message that is not terms. Refuse one that may be about a transfer."""
    game = replay.game
    if is_an_action(replay, seat, move):
        return move
    if not is_withdrawal(move.meaning or move.text):
        _refuse_if_for_the_season(replay, seat, move)
        _refuse_if_like_terms(replay, seat, move)
        _refuse_if_it_asks(replay, seat, move)
        _refuse_if_for_several_rounds(replay, move)
        _refuse_if_not_just_an_answer(replay, move)
        return move
    if replay.opening.season and transfers.cancels_an_offer(move.meaning or ""):
        raise Refusal(
            f'{move.player} has no terms waiting. "Cancel my move" takes back a move. To turn down '
            "another's offer, dismiss this message."
        )
    may_be_the_move = game.takes_any_text() and intentions.subject_of(move.text) != "move"
    if not game.over and may_be_the_move and game.pending_move(seat) is None:
        return move  # With nothing to take back, a word such as "withdraw" can only be the move.
    return Withdrawn(**move.as_sent())


def is_an_action(replay: Replay, seat: Seat, message: Submitted) -> bool:
    """Return whether a message is plainly one of the game's own actions, whatever it is called."""
    if replay.game.over or not replay.game.has_side_actions():
        return False
    text = message.meaning or message.text
    elsewhere = (name for name in _accounts(replay) if name not in replay.game.holdings)
    if any(transfers.names_holding(text, name) for name in elsewhere):
        return False
    if withdraws_without_naming_an_action(replay, text) and intentions.subject_of(text) == "move":
        return False
    try:
        return replay.match.is_side_action(replay.match.read(seat, text))
    except Refusal:
        return False


def withdraws_without_naming_an_action(replay: Replay, text: str) -> bool:
    """Return whether a text is like "cancel that", which may also read as declining an offer."""
    return cancels_an_order(text) and not replay.game.names_an_action(text, or_an_answer=False)


def as_signature(replay: Replay, seat: Seat, message: Submitted) -> Signed | None:
    """Return the entry for a message that sends a contract or takes one back, or else None."""
    text = message.meaning or message.text
    if not (message.meaning or replay.game.over) and contracts.has_a_contract_further_on(text):
        raise InDoubt("That has a contract and something else.", remedies.GIVE_MEANING)
    if not contracts.is_about_a_contract(text):
        return None
    if replay.opening.season:
        raise ForTheSeason(
            "That is a contract, which the season keeps.",
            remedies.LOG_IN_SEASON,
            remedies.GIVE_MEANING,
            remedies.KEEP,
        )
    if not (message.meaning or message.settles) and has_a_move_after_it(replay, seat, text):
        cause = "A move may follow the contract's text."
        raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)
    signers, terms, asks = contracts.read_contract(text, seat, replay.roster.mentions)
    if not (message.meaning or message.settles) and contracts.may_have_more_in_it(terms):
        cause = "Something else may follow the contract's text."
        raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)
    lapses = lapsing_time(replay, message.at) if signers else None
    as_sent = replace(message, question=asks).as_sent()  # A contract may have a "?" of its own.
    return Signed(**as_sent, signers=tuple(map(str, signers)), terms=terms, lapses=lapses)


def has_a_move_after_it(replay: Replay, seat: Seat, contract: str) -> bool:
    """Return whether one of a contract's later sentences makes a move, or takes one back."""
    if replay.opening.is_season or replay.game.over or replay.game.takes_any_text():
        return False
    after = contracts.afterthoughts_in(contract)
    return any(is_withdrawal(each) or objection_to(replay, seat, each) is None for each in after)


def refuse_unless_a_move(replay: Replay, seat: Seat, move: Submitted) -> None:
    """Refuse the words that a correction gives for a move, if at that point they are not one."""
    if is_an_action(replay, seat, move):
        return
    if transfers.cancels_an_offer(move.meaning or move.text) or read_transfer(replay, seat, move):
        raise Refusal("That is about a transfer, so it is no move.", remedies.LOG_AS_TERMS)
    if contracts.is_about_a_contract(move.meaning or move.text):
        raise Refusal("That is a contract, so it is no move.", remedies.LOG_AS_TERMS)
    if isinstance(move_or_withdrawal(replay, seat, move), Submitted):
        return
    earlier = [
        step.entry.seq
        for step in replay.steps_of_occasion(replay.occasion_number)
        if step.seat == seat and step.move is not None and step.entry.at <= move.at
    ]
    if not earlier:
        raise Refusal(f"That takes back a move, and {move.player} had made none by then.")
    raise Refusal(
        "That takes back a move, so it is no move itself.",
        remedies.VOID_INSTEAD.about(entry=", ".join(map(str, earlier))),
    )


def _refuse_if_for_the_season(replay: Replay, seat: Seat, move: Submitted) -> None:
    """Refuse a message in a match that is, or may be, a transfer of the season's accounts.

    The dealer's own words for a message are taken as a move, if they can be read as one.
    """
    if replay.opening.season is None or replay.game.over:
        return
    verdict = is_about_a_transfer(replay, seat, move.meaning or move.text)
    if verdict == "surely":
        cause = "That is a transfer, not a move, and this match can't make it."
        raise ForTheSeason(cause, remedies.LOG_IN_SEASON, remedies.KEEP)
    if verdict and not move.meaning:
        cause = "I can't tell whether that is a move, or is about a transfer."
        raise ForTheSeason(cause, remedies.LOG_IN_SEASON, remedies.GIVE_MEANING, remedies.KEEP)


def _refuse_if_like_terms(replay: Replay, seat: Seat, move: Submitted) -> None:
    """Where any text is a move, refuse terms with other words round them, which would be one."""
    game = replay.game
    is_open_to_doubt = game.takes_any_text() and not (move.meaning or game.over)
    ends_one = intentions.calls_something_off(move.text) and "contract" in fold(move.text)
    if is_open_to_doubt and (ends_one or contracts.is_about_a_contract(without_heading(move.text))):
        raise InDoubt("That could be a move or a contract.", remedies.GIVE_MEANING, remedies.KEEP)
    if is_open_to_doubt and is_about_a_transfer(replay, seat, move.text):
        cause = "That could be a move or a transfer. A transfer has only its terms."
        raise Refusal(cause, remedies.GIVE_MEANING, remedies.KEEP)


def _refuse_if_it_asks(replay: Replay, seat: Seat, move: Submitted) -> None:
    """Where any text is a move, refuse a question, unless the dealer entered it as a first move.

    The text may be posted or published, so it must have no question or complaint in it at all.
    """
    game = replay.game
    if game.over or move.meaning or not game.takes_any_text():
        return
    text = move.text
    only_asks = is_worded_as_a_question(text) or (
        is_only_a_question(text) and is_an_open_question(text)
    )
    is_unseen = move.source or move.inbox
    # A dealer who types a slogan with a question mark in it has seen that it is one.
    may_ask = asks_a_question(text if is_unseen else text.replace("?", "."))
    asks = only_asks or (may_ask and (is_unseen or replay.opening.file))
    is_for_the_dealer = asks_a_question(text) and re.search(_TO_THE_DEALER, text)
    is_for_later = is_only_a_question(text) and later_round_in(text, game.round)
    may_be_posted = replay.opening.file and (is_for_the_dealer or is_for_later)
    if may_be_posted or (asks and (is_unseen or game.pending_move(seat) is not None)):
        raise InDoubt("That could be a move or a question.", remedies.GIVE_MEANING, remedies.KEEP)


def _refuse_if_for_several_rounds(replay: Replay, move: Submitted) -> None:
    """Where any text is a move, refuse one with a later round's move in it, which may be posted."""
    game = replay.game
    if game.over or move.meaning or not (game.has_rounds and game.takes_any_text()):
        return
    if is_for_several_rounds(move.text, replay.round_at(move.at), replay.roster.mentions.spellings):
        cause = "That may have moves for more than one round. Each needs a message of its own."
        raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)


def _refuse_if_not_just_an_answer(replay: Replay, move: Submitted) -> None:
    """Where a game file takes any text, refuse what its sender would not want to be posted."""
    game = replay.game
    if move.meaning or move.anyway or not (replay.opening.file and game.takes_any_text()):
        return
    text = move.text
    is_headed = without_heading(text) != text
    named = (
        common_requests.rounds_named(text, replay.roster.mentions.spellings) if is_headed else []
    )
    if has_others_words(text):
        cause = "That has a quotation or struck-out words, which would be part of the move."
    elif common_requests.may_be_a_withdrawal(text) or common_requests.is_repetition(text):
        cause = "That could be a move, or be about an earlier one."
    elif named and max(named) < replay.round_at(move.at):
        cause = f"That says it is for round {max(named)}, which is over."
    else:
        return
    raise InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)


def is_about_a_transfer(
    replay: Replay, seat: Seat, text: str
) -> Literal["surely", "perhaps"] | None:
    """Return how surely a message that was not taken as terms is about a transfer.

    With "perhaps", it may hold a move too.
    """
    game = replay.game
    words = fold(own_words(text))
    if not words or not (replay.opening.season or game.tradable()):
        return None
    if transfers.cancels_an_offer(text):
        return "perhaps" if game.tradable() else None
    named = [name for name in _accounts(replay) if transfers.names_holding(words, name)]
    has_verb = bool(re.search(rf"\b(?:{_VERBS})", words)) or transfers.speaks_of_a_transfer(text)
    if game.takes_any_text() and _is_like_a_payment(replay, words, bool(named), has_verb=has_verb):
        return "perhaps"
    if (
        _takes_from_a_player(replay, words)
        and (named or game.carried())
        and _reads_as_a_move(replay, seat, text)
    ):
        return "perhaps"
    is_for_the_season = any(name not in game.carried() for name in named)
    if not has_verb and not (is_for_the_season and replay.roster.mentions.pattern.search(words)):
        return None
    for holdings in (named, list(game.tradable())):
        with suppress(Refusal):
            if holdings and read_terms(text, replay.roster.mentions, holdings, amid_chat=False):
                return "perhaps" if _reads_as_a_move(replay, seat, text) else "surely"
    if is_for_the_season and not game.takes_any_text():
        return "perhaps"
    is_like_terms = re.match(rf"(?:\W*{_ANY_WORDS}){{0,3}}?\W*\b(?:{_VERBS})", words)
    names_a_player = replay.roster.mentions.pattern.search(words)
    if game.takes_any_text():  # Everything reads as a move there, so that shows nothing.
        # A member of the season who is not in this match is no player here.
        is_for_someone = names_a_player or (replay.opening.season and AMOUNT.search(words))
        return "perhaps" if is_like_terms and named and is_for_someone else None
    is_doubtful = (
        is_like_terms and (named or names_a_player) and not _reads_as_a_move(replay, seat, text)
    )
    return "perhaps" if is_doubtful else None


def _is_like_a_payment(replay: Replay, words: str, names_holding: bool, *, has_verb: bool) -> bool:
    """Return whether some words name another player, and a deal or something to be paid."""
    subject = intentions.subject_of(words)
    has_sum = bool(re.search(r"\d", words))
    is_a_stake = intentions.subject_of(re.split(r"\d", words)[0]) == "move"  # "Bid 2 gold on Ada".
    is_paid = (has_verb and (has_sum or names_holding)) or (
        names_holding and has_sum and not is_a_stake
    )
    return bool(replay.roster.mentions.pattern.search(words)) and (is_paid or subject == "deal")


def _takes_from_a_player(replay: Replay, words: str) -> bool:
    """Return whether some words are like "I'll take 5m from Boris", which reads as a bid on him."""
    names = replay.roster.mentions.pattern.finditer(words)
    return any(re.search(r"\d\w*(?: \w+)? from @?$", words[: name.start()]) for name in names)


def _accounts(replay: Replay) -> list[str]:
    """Return the accounts that a message may name.

    Before format 3, a match knew only the accounts that it borrowed.
    """
    opening = replay.opening
    return list(
        dict.fromkeys([*opening.accounts, *(opening.borrowed or ()), *replay.game.tradable()])
    )


def _reads_as_a_move(replay: Replay, seat: Seat, text: str) -> bool:
    with suppress(Refusal):
        return read_move(replay, seat, text) is not None
    return False
