"""Tell whether a message is about a transfer. `transfer_grammar` reads its terms."""

import re
from contextlib import suppress

from dealer.errors import Refusal, excerpt
from dealer.parsing.amounts import Amount, NotANumber, parse_amount
from dealer.parsing.text import fold
from dealer.reader.common_requests import cancels_terms
from dealer.reader.markup import own_words
from dealer.reader.transfer_grammar import singular

_GIVE = "give|send|pay|transfer|swap|trade|offer"
_TAKE = "accept|take|receive|get"
_OPENING = (
    r"(?:(?:hi|hello|hey|dealer|please|pls|ok|okay|yes)\b\W+){0,5}"
    r"(?:i(?:'ll| will| want to|'d like to| would like to| agree to)? )?"
)
_CLOSING = r"(?:\W{1,4}(?:please|pls|thanks|thank you|thx|ty|cheers)){0,3}[ .!]{0,9}"


def cancels_an_offer(text: str) -> bool:
    """Return whether a text says only something like "cancel my offer", and perhaps why."""
    pattern = r"(?:cancel|withdraw) (?:my|the|that) (?:offer|transfer|trade|swap|deal)s?"
    return bool(re.fullmatch(f"{_OPENING}{pattern}{_CLOSING}", _plain(text))) or cancels_terms(text)


def names_holding(text: str, holding: str) -> bool:
    """Return whether a text has a holding's name, in the singular or the plural."""
    return bool(re.search(rf"(?<![^\W\d]){re.escape(singular(holding))}s?\b", fold(text)))


def speaks_of_a_transfer(text: str) -> bool:
    """Return whether a text opens with a verb of giving or taking, as a move may too."""
    return bool(re.match(rf"{_OPENING}(?:{_GIVE}|{_TAKE})\b", _plain(text)))


def is_surely_a_transfer(text: str) -> bool:
    """Return whether a text opens with "transfer", "swap" or "accept"."""
    return bool(re.match(rf"{_OPENING}(?:transfer|swap|accept)\b", _plain(text)))


def read_sum(text: str) -> Amount:
    """Return an amount to transfer, or refuse a text that is not a number above 0."""
    with suppress(NotANumber):
        if (amount := parse_amount(text)).value > 0:
            return amount
    raise Refusal(f'"{excerpt(text)}" is not an amount to transfer. Give a number above 0.')


def _plain(text: str) -> str:
    return fold(" ".join(own_words(text).split()))
