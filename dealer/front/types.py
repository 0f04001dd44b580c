"""The values that `Dealer` hands to a front end."""

from dealer.audit.seat_view import SeatView
from dealer.front.door import Outcome
from dealer.front.relaying import Seating
from dealer.front.situation import Situation
from dealer.intake.times import DateOrder
from dealer.messages.compose import Message

__all__ = ["DateOrder", "Message", "Outcome", "SeatView", "Seating", "Situation"]
