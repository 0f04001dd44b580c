"""Knowing when a move is one that recovery lost, sent again."""

from datetime import datetime

from dealer.engine.history import History
from dealer.intake.names import Seat
from dealer.schemas.entries import PLAY, Lost, Resolved


def gap_for(history: History, seat: Seat, sent: datetime | None) -> Lost | None:
    """The lost move that this one repeats: play has stopped at it, or the time given is its own."""
    replay = history.replay
    places = [entry for entry in history.entries if isinstance(entry, Lost)]
    places = [
        place
        for place in places
        if place.seq not in replay.step_of and place.seq not in history.voided
    ]
    for place in places:
        if place.waiting or place.player not in (None, seat, replay.roster.name(seat)):
            continue
        later = [step.entry for step in replay.steps if step.entry.seq > place.seq]
        if not replay.game.simultaneous:
            holds_up = any(other.waiting for other in places if other.seq > place.seq)
            if holds_up and not any(isinstance(entry, PLAY) for entry in later):
                return place
        elif closed := next((entry for entry in later if isinstance(entry, Resolved)), None):
            if sent and _round_opened(history, place) <= sent <= closed.at:
                return place
    return None


def _round_opened(history: History, place: Lost) -> datetime:
    earlier = [step.entry for step in history.replay.steps if step.entry.seq < place.seq]
    resolves = [entry.at for entry in earlier if isinstance(entry, Resolved)]
    return resolves[-1] if resolves else min(entry.at for entry in [*earlier, place])
