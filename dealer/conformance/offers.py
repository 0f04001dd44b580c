"""Playing a game by its offers alone, as someone with only buttons and forms would."""

from fractions import Fraction
from random import Random
from typing import Any

from dealer.conformance.playthrough import START, Broken, Playthrough
from dealer.engine.entering import enter
from dealer.engine.offers import offer_as_json
from dealer.errors import Refusal
from dealer.schemas.entries import Entry, Json, Resolved, Submitted

_MOST_MOVES = 400
_MOST_AMOUNTS = 3


def check_offers(play: Playthrough) -> None:
    """Whoever is awaited has an offer, and any answer within its bounds is accepted."""
    history = play.history
    game = history.replay.game
    rng = Random(play.seed)
    makes_offers = False
    for _ in range(_MOST_MOVES):
        if game.over:
            return
        offers = {seat: game.offers_to(seat) for seat in game.seats}
        makes_offers = makes_offers or any(offers.values())
        movers = [seat for seat in game.to_move() if offers[seat]]
        if makes_offers and not game.simultaneous and movers != game.to_move():
            raise Broken(f"in round {game.round}, a player is awaited but is offered nothing.")
        if rng.random() < 0.1:
            movers = [seat for seat in game.seats if offers[seat]]
        entry: Entry = Resolved(at=START, force=True)
        move: Json = {}
        if movers:
            seat = rng.choice(movers)
            # Games list their main moves first, and ways to give up last.
            weights = [0.2**place for place in range(len(offers[seat]))]
            (offer,) = rng.choices(offers[seat], weights)
            move = filled_in(offer_as_json(offer), rng)
            entry = Submitted(at=START, player=str(seat), text="", move=move)
        try:
            enter(history, entry)
        except Refusal as refusal:
            raise Broken(f"the move {move} was offered, but is refused: {refusal}") from None


def filled_in(offer: Json, rng: Random) -> Json:
    return {**offer["move"], **_answers(offer["asks"], rng)}


def _answers(asks: list[Json], rng: Random) -> Json:
    return {ask["field"]: _answer(ask, rng) for ask in asks}


def _answer(ask: Json, rng: Random) -> Any:
    values = [choice["value"] for choice in ask.get("choices", ())]
    if ask["kind"] == "choice":
        return rng.choice(values)
    if ask["kind"] == "text":
        return f"answer {rng.randrange(100)}"[: ask.get("most")]
    if ask["kind"] == "amounts":
        some = rng.sample(values, rng.randint(0, min(len(values), _MOST_AMOUNTS)))
        return {str(value): _number(ask, rng) for value in some}
    number = _number(ask, rng)
    if ask["kind"] == "number":
        return number
    if ask["kind"] == "rows":
        return [_answers(ask["each"], rng) for _ in range(number)]
    picked = rng.sample(values, number)
    while "total" in ask and sum(picked) > ask["total"]:
        picked.remove(max(picked))
    return picked if len(picked) >= ask["least"] else sorted(values)[: ask["least"]]


def _number(ask: Json, rng: Random) -> Any:
    """Counted in exact steps, since three floats of 0.1 don't make 0.3."""
    least = _exact(ask["least"])
    step = _exact(ask.get("step", 1))
    last = (_exact(ask["most"]) - least) // step
    number = least + step * rng.choice([0, 0, rng.randrange(last + 1), last])
    return int(number) if number.denominator == 1 else float(number)


def _exact(number: float) -> Fraction:
    return Fraction(str(number)) if isinstance(number, float) else Fraction(number)
