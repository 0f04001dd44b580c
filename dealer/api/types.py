"""The types of the values that `Dealer` takes and returns, for doors to import."""

from dealer.api.chat_inbox import Answer, ChatMessage
from dealer.api.message_templates import Template
from dealer.api.overview import SeatStatus, Situation
from dealer.api.relay import Board, Relay
from dealer.api.review import Waiting
from dealer.api.seating import Seating
from dealer.api.session import Outcome
from dealer.catalogue.game_settings import Setting, Setup
from dealer.messages.compose import Message
from dealer.parsing.text import Upload
from dealer.parsing.times import DateOrder
from dealer.reports.seat_view import SeatView

__all__ = [
    "Answer",
    "Board",
    "ChatMessage",
    "DateOrder",
    "Message",
    "Outcome",
    "Relay",
    "SeatStatus",
    "SeatView",
    "Seating",
    "Setting",
    "Setup",
    "Situation",
    "Template",
    "Upload",
    "Waiting",
]
