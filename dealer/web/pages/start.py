"""Every game and season, with what each is waiting for."""

from itertools import chain, count

from flask import url_for

from dealer.web.folder import Folder
from dealer.web.forms import Form
from dealer.web.outcomes import Done
from dealer.web.page import Shown, folder_page
from dealer.web.summary import glance_at

page = folder_page("start", "/")

_PRACTICE = (
    "This game is for practice. Programs play every seat but two. Log a move for each of those "
    "two (the Live page has a form for it), then preview the result."
)


@page.shows
def show(folder: Folder, asked: Form) -> Shown:
    glances = list(map(glance_at, folder.ledgers()))
    over = [each for each in glances if each.now and each.now.over]
    return {"running": [each for each in glances if each not in over], "over": over}


@page.does("practise")
def practise(folder: Folder, form: Form) -> Done:
    names = chain(["practice"], (f"practice-{number}" for number in count(2)))
    name = next(name for name in names if not folder.has_name(name))
    folder.workshop().practice(folder.new_ledger(name).path)
    return Done(_PRACTICE, go_to=url_for("round", name=name))


@page.does("afresh")
def open_afresh(folder: Folder, form: Form) -> Done:
    folder.forget(form.text("which"))
    return Done("It has been opened afresh.")
