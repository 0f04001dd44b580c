"""Looking back: the game at any entry, and any round step by step, as anyone saw it."""

from dealer.api.dealer import Dealer
from dealer.errors import DealerError, concerning
from dealer.web.fields import Problem
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form
from dealer.web.page import Shown, game_page

page = game_page("look")


@page.shows
def show(ledger: OpenLedger, asked: Form) -> Shown:
    dealer = ledger.dealer
    shown: Shown = {
        "names": dealer.players(),
        "format": dealer.handbook().format,
        "document": [],
        "messages": [],
    }
    try:
        if not asked.flag("show"):  # The page's own forms set it.
            return shown
        if asked.text("do") == "explain":
            return {**shown, **_explanation(dealer, asked)}
        return {**shown, **_state(dealer, asked)} if asked.text("do") == "state" else shown
    except DealerError as error:
        return {**shown, "problem": Problem.of(error)}


def _state(dealer: Dealer, asked: Form) -> Shown:
    with concerning("entry"):
        entry = asked.number("entry")
        if player := asked.optional("as"):
            return {"messages": dealer.view(player, entry=entry).summary_as_messages()}
        return {"document": dealer.status_page(entry=entry)}


def _explanation(dealer: Dealer, asked: Form) -> Shown:
    with concerning("round"):
        number = asked.number("round")
        if player := asked.optional("as"):
            return {"messages": dealer.view(player).explanation_as_messages(number)}
        return {"document": dealer.explain_page(round=number)}
