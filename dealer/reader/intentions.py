"""Tell by its words alone whether a message takes something back, corrects it or agrees to it."""

import re
from typing import Literal

from dealer.parsing.text import fold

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


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", fold(text)))
