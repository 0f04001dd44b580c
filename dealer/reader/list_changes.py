"""Tell a message that may change part of an earlier list from one that is a whole new list."""

import re

from dealer.errors import Refusal
from dealer.parsing.text import fold
from dealer.reader.clauses import clauses_of
from dealer.reader.phrasebook import Phrasebook
from dealer.reader.tokens import tokenize
from dealer.reader.vocabulary import Role

_ANEW = (
    r"\b(?:instead|rather|new|final|only|just|actually|replac\w+|revised|updated|corrected"
    r"|switch\w*|my mind|scratch|ignore|forget)\b"
)
_OF_THE_REST = r"\b(?:others?|rest|unchanged|keep\w*|stays?|stands?)\b"
_POSTSCRIPT = r"^\W*(?:p\.? ?p?s|btw|(?:throw|toss|chuck) in)\b"
_ANY_WORDS = Phrasebook()


def may_leave_the_rest(text: str, plain: str) -> bool:
    """Return whether a text with the move `plain` may mean to keep the rest of an earlier list.

    It may if it speaks of the rest. One bid alone may too, if it comes with words that are no
    courtesy, and that don't say that it replaces the list.
    """
    words = fold(text)
    if re.search(_OF_THE_REST, words):
        return True
    if re.search(_ANEW, words) or len(re.findall(r"\d[\d,.]*", words)) > 1:
        return False
    own = set(re.findall(r"\w+", fold(plain)))
    try:
        clauses = clauses_of(tokenize(text, _ANY_WORDS, None))
    except Refusal:
        return False
    asides = (each for each in clauses if not (each.question or own.intersection(each.said)))
    return bool(re.search(_POSTSCRIPT, words)) or any(
        each.having(Role.TALK, Role.UNKNOWN, Role.REFERENCE) and not each.having(Role.WISH)
        for each in asides
    )
