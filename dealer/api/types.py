"""The types of the values that `Dealer` takes and returns, for doors to import."""

from dealer.api.bot_support import Seating
from dealer.api.message_templates import Template
from dealer.api.overview import SeatStatus, Situation
from dealer.api.review import Waiting
from dealer.api.session import Outcome
from dealer.catalogue.game_settings import Setting
from dealer.messages.compose import Message
from dealer.parsing.text import Upload
from dealer.parsing.times import DateOrder
from dealer.reports.seat_view import SeatView

__all__ = [
    "DateOrder",
    "Message",
    "Outcome",
    "SeatStatus",
    "SeatView",
    "Seating",
    "Setting",
    "Situation",
    "Template",
    "Upload",
    "Waiting",
]
