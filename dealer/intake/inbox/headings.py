"""What a column's heading says about it. The patterns match headings as `plain` gives them."""

import re

from dealer.intake.text import fold

TIME = re.compile(
    r"\b(?:time|date|when|sent|received|submitted|created|at\b|datum|fecha|hora|heure)|zeit"
)
PLAYER = re.compile(
    r"player|name|sender|from|author|user|who|handle|nick|bidder|spieler|jugador|joueur"
)
MESSAGE = re.compile(
    r"message|text|content|body|bid(?!der)|bet|move|list|submission|answer|response|vote|order"
    r"|target|choice|\b(?:pm|msg|pick|action|amount|price|offer|how much)\b"
)
CHOICE = re.compile(r"target|choice|\b(?:pick|action|move|bid (?:on|for))\b")
AMOUNT = re.compile(r"\b(?:amount|price|offer|how much|bid(?! on| for)|bet)\b")
ACTION = re.compile("action|move")  # Such as "pass", which needs no amount.
ROUND = re.compile("round(?: number| no\\.?)?")
ATTACHMENT = re.compile(r"attachment|upload|screenshot|^files?$")
ID = re.compile(r"\b(?:author|user|message)?id\b")
ACCOUNT = re.compile("author ?id")
ASIDE = re.compile(
    rf"{ID.pattern}|\be ?mail\b|^(?:reactions?|subject|to|cc|bcc|recipients?|channel)$"
    r"|^(?:#|no\.?|row|nick ?name|user ?name|display name)$"
)

# These win where several headings fit. "Bid" does not, since "Backup bid" may stand beside it.
PLAINEST_TIME = re.compile("timestamp|time|date|sent")
PLAINEST_PLAYER = re.compile("player|sender|from|author|your name")
PLAINEST_MESSAGE = re.compile("message|text|content|body")

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_RANKS = {word: rank for rank, word in enumerate(_ORDINALS.split(), 1)} | {"backup": 2}


def plain(heading: str) -> str:
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z0-9])|[_-]", " ", heading[:300]))


def rank(name: str) -> int | None:
    """2 for "second choice", "2nd choice", "choice 2" or "backup"."""
    for word in re.findall(r"\w+", name):
        if word in _RANKS:
            return _RANKS[word]
    found = re.search(r"\b(\d\d?)(?:st|nd|rd|th)\b|(?<![\d,])\b(\d\d?)$", name)
    return int(found[1] or found[2]) if found else None
