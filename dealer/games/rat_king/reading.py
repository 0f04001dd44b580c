"""Reading what a guest sends. Only announced items are ever matched or suggested."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from dealer.games.rat_king.bill_reading import BILL_TERMS, number_of, read_bills, spaced
from dealer.games.rat_king.moves import AnyMove, BuyPeeks, Choose, Peek, Use
from dealer.kit import (
    PASSES,
    Names,
    Phrasebook,
    Refusal,
    Seat,
    Token,
    Unsure,
    own_words,
    read_phrases,
)

_USE = "us(?:e|ing)|activat(?:e|ing)"
_CHOOSE = "choose|pick|nominate|eliminate|elimination|candidate|ec"
_TURNS = Phrasebook(
    terms={"use": _USE, "choose": _CHOOSE, **BILL_TERMS},
    answers={"pass": "nope|nah|out"},
    idle=r"(?:lot|item) #?\d+|item|lot|against|(?<=[a-z])\x27s|worth|single|(?<=and )another",
    passing=True,
    marks="=(:",
)
_PEEKS = Phrasebook(
    terms={
        "peek": "pee?ks?|peaks?|peeking|(?:a )?look(?= at)",
        "round": "round",
        "item": "item|lot|auction",
        "buy": "buy(?:ing)?|purchase|(?:spend|trade|pay|use|exchange)(?= [a-z0-9]+ garnet)",
        "garnet": "garnets?",
    },
    idle="up for auction|us(?:e|ing)|another|extra|more|additional|get|see",
    ordinals=True,
)


def read_move(
    text: str, players: Names[Seat], announced: Sequence[str], on_the_block: str | None = None
) -> AnyMove:
    bare = text.strip()
    if (player := players.exactly(bare)) and bare.lower() not in PASSES and not bare.isdigit():
        return Choose(player)
    words = own_words(text)
    if re.search(r"\b(?:pee?k|peak)(?:s|ing)?\b", words) and not _names_a_peek(words, announced):
        return read_phrases(_spelt_out(text), _PEEKS, _peek_in)
    # A player called Pass or Five must not get in the way of a bid.
    is_aimed = re.search(rf"\b(?:{_USE}|{_CHOOSE})\b", words)
    names = _names(players if is_aimed else Names([]), announced)
    try:
        return read_phrases(spaced(text), _TURNS, partial(_move_in, on_the_block), names)
    except Unsure:
        raise
    except Refusal:
        _refuse_if_no_such_item(text, names)
        raise


def _refuse_if_no_such_item(text: str, names: Names[str]) -> None:
    used = re.fullmatch(rf"(?i)(?:{_USE}) ([a-z][\w' -]{{2,60}})", text.strip())
    if used and not any(map(names.get, used[1].split())):
        raise Refusal(f'"{used[1]}" is not a player or item that I know. {names.suggest(used[1])}')


def _spelt_out(text: str) -> str:
    text = re.sub(r"(?i)(?<![a-z])(?:round|rd|r) ?#?(?=\d)", " round ", text)
    return re.sub(r"(?i)(?<![a-z])(?:item|lot|i) ?#?(?=\d)", " item ", text)


def _names_a_peek(words: str, announced: Sequence[str]) -> bool:
    return any("peek" in name.lower() and name.lower() in words for name in announced)


def _names(players: Names[Seat], announced: Sequence[str]) -> Names[str]:
    """One word of an item's name is enough, if no other announced item has it."""
    owners = [
        (word, name) for name in announced for word in set(name.lower().split()) if len(word) > 2
    ]
    repeats = Counter(word for word, _ in owners) + Counter(["the", "and", "for", "one", "two"])
    short = {word: name for word, name in owners if repeats[word] == 1 and not players.get(word)}
    whole = {name: name for name in announced}
    spellings = {**whole, **players.spellings, **short, **whole}
    return Names[str](spellings, "player or item", players.shown)


def _move_in(on_the_block: str | None, tokens: list[Token]) -> AnyMove:
    named = [token.value for token in tokens if token.kind == "name"]
    seats = [name for name in named if isinstance(name, Seat)]
    items = [name for name in named if not isinstance(name, Seat)]
    unnamed = [token for token in tokens if token.kind != "name"]
    verbs = [token for token in unnamed if token.value in ("use", "choose")]
    rest = [token for token in unnamed if token.value not in ("use", "choose")]
    if any(token.kind != "break" for token in rest):
        if seats or set(items) - {on_the_block}:
            raise Refusal(f"That names {named[0]}, which a bid on this lot does not need.")
        if items and verbs:
            raise Refusal("That is more than one move. Send one at a time.")
        return read_bills(rest)
    if any(verb.value == "use" for verb in verbs):
        if len(seats) > 1 or not 1 <= len(items) <= 2:
            raise Refusal('Send "use ITEM", "use ITEM on PLAYER" or "use ITEM on OTHER ITEM".')
        return Use(items[0], seats[0] if seats else None, items[1] if items[1:] else None)
    if not verbs:
        return read_bills([])
    if items or len(seats) != 1:
        raise Refusal('Name exactly one player, like "choose NAME".')
    return Choose(seats[0])


def _peek_in(tokens: list[Token]) -> Peek | BuyPeeks:
    numbers = [
        token.value if token.kind == "ordinal" else number_of(token)
        for token in tokens
        if token.kind != "word"
    ]
    words = {token.value for token in tokens if token.kind == "word"}
    if words & {"buy", "garnet"} and not words & {"round", "item"} and len(set(numbers)) <= 1:
        purchase = BuyPeeks(numbers[0] if numbers else 1)
        if "buy" not in words or any(token.kind == "ordinal" for token in tokens):
            raise Unsure("That may or may not ask to buy a Peek.", str(purchase))
        return purchase
    letters = {"round": "R", "item": "I", "peek": ""}
    shape = "".join(
        letters.get(token.value, "?") if token.kind == "word" else "n" for token in tokens
    )
    if re.fullmatch("(Rn|nR)(In|nI)", shape):
        return Peek(*numbers)
    if re.fullmatch("(In|nI)(Rn|nR)", shape):
        return Peek(*reversed(numbers))
    if shape in ("nn", "Rnn"):
        raise Unsure("That does not say which number is the item.", str(Peek(*numbers)))
    raise Refusal('Send "peek round 7 item 3" with your own numbers, or "buy peek". One at a time.')
