"""Whole games and a whole season on Discord agree with the same moves made by command."""

import asyncio
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from dealer import Dealer
from dealer.bot.live_board import BOARD
from dealer.catalogue.listing import example_players
from tests.bot.fake_api import FAULTS
from tests.bot.fake_server import CHANNEL
from tests.bot.rig import ADA, BORIS, CLEO, IDS, events, in_a_loop, linked, moves, running, until
from tests.helpers import field, how_many, playthrough

TABLES = [
    [("numfield", 3, {"rounds": 3}), ("rat-king", 3, {"rounds": 1})],
    [("human-auction", 4, {"rounds": 2}), ("how-much-is-enough", 3, {"rounds": 2})],
    [("modern-art", 3, {}), ("numfield", 3, {"rounds": 2})],
]


def played(dealer):
    written = dealer.path.read_bytes()
    return written.count(b'event: "submitted"') + written.count(b'event: "resolved"')


@pytest.mark.parametrize(
    ("seed", "channels"), [(seed, seed % 2 == 1) for seed in range(how_many(2, 6))]
)
@in_a_loop
async def test_several_games_at_once_through_a_storm(seed, channels):
    rng = Random(seed)
    scripts = {}
    for place, (game, players, settings) in enumerate(TABLES[seed % len(TABLES)]):
        dealer = linked(
            game, players, name=f"cup{place}", **settings, discord_channel=CHANNEL + 50 + place
        )
        scripts[dealer] = playthrough(game, "test", players, **settings).play()
    order = [dealer for dealer, script in scripts.items() for _ in script.entries[1:]]
    rng.shuffle(order)
    done = dict.fromkeys(scripts, 0)
    async with running(channels=channels, started=False) as rig:
        for dealer in scripts:
            rig.server.add_channel(dealer.seating().channel, dealer.path.stem)
        await rig.start_bot()
        if channels:
            await until(lambda: all(line_in(rig, d, name) for d in scripts for name in d.players()))
        rig.api.fault = lambda: rng.choice(FAULTS) if rng.random() < 0.05 else None
        for dealer in order:
            done[dealer] += 1
            entry = scripts[dealer].entries[done[dealer]]
            luck = rng.random() * max(1, len(order) / 25)
            if luck < 0.1:
                await rig.kill_bot()
            elif luck < 0.2:
                await rig.drop_gateway()
            if entry.event != "submitted":
                await asyncio.to_thread(dealer.resolve, force=True)
            elif channels:
                own = line_in(rig, dealer, entry.player)
                await rig.write(IDS[entry.player], entry.text, channel=own)
            else:
                await rig.write(IDS[entry.player], f"{dealer.path.stem}: {entry.text}")
            if luck < 0.1:
                await rig.start_bot()
            await until(lambda: played(dealer) >= done[dealer])  # noqa: B023
        await rig.has_sent_everything()
    for dealer, script in scripts.items():
        check_results(dealer, script)
        check_delivery(rig, dealer)


def line_in(rig, dealer, name):
    """Return a player's private channel for a game, once the bot has made it."""
    title = dealer.situation().title.split()[0].lower()
    own = rig.channels_of(IDS[name])
    return next((each for each in own if title in rig.server.channels[each]["name"]), None)


def check_results(dealer, script):
    game = script.replay.game
    sent = [(each.player, each.text) for each in script.entries if each.event == "submitted"]
    assert moves(dealer) == sent and dealer.status()["winners"] == game.winners
    for holding in game.holdings:
        assert field(dealer, holding) == [float(game.player_status(s)[holding]) for s in game.seats]


def check_delivery(rig, dealer):
    """Each message has arrived once and in order, where only its reader is, or is on a board."""
    assert dealer.to_relay() == []
    messages = dealer.messages(everything=True)
    for name in dealer.players():
        due = [each.text for each in messages if each.to == name]
        line = line_in(rig, dealer, name) if rig.options.channels else rig.dm(IDS[name])
        assert [each["content"] for each in rig.messages[line] if each["content"] in due] == due
        others = (rig.all_seen_by(IDS[other]) for other in example_players(4) if other != name)
        assert not any(text in seen for seen in others for text in due)
    due = [each.text for each in messages if each.to is None]
    posts = [t for t in rig.from_the_ledger(dealer.seating().channel) if not t.startswith(BOARD)]
    assert posts == [text for text in due if text in posts or dealer.situation().simultaneous]


def next_move_in(auction, name):
    """Cleo bids once, and so wins. Whatever else an item asks for gets its first choice."""
    offers = auction.offers(name)
    if any(each["words"] == "pass" for each in offers):
        return "5" if name == "Cleo" and ("Cleo", "5") not in moves(auction) else "pass"
    chosen = {
        ask["field"]: ask.get("least") or ask["choices"][0]["value"] for ask in offers[0]["asks"]
    }
    soon = datetime.now(UTC) + timedelta(seconds=1)
    return auction.submit(name, move=offers[0]["move"] | chosen, at=soon, dry_run=True).reading


@pytest.mark.parametrize("channels", [False, True])
@in_a_loop
async def test_a_season_goes_from_sign_ups_to_the_reveal_with_no_terminal(channels):
    names = {"Ada": ADA, "Boris": BORIS, "Cleo": CLEO}
    async with running(resolving="all-in", channels=channels) as rig:
        await rig.host("season signups", "The button is up")
        for name, person in names.items():
            button = await rig.control(CHANNEL, "Sign up")
            form = await rig.form(rig.press(person, button, channel=CHANNEL))
            if name == "Cleo":
                await rig.answer(rig.fill_in(form, "ADA"), "the same name")
            await rig.answer(rig.fill_in(form, name), "signed up")
        await rig.host_confirms(
            "season new", "is open", name="spring", accounts="garnets=3", public="garnets"
        )

        await rig.host_confirms(
            "host new", "is open", name="heat", game="Numfield", settings="rounds=1"
        )
        await rig.hears(ADA, "Your move in Numfield")
        await rig.say(ADA, "give Boris 2 garnets")
        await rig.hears(ADA, "I have your terms")
        await rig.say(BORIS, "accept 2 garnets from Ada")
        for bet, person in enumerate(names.values(), 1):
            await rig.say(person, f"bet {bet}")
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.host_confirms("season settle")
        await rig.host_confirms("host reveal", "posted")

        await rig.host_confirms(
            "host new", "is open", name="final", game="rat-king", settings="rounds=1"
        )
        final = Dealer("final")
        await rig.host_confirms("host resolve")
        while not (now := final.situation()).over:
            text = next_move_in(final, now.to_move[0])
            await rig.answer(
                rig.use(IDS[now.to_move[0]], "move", channel=CHANNEL, text=text), "Logged"
            )
        await rig.host_confirms("season settle")
        await rig.host_confirms("season eliminate", player="Ada, Boris")
        await rig.host_confirms("host reveal", "posted", game="final")
        await rig.host_confirms("host finish")
        await rig.has_sent_everything()
        for words in ("Numfield: the reveal", "Auction: the reveal"):
            assert len(await rig.hears(CHANNEL, words)) == 1
        assert len(rig.channels_of(ADA)) == channels
    season = Dealer("spring")
    assert season.status()["winners"] == ["Cleo"] and field(season, "garnets") == [
        3 - 2,
        3 + 2,
        3 + 5,
    ]
    assert len(events(season, "settled")) == 2
    assert all(each.unsent() == [] for each in (season, Dealer("heat"), final))
