"""Which cards are meant by `c,d`, `Flurf/O`, `the sealed Quillow` or `double Tansy with f`."""

from collections.abc import Mapping
from dataclasses import dataclass

from dealer.games.modern_art.moves import Play, list_hand
from dealer.games.modern_art.settings import KINDS, Card
from dealer.kit import Refusal, Token, Unsure

KIND_TERMS = {
    "O": "open|(?<=\\w)/ ?o",
    "A": "once(?:[ -]?a?round)?|one[ -]offer|(?<=\\w)/ ?a",
    "S": "sealed|hidden|blind|(?<=\\w)/ ?s",
    "F": "fixed(?:[ -]price)?|(?<=\\w)/ ?f",
    "D": "doubl(?:e|ing)|(?<=\\w)/ ?d",
}
# Some letters are also words, as in "a Flurf" and "I play". They are cards only if no noun follows.
_STANDS_ALONE = r"(?! +(?!(?:and|with|please|pls|on|for|up|as|now|then|this|thanks|to)\b)[a-z])"
CARD_TERMS = {
    "play": r"""
        play(?:s|ing)?|sell(?:ing)?|auction(?:ing)?(?: off)?|offer(?:ing)?(?: up)?|add(?:ing)?
        put(?:ting)?(?: up)?|(?:up )?for (?:sale|auction)|(?<=\b\w )up|on the block|next up|up next
    """,
    "letter": rf"""
        [b-hjl-qs-tvwz](?![\x27]|\.[a-z])|[aikruxy]\b(?![\x27]){_STANDS_ALONE}|(?<=card )[a-z]
        (?:(?<=play )|(?<=card )|(?<=,)|(?<=, )|(?<=and ))[a-c][a-z]\b{_STANDS_ALONE}
    """,
    "both": "both|(?:the )?two|pair(?: of)?|together",
}


@dataclass
class _Description:
    position: int
    artist: str | None = None
    kind: str | None = None

    def fits(self, card: Card) -> bool:
        return self.artist in (None, card.artist) and self.kind in (None, card.kind)

    def __str__(self) -> str:
        return f"{self.artist or 'such'} {KINDS[self.kind] if self.kind else 'card'}"


def read_cards(tokens: list[Token], hand: Mapping[str, Card]) -> Play:
    """A description is of a card whose letter is given too, or else of one more card."""
    letters, descriptions = _mentions(tokens, hand)
    words = {token.value for token in tokens if token.kind == "word"}
    lettered = [hand[letter] for letter in set(letters.values()) if letter in hand]
    artists = {each.artist for each in descriptions if each.artist}
    artists |= {card.artist for card in lettered}
    if descriptions and len(artists) > 1:
        raise Refusal(f"That describes cards by different artists. {list_hand(hand)}")
    for description in descriptions:
        description.artist = min(artists, default=None)
        if any(map(description.fits, lettered)):
            continue
        held = [letter for letter, card in hand.items() if description.fits(card)]
        if "both" in words and len(held) == 2 and len(descriptions) == 1:
            return Play(tuple(held))
        letters[description.position] = _first_held(hand, description, list(letters.values()))
    if not letters or ("both" in words and len(letters) != 2):
        raise Refusal('Say which card, as in "play c".')
    play = Play(tuple(letters[position] for position in sorted(letters)))
    if not words or [token.typed for token in tokens] == ["I"]:
        raise Unsure("That may or may not be a card to play.", str(play))
    return play


def _mentions(
    tokens: list[Token], hand: Mapping[str, Card]
) -> tuple[dict[int, str], list[_Description]]:
    letters: dict[int, str] = {}
    descriptions: list[_Description] = []
    for position, token in enumerate(tokens):
        value = token.value
        if token.kind == "word" and value == "letter":
            follows_artist = position and tokens[position - 1].kind == "name" and not token.apart
            if not (follows_artist and _is_kind(token, tokens[position - 1].value, hand)):
                letters[position] = token.typed.lower()
                continue
            value = token.typed.upper()
        elif token.kind == "word" and value not in KINDS:
            continue
        slot = "artist" if token.kind == "name" else "kind"
        if not descriptions or getattr(descriptions[-1], slot):
            descriptions.append(_Description(position))
        setattr(descriptions[-1], slot, value)
    return letters, descriptions


def _is_kind(token: Token, artist: str, hand: Mapping[str, Card]) -> bool:
    """In "Flurf A", is A the kind of auction, or the card's letter?"""
    as_kind = Card(artist, token.typed.upper())
    as_letter = hand.get(token.typed.lower())
    if as_letter is None or as_letter.artist != artist:
        return as_kind.kind in KINDS
    if as_kind in hand.values() and as_kind != as_letter:
        raise Refusal(f'"{artist} {token.typed}" could be either of two cards. {list_hand(hand)}')
    return False


def _first_held(hand: Mapping[str, Card], wanted: _Description, taken: list[str]) -> str:
    fitting = [letter for letter, card in hand.items() if wanted.fits(card) and letter not in taken]
    if not fitting:
        raise Refusal(f"You hold no {wanted}. {list_hand(hand)}")
    if len({hand[letter] for letter in fitting}) > 1:
        what = f"kind of {wanted.artist}" if wanted.artist else str(wanted)
        raise Refusal(f"You hold more than one {what}. {list_hand(hand)}")
    return fitting[0]
