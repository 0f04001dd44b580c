"""A hand of lettered cards, and what may be played from it."""

from collections.abc import Mapping
from functools import lru_cache

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.moves import Play, list_hand
from dealer.games.modern_art.settings import KINDS, Card
from dealer.kit import Ask, Offer, Refusal

Hand = Mapping[str, Card]


def is_pair(double: Card, partner: Card) -> bool:
    """Return whether a double may be played with this other card."""
    return double.artist == partner.artist and double.is_double and not partner.is_double


def partners(hand: Hand, double: Card) -> list[str]:
    """Return the letters of the cards that may go with a double."""
    return [letter for letter, card in hand.items() if is_pair(double, card)]


def legal_plays(hand: Hand, *, lone_double: bool) -> list[Play]:
    """Return every play that the hand allows, in the order dealt. The first is the default."""
    plays = []
    for letter, card in hand.items():
        is_double = card.is_double
        if lone_double or not is_double:
            plays.append(Play((letter,)))
        if is_double:
            plays += [Play((letter, partner)) for partner in partners(hand, card)]
    return plays


def can_play(hand: Hand, *, lone_double: bool) -> bool:
    """Return whether the hand allows any play.

    Pairs need no look, since any card that could go with a double can also go alone.
    """
    return any(lone_double or not card.is_double for card in hand.values())


def only_play(hand: Hand, plays: list[Play]) -> Play | None:
    """Return the first play if all of them put up the same cards, or else None."""
    different = {tuple(cards_of(hand, play)) for play in plays}
    return plays[0] if len(different) == 1 else None


def hand_fact(hand: Hand) -> say.Hand:
    """Return the fact that tells a player their hand."""
    rows = tuple(map(_row_for, hand, hand.values()))
    return say.Hand(len(hand), rows, tuple(map(_name_of, hand.values())))


# A hand is told again after every play, with nearly the same cards.
_name_of = lru_cache(maxsize=1024)(Card.__str__)


@lru_cache(maxsize=4096)
def _row_for(letter: str, card: Card) -> say.HeldCard:
    return say.HeldCard(letter, card.artist, KINDS[card.kind])


def offer_plays(hand: Hand, plays: list[Play]) -> list[Offer]:
    """Return one offer with a choice of the plays, or no offer if there are none."""
    choices = {_label(hand, play): play.play for play in plays}
    return [Offer("play", (Ask.choice("play", choices),))] if choices else []


def _label(hand: Hand, play: Play) -> str:
    cards = " and ".join(str(hand[letter]) for letter in play.play)
    return f"{','.join(play.play)} ({cards})"


def cards_of(hand: Hand, play: Play) -> list[Card]:
    """Return the cards that a play names. Refuse a letter that is not held."""
    for letter in play.play:
        if letter not in hand:
            raise Refusal(f"You hold no card {letter}. {list_hand(hand)}")
    return [hand[letter] for letter in play.play]


def admit_play(hand: Hand, play: Play, *, lone_double: bool) -> None:
    """Refuse cards that are not held, two that are no pair, or a double that can't go alone."""
    match cards_of(hand, play):
        case [one, other] if not is_pair(one, other) and not is_pair(other, one):
            raise Refusal(
                "Two cards go together only if they are by one artist and exactly one is a double. "
                + list_hand(hand)
            )
        case [card] if card.is_double and not lone_double:
            raise Refusal(
                f"A double can't go alone. Play it with a card by {card.artist} that is not a "
                f"double. {list_hand(hand)}"
            )
