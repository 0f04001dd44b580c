"""The versions of the game-file language, and every way in which they differ.

A new game or a new revision is always in the latest. An older one is kept only so that the ledgers
written in it replay as they did. A file's own `language:` line does not choose between them.
The code that only language 1 needs is in `language_1.py`.
"""

from dataclasses import dataclass

from dealer.gamefiles import limits


@dataclass(frozen=True)
class Language:
    """One version of the language. Each flag is a behaviour that language 1 lacks."""

    number: int
    most_cells: int = limits.CELLS

    # Reading, dealing, writing and long values count against the limits, not only formulas.
    counts_all_work: bool = True
    # Whether RANDOM() differs by row is decided by the formulas, not by `compares_in_raw_text`.
    finds_luck_in_formulas: bool = True
    # COUNTIF and its kin find blanks and quoted numbers, and refuse wildcards.
    reads_criteria: bool = True
    # `partner.met` is refused where it could mean either of two cells.
    refuses_unclear_lookups: bool = True
    # Any test that mentions `out`, such as a `who`, reaches players who are out. Their moves count.
    asks_players_who_are_out: bool = True
    # A change to a table's public column is posted.
    posts_tables: bool = True
    # A pending move that the rules no longer allow is dropped, and its sender is told.
    drops_stale_moves: bool = True
    # A revision plays edited starts, table values and earlier values, or is refused.
    plays_every_edit: bool = True
    # A game that is ended early, and has no `win` under `finish`, is won by its leaders.
    finishes_on_standings: bool = True
    # The rulebook leaves out the `if` of a secret step.
    hides_secret_conditions: bool = True
    # A match is not opened with a file that shows a season's private balance.
    checks_lent_balances: bool = True
    # Sums work down a list, and a value that is given a list is looked through as one.
    works_down_lists: bool = True
    # In `who: rival`, `win: rival` and `set: {rival.cash: 0}`, the name says which player.
    follows_names: bool = True
    # A player whom the dealer removes is in no message from then on, even in that round.
    leaves_out_the_removed: bool = True
    # A stored move is shown with its fields in the file's order, and not the alphabet's.
    keeps_fields_in_order: bool = True
    # A loop of turns that waits for a removed player is refused, and does not run to its limit.
    stops_stuck_turns: bool = True
    # The default of a text or a word may be a formula.
    works_out_text_defaults: bool = True
    # A `win` that has ended the game early is not overruled by one under `finish`.
    keeps_early_winners: bool = True
    # A player is asked again when a payment or their own action changes what they may send.
    restates_limits: bool = True


LATEST = Language(limits.LANGUAGE)

LANGUAGE_1 = Language(
    1,
    most_cells=10_000_000,
    counts_all_work=False,
    finds_luck_in_formulas=False,
    reads_criteria=False,
    refuses_unclear_lookups=False,
    asks_players_who_are_out=False,
    posts_tables=False,
    drops_stale_moves=False,
    plays_every_edit=False,
    finishes_on_standings=False,
    hides_secret_conditions=False,
    checks_lent_balances=False,
    works_down_lists=False,
    follows_names=False,
    leaves_out_the_removed=False,
    keeps_fields_in_order=False,
    stops_stuck_turns=False,
    works_out_text_defaults=False,
    keeps_early_winners=False,
    restates_limits=False,
)

LANGUAGES = {language.number: language for language in (LANGUAGE_1, LATEST)}
