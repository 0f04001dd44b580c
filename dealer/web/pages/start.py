"""The start page: every game and season, with what each is waiting for."""

from itertools import chain, count

from flask import url_for

from dealer.web.folder import Folder
from dealer.web.forms import Form
from dealer.web.ledger_summary import summarise
from dealer.web.outcomes import Done
from dealer.web.page import TemplateValues, folder_page
from dealer.web.practice_guide import NAME

page = folder_page("start", "/")

_PRACTICE = "This game is for practice. Programs play every seat but two, and secrets are shown."


@page.shows
def show(folder: Folder, form: Form) -> TemplateValues:
    """Return a summary of each ledger, with those that are over set apart."""
    summaries = list(map(summarise, folder.ledgers()))
    over = [each for each in summaries if each.now and each.now.over]
    return {"running": [each for each in summaries if each not in over], "over": over}


@page.does("practise")
def practise(folder: Folder, form: Form) -> Done:
    """Open a practice game under the first free name."""
    names = chain([NAME], (f"{NAME}-{number}" for number in count(2)))
    name = next(name for name in names if not folder.has_name(name))
    folder.workshop().practice(folder.new_ledger(name).path)
    return Done(_PRACTICE, go_to=url_for("round", name=name, show=1))


@page.does("afresh")
def open_afresh(folder: Folder, form: Form) -> Done:
    """Read a ledger as if for the first time, so that an older copy of it is accepted."""
    folder.forget(form.text("which"))
    return Done("It has been opened afresh.")
