"""An amount has one meaning, wherever it is written."""

import random
import re
from decimal import Decimal
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from dealer.api.seasons import starting_balances
from dealer.catalogue.game_settings import Setup
from dealer.catalogue.search import Catalogue
from dealer.cli.options import setup_from
from dealer.engine.admission.adjustment_reader import read_changes
from dealer.engine.admission.transfers import payment
from dealer.kit import Names, Seat
from dealer.parsing.amounts import read_number
from dealer.reader.transfer_grammar import read_terms
from dealer.reader.transfers import read_sum
from dealer.seasons.rosters import Roster, account_settings, read_roster
from dealer.web.forms import Form
from dealer.web.offer_forms import move_from
from tests.helpers import SOON, START, deal, field, history_of, how_many

MILLION = 10**6
PLAYERS = ["Ada", "Boris", "Cleo", "Dan"]
ADA = Seat("Ada")
BORIS = Seat("Boris")


def settings_of(setup, game="human-auction"):
    return setup.settings(Catalogue().named(game), PLAYERS)


def saved(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def places_to_write(account):
    """Each place in which a sum can be written, as a function from its text to its value."""
    season = Dealer("season")
    season.open_season(PLAYERS, {account: 0}, at=START)
    game = history_of(season).replay.game
    names = Names([ADA, BORIS])
    in_millions = account == "bank"
    dealt = "human-auction" if in_millions else "numfield"
    key = "cash" if in_millions else "start"
    ask = {"field": "bid", "kind": "number", **({"unit": "m"} if in_millions else {})}

    def offered(text):
        (side,) = read_terms(f"give Boris {text} {account}", names, [account])
        return payment(game, ADA, BORIS, account, side.amount).amount

    def started(text):
        own = account_settings(starting_balances(f"{account}={text},other=1"), Roster(), [], [])
        return own["accounts"][account]["start"]

    def listed(text):
        roster = read_roster(saved("roster.csv", f'Player,{account}\nAda,"{text}"\n'))
        return roster.balances["Ada"][account]

    def in_a_file(text):
        return settings_of(Setup(file=saved("own.yaml", f"{key}: {text}\n")), dealt)[key]

    def by_player(text):
        setup = setup_from(None, None, [f"bank={{Ada: {text}, Boris: 1}}"])
        return settings_of(setup)["bank"]["Ada"]

    def in_a_form(text):
        return move_from({"asks": [ask], "move": {}}, Form([("ask-0", text)], []))["bid"]

    return {
        "adjustment": lambda text: read_changes(f"{account} +{text}", game, ADA, names)[0].by,
        "transfer": lambda text: payment(game, ADA, BORIS, account, read_sum(text)).amount,
        "offer": offered,
        "--accounts": started,
        "roster": listed,
        "--set": lambda text: settings_of(setup_from(None, None, [f"{key}={text}"]), dealt)[key],
        "settings file": in_a_file,
        "form": in_a_form,
        **({"--set by player": by_player} if in_millions else {}),
    }


def spellings(millions):
    full = millions * MILLION
    grouped = f"{full:,}"
    scaled = [f"{millions}{unit}" for unit in ("m", "M", " million", " mil", "m yen")]
    marked = [grouped.replace(",", mark) for mark in ",. '"]
    return [str(full), f"{millions * 1000}k", f"¥{grouped}", *scaled, *marked]


@pytest.mark.parametrize(("account", "unit"), [("bank", MILLION), ("gold", 1)])
def test_every_place_reads_a_spelling_alike_or_refuses_it_alike(account, unit):
    rng = random.Random(3)
    places = places_to_write(account)
    for _ in range(how_many(3, 40)):
        small = rng.randint(1, 999)
        middling = rng.randint(1000, MILLION - 1)
        meanings = dict.fromkeys(spellings(small), small * MILLION // unit)
        meanings[str(small)] = small
        meanings |= dict.fromkeys([str(middling), f"{middling:,}"], None if unit > 1 else middling)
        meanings |= dict.fromkeys([f"{small}.{rng.randint(1, 9)}00", f"{small}.250m"])
        for text, meant in meanings.items():
            for place, read in places.items():
                if meant is None:
                    with pytest.raises(Refusal, match="could mean more than one number"):
                        read(text)
                else:
                    assert Decimal(read(text)) == meant, (place, text)


def test_a_move_reads_each_spelling_as_the_other_places_do():
    auction = deal("human-auction", PLAYERS)
    plain = deal("numfield", start=10**9, limit=10**9)
    for text in spellings(37):
        bids = auction.submit("Ada", f"Boris {text}", at=SOON, dry_run=True).move["bids"]
        assert bids == [{"target": "Boris", "amount": 37}]
        assert plain.submit("Ada", text, at=SOON, dry_run=True).move == {"bet": 37 * MILLION}


@pytest.mark.parametrize(
    ("text", "unit", "sums"),
    [
        ("500,000", MILLION, [500_000, 500_000 * MILLION]),
        ("-2000", MILLION, [-2000, -2000 * MILLION]),
        ("1.500", MILLION, [1_500_000, 1500 * MILLION]),
        ("1.125", 1, [Decimal("1.125"), 1125]),
        ("1.125k", 1, [1125, 1_125_000]),
        ("1,004", 1000, [1004, 1_004_000]),
    ],
)
def test_a_refusal_shows_both_sums_and_a_way_to_write_each(text, unit, sums):
    with pytest.raises(Refusal) as caught:
        read_number(text, unit)
    assert f"{sums[0]:,} or {sums[1]:,}." in caught.value.cause
    ways = re.findall(r'"(.+?)"', caught.value.cause)[1:]
    assert [read_number(way, unit) * unit for way in ways] == sums


def test_several_changes_are_read_each_in_its_own_unit():
    dealer = deal("human-auction", PLAYERS)
    dealer.adjust("Ada", "cash +5000000, bank = 2 million points +1.5", "A prize.", at=SOON)
    assert [field(dealer, name)[0] for name in ("cash", "bank", "points")] == [155, 2, 1.5]


@pytest.mark.parametrize(
    ("game", "assignment", "cause"),
    [
        ("modern-art", "awards=[30,000, 20,000]", "a comma ends a number"),
        ("human-auction", "cash=450k", "not a whole number of 1,000,000s"),
        ("human-auction", "deadline_hours=1k", "deadline_hours"),
        ("rat-king", "break_minutes=8m", "break_minutes"),
    ],
)
def test_a_setting_is_not_misread(game, assignment, cause):
    with pytest.raises(Refusal, match=cause):
        settings_of(setup_from(None, None, [assignment]), game)


def test_settings_in_thousands_and_a_seasons_own_settings_know_their_units():
    setup = setup_from(None, None, ["cash=150,000", "awards=[30k, 20000, 10]"])
    settings = settings_of(setup, "modern-art")
    assert (settings["cash"], settings["awards"]) == (150, [30, 20, 10])
    season = Dealer("season")
    setup = setup_from(None, None, ["balances={Ada: {bank: 5000000}}"])
    season.open_season(["Ada", "Boris"], {"bank": "2000m"}, setup=setup, at=START)
    assert field(season, "bank") == [5, 2000]


def test_a_stored_setting_is_not_read_again():
    dealer = deal("human-auction", PLAYERS, cash="5000000m")
    assert field(Dealer(dealer.path), "cash")[0] == 5_000_000
