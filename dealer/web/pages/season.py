"""The Season page: who is in, what they have, and the matches to open and settle."""

from flask import redirect, url_for
from werkzeug import Response

from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import TemplateValues, game_page
from dealer.web.season_links import Match, match_of, season_of
from dealer.web.simple_commands import add_commands, panels_for

page = game_page("season")
add_commands(page, for_seasons=True)


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues | Response:
    """Return the season's board and its matches. For a match, lead to its season."""
    dealer = ledger.dealer
    if not dealer.is_season():
        return _show_for_a_match(ledger)
    board = dealer.season_board(private=form.flag("show"))
    return {
        "now": dealer.situation(),
        "board": board,
        "panels": panels_for(dealer, for_seasons=True),
        "matches": [match_of(ledger, fixture) for fixture in reversed(board.fixtures)],
    }


def _show_for_a_match(match: OpenLedger) -> TemplateValues | Response:
    if season := season_of(match):
        return redirect(url_for("season", name=season.name))
    return {"board": None, "has_one": match.dealer.is_in_a_season()}


# The roster


@page.does("eliminate-at-risk")
def eliminate_at_risk(ledger: OpenLedger, form: Form) -> Done:
    """Eliminate the player at risk whom the form names, or else all who are at risk."""
    members = ledger.dealer.season_board().members
    at_risk = [member.name for member in members if member.at_risk_in]
    players = [name for name in at_risk if form.optional("which") in (None, name)]
    if not players:
        raise FormError("They are no longer facing elimination.")
    ledger.dealer.eliminate(players)
    return Done(f"Eliminated: {', '.join(players)}. See the Send page for what to post.")


# Matches


@page.does("settle", preview=("If the match is settled", "Settle it"))
def settle(ledger: OpenLedger, form: Form) -> Done:
    """Post a finished match's gains and losses to the season."""
    match = _chosen_match(ledger, form)
    name = match.fixture.name
    if match.ledger is None:
        raise FormError(f"{name} is no longer in this folder.")
    outcome = ledger.dealer.settle_match(match.ledger.dealer).outcome
    # The page vouches only for the season's own ledger. Nothing is written until this returns.
    if form.text("match-seen") != match.ledger.page_token():
        raise FormError(f"{name} has changed since, so nothing was logged. Preview it again.")
    if outcome is None:
        raise FormError(f"{name} is settled already, and nothing in its result has changed.")
    return logged(ledger.dealer, outcome, f"{name} is settled. Its messages are on the Send page.")


def _chosen_match(ledger: OpenLedger, form: Form) -> Match:
    for fixture in ledger.dealer.season_board().fixtures:
        if fixture.opening == form.text("which"):
            return match_of(ledger, fixture)
    raise FormError("That match is not in this season.")
