"""A card for each message that has yet to go out."""

from dealer.api.dealer import Dealer
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form
from dealer.web.outcomes import Done
from dealer.web.page import Shown, game_page

page = game_page("send")

_MOST_SHOWN = 20


@page.shows
def show(ledger: OpenLedger, asked: Form) -> Shown:
    dealer = _in_format(ledger, asked)
    return {
        "messages": dealer.unsent(joined=True, most=_MOST_SHOWN),
        "has_more": len(ledger.unsent_to()) > _MOST_SHOWN,
        "spoken": 0 if dealer.situation().simultaneous else ledger.unsent_to().count(None),
        "format": asked.optional("format") or dealer.handbook().format,
    }


@page.does("sent", plain=True)
def mark_sent(ledger: OpenLedger, form: Form) -> Done:
    dealer = _in_format(ledger, form)
    shown = {message.id: message for message in dealer.unsent(joined=True, most=_MOST_SHOWN)}
    message = shown.get(form.text("which"))
    if not dealer.mark_sent([message or form.text("which")]):
        return Done("That was marked as sent already.")
    what = f"The PM to {message.to}" if message and message.to else "The message"
    again = f" To copy it again, open entry {message.entry} in the log." if message else ""
    return Done(f"{what} is marked as sent.{again}")


@page.does("read-aloud", plain=True)
def mark_posts_sent(ledger: OpenLedger, form: Form) -> Done:
    dealer = _in_format(ledger, form)
    count = dealer.mark_sent(message for message in dealer.unsent() if message.to is None)
    return Done(f"Public posts marked as sent: {count}.")


def _in_format(ledger: OpenLedger, asked: Form) -> Dealer:
    return ledger.dealer.using(format=asked.optional("format"))
