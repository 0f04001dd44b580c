"""Open a game in a new ledger, alone or as a match of a season."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace

from dealer import remedies
from dealer.api.session import OtherLedger, Outcome, Session, When
from dealer.catalogue import game_folders
from dealer.catalogue.game_settings import Setup
from dealer.errors import Refusal
from dealer.ledger.entries import Opened
from dealer.remedies import Remark
from dealer.store.opening import opening_entry, tidy_players
from dealer.store.strategy_seats import play_bots

_GUESSABLE = "Anyone who guesses the seed can work out every shuffle. Use one only to rehearse."


def open_game(
    session: Session,
    game: str,
    players: Sequence[str],
    setup: Setup,
    *,
    bots: Mapping[str, str] | None = None,
    seed: str | None = None,
    season: OtherLedger | None = None,
    at: When = None,
    refuse_slips: bool = False,
) -> Outcome:
    """Write the ledger's opening entry. An existing file is never overwritten.

    A setting that is likely a slip gets a warning or, for a form that can be mended, a refusal.
    """
    store = session.store
    listing = store.catalogue.chosen(game)

    def opening_for(players: Sequence[str], setup: Setup) -> Opened:
        names = tidy_players(listing, players)
        settings = setup.settings(listing, names)
        opened = session.opening_time(at, settings)
        return opening_entry(listing, names, settings, opened, seed, bots)

    def create(opening: Opened, *, dry_run: bool = session.dry_run) -> Outcome:
        with store.creating(listing, opening, dry_run=dry_run) as history:
            listing.check_playable(history.replay.game)
            if slip := history.replay.settings.likely_slip():
                if refuse_slips:
                    raise Refusal(slip[1]).concerning(slip[0])
                store.warnings.append(slip[1])
            return session.outcome([history.replay.steps[0], *play_bots(store, opening.at)])

    if season is None:
        outcome = create(opening_for(players, setup))
    else:
        from dealer.seasons import loans, settlements

        lender = season.session.store
        with lender.transaction(dry_run=session.dry_run):
            setup = replace(setup, inherited=loans.inherited_settings(lender))
            opening = opening_for(loans.players_from(lender, players), setup)
            loan = loans.loan_for(lender, listing, opening, session.path)
            lent = {(seat, name) for seat, own in loan.amounts.items() for name in own}
            settlements.refuse_if_reopened(lender, lent)
            store.warnings += settlements.warnings_for(lender)
            create(copy(opening), dry_run=True)  # So that a refusal comes before any write.
            lender.add(loan)
        # The season goes first: a crash here locks coins up, and never lends them twice.
        outcome = create(opening)
    if seed is not None:
        store.warnings.append(_GUESSABLE)
    if listing.local and not game_folders.covers(listing.file):
        remember = remedies.REMEMBER_GAME.about(path=store.catalogue.paths[0])
        store.warnings.append(Remark("This game won't be found again by its name.", remember))
    return outcome
