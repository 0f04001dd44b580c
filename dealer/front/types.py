"""The values that `Dealer` hands to a front end."""

from dealer.audit.seat_view import SeatView
from dealer.catalogue.setting_forms import Setting
from dealer.front.door import Outcome
from dealer.front.overseeing import Sitter
from dealer.front.relaying import Seating
from dealer.front.situation import Situation
from dealer.intake.times import DateOrder
from dealer.intake.upload import Upload
from dealer.messages.compose import Message

__all__ = [
    "DateOrder",
    "Message",
    "Outcome",
    "SeatView",
    "Seating",
    "Setting",
    "Sitter",
    "Situation",
    "Upload",
]
