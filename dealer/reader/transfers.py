"""Read the terms of a transfer: "give Boris 2 garnets", "accept 2 garnets from Ada"."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Literal

from dealer.errors import Refusal, excerpt
from dealer.parsing.amounts import Amount, NotANumber, parse_amount
from dealer.parsing.names import Names, Seat
from dealer.parsing.text import fold
from dealer.reader.common_requests import cancels_terms
from dealer.reader.markup import own_words
from dealer.reader.transfer_grammar import Side, singular, terms_in

_GIVE = "give|send|pay|transfer|swap|trade|offer"
_TAKE = "accept|take|receive|get"
_OPENING = (
    r"(?:(?:hi|hello|hey|dealer|please|pls|ok|okay|yes)\b\W+){0,5}"
    r"(?:i(?:'ll| will| want to|'d like to| would like to| agree to)? )?"
)
_CLOSING = r"(?:\W{1,4}(?:please|pls|thanks|thank you|thx|ty|cheers)){0,3}[ .!]{0,9}"
_SECOND_THOUGHTS = (
    r"cancel\w*|withdr\w+|retract\w*|never ?mind|nvm|scratch|forget|ignore|wait|stop|hold|off"
    r"|instead|actually|make (?:that|it)|chang\w+|back|no|not|don.?t"
)
_CALLING_OFF = (
    r"cancel\w*|withdr\w+|retract\w*|rescind\w*|revok\w+|never ?mind|nvm|scratch|scrap|forget"
    r"|ignore|disregard|undo|void|off|back out|tak\w+ (?:\w+ ){0,3}back|changed my mind"
)
_CORRECTING = (
    r"meant|i mean|correct(?:ion)?|typo|oops|whoops|rather|instead|actually|edit"
    r"|make (?:that|it)|chang\w+"
)
_OTHER_REGRETS = (
    r"late|lateness|delay\w*|slow|missed|last.minute|deadline|question|ask\w*|bother\w*"
)
_NAMED = r"[.!]\s+[^\W\d]+ \S*\d"  # A new sentence with a name and a sum, as "Sorry! Ada 8m" has.
_WORDS_OF_A_CORRECTION = 10  # A longer message that only says sorry is sorry for something else.
_AGREEING = r"accept\w*|agree\w*|deal|(?<!n.t )(?<!nt )take (?:the|it|that|them)(?! back| \w+ back)"
_JOINING = rf"{_AGREEING}|sign\w*|yes to|(?:i.?m|count me) in"
_DEAL = "offers?|transfers?|trades?|swaps?|deals?|terms|payments?|gifts?|loans?|contracts?"
_MOVE = "bids?|votes?|moves?|bets?|lists?|orders?|picks?|actions?"


def is_cancellation(text: str) -> bool:
    """Return whether a text says only something like "cancel my offer", and perhaps why."""
    pattern = r"(?:cancel|withdraw) (?:my|the|that) (?:offer|transfer|trade|swap|deal)s?"
    return bool(re.fullmatch(f"{_OPENING}{pattern}{_CLOSING}", _plain(text))) or cancels_terms(text)


def may_take_back(text: str) -> bool:
    """Return whether a text has words with which people call off or change what they said."""
    return _has(f"{_SECOND_THOUGHTS}|{_CALLING_OFF}", text) or corrects_something(text)


def goes_back(text: str) -> bool:
    """Return whether a text plainly calls off or changes something, and does not only apologise."""
    is_only_sorry = (
        not _has(_CORRECTING, text) and "*" not in text and bool(re.search(_NAMED, text))
    )
    return calls_something_off(text) or (corrects_something(text) and not is_only_sorry)


def corrects_something(text: str) -> bool:
    """Return whether a text mends what came before it, as "sorry, I meant 5" and "*5" do."""
    is_starred = text.count("*") == 1 and not text.startswith("* ")
    is_brief = len(text.split()) <= _WORDS_OF_A_CORRECTION
    regrets_its_words = _has("sorry", text) and is_brief and not _has(_OTHER_REGRETS, text)
    return _has(_CORRECTING, text) or is_starred or regrets_its_words


def disowns_a_message(text: str) -> bool:
    """Return whether a text goes back on something, and speaks of a message or a move."""
    return goes_back(text) and _has(f"pms?|dms?|messages?|that was|{_MOVE}", text)


def agrees_to_something(text: str) -> bool:
    """Return whether a text has words with which people take up an offer."""
    return _has(_AGREEING, text)


def is_bare_assent(text: str) -> bool:
    """Return whether a text says yes to something, with no number and no word for a move."""
    says_yes = _has(rf"{_JOINING}|confirm\w*|yes|yep|yeah|(?<!not )(?:sure|ok|okay)", text)
    return says_yes and not re.search(r"\d", text) and subject_of(text) != "move"


def answers_a_deal(text: str) -> bool:
    """Return whether a text plainly takes up an offer or a contract, whatever else it says."""
    return _has(_JOINING, text)


def calls_something_off(text: str) -> bool:
    """Return whether a text has a plain word for cancelling, which "wait" and "no" are not."""
    return _has(_CALLING_OFF, text)


def subject_of(text: str) -> Literal["deal", "move"] | None:
    """Return whether a text names a deal between players, or else names a move, or neither."""
    return "deal" if _has(_DEAL, text) else "move" if _has(_MOVE, text) else None


def names_a_move(text: str) -> bool:
    """Return whether a text has words such as "my list", whatever else it names."""
    return _has(f"my (?:{_MOVE})", text)


def names_holding(text: str, holding: str) -> bool:
    """Return whether a text has a holding's name, in the singular or the plural."""
    return bool(re.search(rf"(?<![^\W\d]){re.escape(singular(holding))}s?\b", fold(text)))


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", fold(text)))


def speaks_of_a_transfer(text: str) -> bool:
    """Return whether a text opens with a verb of giving or taking, as a move may too."""
    return bool(re.match(rf"{_OPENING}(?:{_GIVE}|{_TAKE})\b", _plain(text)))


def is_surely_a_transfer(text: str) -> bool:
    """Return whether a text opens with "transfer", "swap" or "accept"."""
    return bool(re.match(rf"{_OPENING}(?:transfer|swap|accept)\b", _plain(text)))


def read_terms(
    text: str,
    players: Names[Seat],
    holdings: Collection[str],
    *,
    amid_chat: bool = True,
    units: Mapping[str, int] | None = None,
) -> list[Side]:
    """Return the payments that a text proposes or accepts, all with one other player.

    Chat or a question may stand beside them, but nothing that could be a condition. Where other
    words may be a move, `amid_chat=False` allows only greetings and thanks. Given what each
    holding is counted in, a sum such as `5m` needs no holding's name if just one has that unit.
    """
    return terms_in(text, players, holdings, units or {}, amid_chat=amid_chat)


def read_sum(text: str) -> Amount:
    """Return an amount to transfer, or refuse a text that is not a number above 0."""
    with suppress(NotANumber):
        if (amount := parse_amount(text)).value > 0:
            return amount
    raise Refusal(f'"{excerpt(text)}" is not an amount to transfer. Give a number above 0.')


def _plain(text: str) -> str:
    return fold(" ".join(own_words(text).split()))
