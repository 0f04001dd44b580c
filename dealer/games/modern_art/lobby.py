"""The lobby: who has taken which colour, and whether play may begin."""

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.moves import RESIGN, START, AnyMove, Join
from dealer.games.modern_art.settings import COLOURS
from dealer.kit import Ask, Offer, Prompt, Refusal, Seat


class Lobby:
    def __init__(self, players: range) -> None:
        self.players = players
        self.colours: dict[Seat, str] = {}

    @property
    def free(self) -> tuple[str, ...]:
        return tuple(colour for colour in COLOURS if colour not in self.colours.values())

    @property
    def ready(self) -> bool:
        return len(self.colours) in self.players

    def offers_to(self, seat: Seat) -> list[Offer]:
        if seat not in self.colours:
            return [Offer("join game as", (Ask.choice("join", self.free),))] if self.free else []
        if self.ready:
            return [Offer.of(START), Offer.of(RESIGN)]
        return [Offer.of(RESIGN)]

    def admit(self, seat: Seat, move: AnyMove) -> None:
        if seat not in self.colours:
            self._admit_newcomer(seat, move)
        elif move == START:
            self.refuse_unless_ready()
        elif move != RESIGN:
            raise Refusal(
                "You have your seat, but the game has not begun. "
                'Send "start new game" when all are in.'
            )

    def _admit_newcomer(self, seat: Seat, move: AnyMove) -> None:
        free = self.free
        if not free:
            raise Refusal(f"The table is full, and {seat} has no seat.")
        if not isinstance(move, Join):
            raise Refusal(f'{seat} has no seat yet. Send "join game as {free[0]}" first.')
        if move.join not in (None, *free):
            raise Refusal(f"{move.join} is taken. Free: {', '.join(free)}.")

    def refuse_unless_ready(self) -> None:
        if not self.ready:
            raise Refusal(
                f"The game needs {self.players[0]} players and has {len(self.colours)}. "
                "Wait for more to join."
            )

    def join(self, seat: Seat, colour: str | None) -> None:
        self.colours[seat] = colour or self.free[0]

    def leave(self, seat: Seat) -> None:
        del self.colours[seat]

    def prompt(self) -> Prompt:
        return say.LobbyOpen(self.free, self.ready)
