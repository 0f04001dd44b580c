"""The Recover page: save what can be saved of a damaged ledger into a new one."""

from itertools import chain, count

from flask import url_for

from dealer.english import count_of
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form
from dealer.web.outcomes import Done
from dealer.web.page import TemplateValues, game_page

page = game_page("recover")


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return a free name for the new ledger."""
    stem = f"{ledger.name}-recovered"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return {"free_name": next(name for name in names if not ledger.folder.has_name(name))}


# It writes another file, and the damaged one could not be locked for writing anyway.
@page.does("recover", in_transaction=False)
def recover(ledger: OpenLedger, form: Form) -> Done:
    """Write the new ledger, and lead to it with all that the host should check."""
    name = form.required("name", "Give the new ledger a name.")
    recovery = ledger.dealer.recover(ledger.folder.new_ledger(name).path)
    entries = count_of(recovery.entries, "entry", "entries")
    says = f"{name} is recovered, with {entries}. Carry on here, and keep the damaged file."
    done = Done(says, go_to=url_for("log", name=name))
    done.warn(recovery.findings)
    return done
