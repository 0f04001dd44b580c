"""The Wording page: the templates of a game's messages, and a form that rewords one."""

from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import TemplateValues, game_page

page = game_page("wording")


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return every template or, once one is chosen, that one with an example."""
    templates = ledger.dealer.templates()
    chosen = templates.get(form.text("message"))
    if chosen is None:
        return {"templates": templates.values(), "chosen": None}
    blocks = ledger.dealer.template_example(chosen.name, chosen.text, from_play=form.flag("show"))
    return {"chosen": chosen, "example": blocks}


@page.peeks
def example(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return how the template would read, as it is typed."""
    name = form.text("message")
    blocks = ledger.dealer.template_example(name, form.text("text"), from_play=form.flag("show"))
    return {"example": blocks}


@page.does("reword", field="text", refusals_are_harmless=True)
def reword(ledger: OpenLedger, form: Form) -> Done:
    """Word one kind of message from the typed template."""
    name = form.text("message")
    outcome = ledger.dealer.reword_one(name, form.required("text", "Write the message's words."))
    return logged(ledger.dealer, outcome, f"{name} is reworded.")


@page.does("usual-wording", refusals_are_harmless=True)
def restore(ledger: OpenLedger, form: Form) -> Done:
    """Go back to the game's own template for one kind of message."""
    template = ledger.dealer.templates().get(form.text("message"))
    if template is None:
        raise FormError("Choose a message first.")
    outcome = ledger.dealer.reword_one(template.name, template.usual)
    return logged(ledger.dealer, outcome, f"{template.name} has its usual words again.")
