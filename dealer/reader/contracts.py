"""Read a contract that a player sends: "Contract with Boris: neither of us bids on the other"."""

import re
from itertools import islice
from typing import NamedTuple

from dealer.errors import Refusal, excerpt
from dealer.parsing.names import Names, Seat
from dealer.reader.markup import TAG
from dealer.reader.questions import (
    asks_a_question,
    is_courtesy,
    is_worded_as_a_question,
    sentences_of,
)
from dealer.reader.transfers import speaks_of_a_transfer

_GREETING = r"(?:(?:hi|hello|hey)\b[\w ]{0,20}[,.!]\W*)?(?:(?:hi|hey|dealer|please|ok)\b\W+){0,4}"
_HEADING = (
    rf"(?is)\W*{_GREETING}(?:(?:i|we) )?(?:(?:sign|signing|confirm|here is|here's) )?"
    r"(?:(?:a|the|this|my|our|new) ){0,2}contract\b(?P<signers>[^:\n]{0,300}?)"
    r"(?::|\n| [-–—] )[*_ ]*(?P<terms>.*)"
)
_CANCELLATION = rf"(?i)\W*{_GREETING}(?:i )?(?:cancel|withdraw) (?:my|our|the|that) contract\W*"
_AFTERTHOUGHT = (
    r"\W*(?:and\b\W*)?(?:oh|btw|p\.?s|actually|wait|never ?mind|nvm|forget|scratch|cancel|edit"
    r"|also\W+(?:i|my|can|please|give|send|pay|accept|transfer))\b"
)
_OF_THE_PARTIES = r"(?i)\b(?:we|us|our|either|neither|both|each|must|shall|will|if)\b|^\W*\d"
_THANKS = r"(?i)(?:thanks|thank you|thx|cheers)\b[^\d.,\n]{0,40}\W*"
_MOST_CUTS = 20
_EXAMPLE = 'Write "Contract with NAME: TEXT", and have each signer send the same text.'


class Contract(NamedTuple):
    """A contract as one signer sends it. `signers` has the sender first."""

    signers: tuple[Seat, ...]
    terms: str
    asks: bool = False  # A question came after it.


def is_about_a_contract(text: str) -> bool:
    """Return whether a text is headed as a contract, or takes one back."""
    return bool(_heading(text) or re.fullmatch(_CANCELLATION, text))


def read_contract(text: str, sender: Seat, players: Names[Seat]) -> Contract:
    """Return the contract in a text that `is_about_a_contract`. A cancellation has no signers."""
    found = _heading(text)
    if found is None:
        return Contract((), "")
    listed = re.sub(r"(?i)^\W*(?:with|between|for)\b", "", found["signers"])
    names = (each.strip(" *_.@()") for each in re.split(r"(?i),|&|\band\b|\+", listed))
    seats = [
        sender if name.lower() in ("me", "i", "myself") else _signer(name, players)
        for name in names
        if name
    ]
    signers = tuple(dict.fromkeys([sender, *seats]))
    if len(signers) < 2 or not found["terms"].strip():
        missing = "who else signs it" if len(signers) < 2 else "its text"
        raise Refusal(f"That contract lacks {missing}. {_EXAMPLE}")
    return Contract(signers, *_without_asides(found["terms"].strip()))


def has_a_contract_further_on(text: str) -> bool:
    """Return whether a contract starts in mid-message."""
    return not _heading(text) and bool(ways_to_cut_out(text))


def ways_to_cut_out(text: str) -> list[tuple[str, str]]:
    """Return each pair of the other words and the contract that a message may be cut into.

    A contract that starts in mid-message runs to the end. One at its head may end anywhere.
    """
    if _heading(text):
        ends = (found.end() for found in re.finditer(r"[.!?]\s+|\n", text))
        cuts = ((text[end:], text[:end].strip()) for end in islice(ends, _MOST_CUTS))
        return [cut for cut in cuts if (found := _heading(cut[1])) and found["terms"].strip()]
    found = re.search(r"(?i)(?:\n|[.!] )\W*(?:(?:and|also)\W+)?(contract (?:with|between)\b)", text)
    if found is None or not _heading(text[found.start(1) :]):
        return []
    return [(text[: found.start()], text[found.start(1) :])]


def afterthoughts_in(text: str) -> list[str]:
    """Return the sentences after a contract's first, any of which may be no part of it."""
    return [re.sub(r"^(?:(?:and|also|btw|p\.?s)\b\W*)+", "", s) for s in sentences_of(text)[1:]]


def may_have_more_in_it(terms: str) -> bool:
    """Return whether a contract's text goes on with what may be no part of it.

    That is an afterthought, a request, terms for a transfer, or a paragraph about nobody's duties.
    """
    later = [each.replace("?", ".") for each in sentences_of(terms)[1:]]  # As in "No lies, ok?"
    paragraphs = re.split(r"\n\s*\n", terms)[1:]
    return any(
        re.match(_AFTERTHOUGHT, each) or asks_a_question(each) or speaks_of_a_transfer(each)
        for each in later
    ) or any(not re.search(_OF_THE_PARTIES, each) for each in paragraphs)


def _without_asides(text: str) -> tuple[str, bool]:
    """Return a contract's text without the thanks or question after it, and whether one asks."""
    asks = False
    while last := re.fullmatch(r"(?s)(.*\S[.!?\n])\s+(\S.*)", text.replace("\n", "\n ")):
        is_a_question = last[2].endswith("?") and is_worded_as_a_question(last[2])
        if not (is_a_question or is_courtesy(last[2].lower()) or re.fullmatch(_THANKS, last[2])):
            break
        asks |= is_a_question
        text = last[1].replace("\n ", "\n").strip()
    return text, asks


def _heading(text: str) -> re.Match[str] | None:
    return (
        re.match(_HEADING, re.sub(f"(?i){TAG}", "", text)) if "contract" in text.lower() else None
    )


def _signer(name: str, players: Names[Seat]) -> Seat:
    seat = players.get(name)
    if seat is None:
        raise Refusal(f'"{excerpt(name)}" is not a player, so can\'t sign. {_EXAMPLE}')
    return seat
