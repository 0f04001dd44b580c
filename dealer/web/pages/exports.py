"""Pages that only hand something out: reminders, the rulebook, the reveal and the report."""

from werkzeug import Response

from dealer.web.folder import OpenLedger
from dealer.web.forms import Form
from dealer.web.page import TemplateValues, download, game_page

reminders = game_page("reminders")
rules = game_page("rules")
reveal = game_page("reveal")
report = game_page("report")


@reminders.shows
def show_reminders(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return a reminder for each player who has yet to move."""
    return {"messages": ledger.dealer.remind(), "format": ledger.dealer.paste_format()}


@rules.shows
def show_rules(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return the rulebook, both to read and to paste."""
    handbook = ledger.dealer.handbook()
    return {"rulebook": handbook.rules_page(), "pastes": handbook.rules()}


@reveal.shows
def show_reveal(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return the posts that tell a finished match."""
    dealer = ledger.in_format(form.optional("format"))
    now = dealer.situation()
    posts = dealer.reveal() if now.over and not now.is_season else []
    return {"now": now, "messages": posts, "format": dealer.paste_format()}


@report.shows
def show_report(ledger: OpenLedger, form: Form) -> Response:
    """Return the report for the chosen reader, to open or to save."""
    reader = form.text("reader")
    player = form.player("reader")
    html = ledger.dealer.report(
        as_player=player, public=reader == "public", everything=reader == "everything"
    )
    whose = player or {"everything": "DEALER ONLY"}.get(reader, "report")
    return download(html.encode(), f"{ledger.name} - {whose}.html", shown=not form.flag("save"))
