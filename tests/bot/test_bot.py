"""The real discord.py, against a fake on 127.0.0.1."""

import asyncio
import functools
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from dealer import Dealer
from dealer.bot import inbox
from dealer.bot.controls import ControlId
from dealer.bot.webhook import post_unsent
from dealer.errors import Refusal
from tests.bot.fake import CHANNEL, FAULTS, HOST
from tests.bot.rig import ADA, BORIS, CLEO, IDS, linked, running, until
from tests.helpers import a_share_of, field, how_many, playthrough

STRANGER = 700_000_000_000_000_000


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def played(dealer):
    written = dealer.path.read_bytes()
    return written.count(b'event: "submitted"') + written.count(b'event: "resolved"')


def events(dealer, kind):
    return [row for row in dealer.log() if row["event"] == kind]


@pytest.mark.parametrize(
    ("game", "players", "settings"),
    a_share_of(
        [
            ("numfield", 3, {"rounds": 3}),
            ("human-auction", 4, {"rounds": 2}),
            ("rat-king", 3, {"rounds": 1}),
            ("how-much-is-enough", 3, {"rounds": 2}),
            ("modern-art", 3, {}),
        ][: how_many(4, 5)],
        2,
    ),
)
@in_a_loop
async def test_a_whole_game_through_a_storm(game, players, settings):
    script = playthrough(game, "test", players, **settings).play()
    dealer = linked(game, players, **settings)
    rng = Random(game)
    async with running(dealer) as rig:
        rig.fault = lambda: rng.choice(FAULTS) if rng.random() < 0.08 else None
        for number, entry in enumerate(script.entries[1:], 1):
            luck = rng.random() * max(1, len(script.entries) / 25)
            if luck < 0.1:
                await rig.kill_bot()
            elif luck < 0.2:
                await rig.drop_gateway()
            if entry.event == "submitted":
                await rig.write(IDS[entry.player], entry.text)
            else:
                rig.bot.schedulers[0].game.dealer.resolve(force=True)
            if luck < 0.1:
                await rig.start_bot()
            await until(lambda wanted=number: played(dealer) >= wanted)
        await rig.has_sent_everything()
    assert dealer.status()["over"]
    assert len(events(dealer, "submitted")) == sum(e.event == "submitted" for e in script.entries)
    assert dealer.status()["winners"] == script.replay.game.winners
    for holding in script.replay.game.holdings:
        assert field(dealer, holding) == [
            float(script.replay.game.player_status(seat)[holding])
            for seat in script.replay.game.seats
        ]
    for name in [None, *dealer.status()["players"]]:
        due = [each.text for each in dealer.messages(everything=True) if each.to == name]
        assert rig.from_the_ledger(IDS[name] if name else CHANNEL) == due


@in_a_loop
async def test_a_kill_between_the_send_and_its_record_sends_nothing_twice():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await until(lambda: not dealer.to_relay())
        rig.on_kept = lambda message: "Received" in message["content"] and rig.strike()
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "Received")
        await rig.kill_bot()
        assert dealer.to_relay()
        await rig.start_bot()
        await until(lambda: not dealer.to_relay())
        assert len(await rig.hears(ADA, "Received")) == 1
        assert rig.intents & (1 << 1 | 1 << 8 | 1 << 15) == 0  # The privileged ones.


@in_a_loop
async def test_a_closed_dm_stays_unsent_and_a_leaver_gets_nothing_more():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await until(lambda: not dealer.to_relay())
        rig.closed.add(ADA)
        dealer.note("Zebras.", to="Ada")
        await rig.hears(HOST, "I can't write to Ada")
        assert [message.to for message in dealer.to_relay()] == ["Ada"]
        await rig.write(HOST, "!substitute Ada, Zed")
        await rig.hears(HOST, "Logged as entry")
        rig.closed.clear()
        dealer.alias("Zed", str(STRANGER))
        await rig.hears(STRANGER, "Zebras.")
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "You have no seat")
        assert not any("Zebras" in text for text in rig.texts(ADA) + rig.texts(CHANNEL))
        assert events(dealer, "submitted") == []


@in_a_loop
async def test_a_suggestion_counts_once_it_is_confirmed_and_holds_the_round_up():
    dealer = linked("numfield", 2)
    async with running(dealer, resolving="all-in") as rig:
        await rig.write(ADA, "3")
        await rig.write(ADA, "60 i think")
        yes = await rig.control(ADA, "Yes")
        await rig.write(BORIS, "4")
        await rig.hears(HOST, "waiting for you to settle")
        await rig.press(BORIS, yes)
        await rig.answers_with("That question is closed")
        await rig.press(ADA, await rig.control(HOST, "Accept"))
        await rig.answers_with("Only a host")
        await rig.press(ADA, yes)
        await rig.hears(CHANNEL, "Round 1 results")
    assert events(dealer, "submitted")[-1]["move"] == {"bet": 60}


@in_a_loop
async def test_a_control_moves_in_its_own_turn_only():
    dealer = linked("contraband", 4)
    async with running(dealer) as rig:
        menu = await rig.control(ADA, "case:")
        passing = await rig.control(BORIS, "pass")
        await rig.press(ADA, menu, values=[menu["options"][1]["value"]])
        await rig.hears(ADA, "50m**")
        await rig.write(HOST, "!resolve force")
        await rig.control(ADA, "call:")
        await rig.press(BORIS, passing)
        await rig.answers_with("earlier turn")
    assert [row["player"] for row in events(dealer, "submitted")] == ["Ada"]


@in_a_loop
async def test_a_form_is_read_as_a_dm_is():
    dealer = linked("how-much-is-enough")
    async with running(dealer) as rig:
        await rig.press(ADA, await rig.control(ADA, "request:…"))
        form = await until(lambda: next((each for each in rig.answers if "title" in each), None))
        await rig.press(ADA, form, typed="request: 700")
        await rig.hears(ADA, "request: 700")


@in_a_loop
async def test_an_edit_counts_in_its_own_round_and_a_deletion_not_at_all():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        first = await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")
        await rig.edit(first, "bet 6")
        await rig.hears(ADA, "bet 6")
        dealer.resolve(force=True)
        await rig.edit(first, "bet 7")
        await rig.hears(ADA, "an earlier turn")
        await rig.delete(first)
        await rig.hears(ADA, "takes nothing back")
    assert [row["text"] for row in events(dealer, "submitted")] == ["bet 5", "bet 6"]


@in_a_loop
async def test_what_was_sent_in_time_is_read_before_a_deadline_is_acted_on():
    dealer = linked("numfield", at=datetime.now(UTC) - timedelta(days=9), deadline_hours=1)
    async with running(dealer, resolving="deadline", started=False) as rig:
        await rig.write(ADA, "bet 5", heard=False)
        dealer.extend(datetime.now(UTC) + timedelta(milliseconds=20))
        await asyncio.sleep(0.05)
        await rig.write(BORIS, "bet 9", heard=False)
        await rig.start_bot()
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.hears(BORIS, "after the deadline")
    assert field(dealer, "points") == [201, 200, 200]


@in_a_loop
async def test_a_player_joins_with_the_hosts_approval():
    dealer = Dealer.new("cup", "numfield", ["Ada", "Boris"], settings={"discord_channel": CHANNEL})
    async with running(dealer) as rig:
        await rig.press(ADA, await rig.control(CHANNEL, "Join"))
        seats = await until(lambda: next((e for e in rig.answers if e.get("components")), None))
        await rig.press(ADA, seats["components"][0]["components"][0], values=["Ada"])
        approve = await rig.control(HOST, "Approve")
        await rig.press(ADA, approve)
        await rig.answers_with("Only a host")
        assert dealer.seating().users == {}
        await rig.press(HOST, approve)
        await rig.hears(ADA, "Your move in Numfield")
    assert dealer.seating().users == {"Ada": ADA}


@in_a_loop
async def test_the_host_posts_the_reveal_once_the_game_is_over():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(HOST, "!reveal")
        await rig.hears(HOST, "not over")
        dealer.finish()
        await rig.write(HOST, "!reveal")
        await rig.hears(CHANNEL, "Numfield: the reveal")


@in_a_loop
async def test_someone_in_two_games_is_asked_which():
    one = linked("numfield", name="one")
    two = linked("numfield", name="two")
    async with running(one, two) as rig:
        await rig.write(ADA, "bet 5")
        await rig.press(ADA, await rig.control(ADA, "two"))
        await rig.hears(ADA, "bet 5")
        await rig.press(ADA, await rig.control(ADA, "one"))
        await rig.answers_with("already")
        await rig.write(ADA, "one: bet 7")
        await rig.hears(ADA, "bet 7")
    assert [[row["text"] for row in events(each, "submitted")] for each in (one, two)] == [
        ["bet 7"],
        ["bet 5"],
    ]


@in_a_loop
async def test_a_season_takes_transfers_beside_its_match():
    season = Dealer("spring")
    season.open_season(["Ada", "Boris"], {"garnets": 3})
    for name in ("Ada", "Boris"):
        season.alias(name, str(IDS[name]))
    match = Dealer.new("cup", "numfield", season=season)
    async with running(season, match) as rig:
        await rig.write(ADA, "give Boris 2 garnets")
        await rig.hears(ADA, "I have your terms")
        await rig.write(BORIS, "accept 2 garnets from Ada")
        await rig.write(BORIS, "bet 5")
        await rig.hears(BORIS, "bet 5")
    assert field(season, "garnets") == [1, 5]


@in_a_loop
async def test_players_ask_for_their_own_and_only_hosts_command():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(BORIS, "bet 77")
        for text in ("!resolve force", "!status", "rules", "dealer: help @everyone"):
            await rig.write(ADA, text)
        await rig.hears(HOST, "Ada writes: help")
        await rig.write(HOST, "!status")
        await rig.hears(HOST, "For the dealer only")
        await rig.write(HOST, "!extend 2h")
        await rig.hears(CHANNEL, "deadline")
        assert not any("bet 77" in text or "dealer only" in text for text in rig.texts(ADA))
    assert events(dealer, "resolved") == []


@in_a_loop
async def test_a_host_is_shown_what_an_undo_changed():
    dealer = linked("numfield", 2)
    async with running(dealer) as rig:
        await rig.write(HOST, "!resolve force")
        await rig.hears(HOST, "Logged as entry")
        await rig.write(HOST, "!undo")
        await rig.hears(HOST, "What changes")


@in_a_loop
async def test_a_flood_is_cut_off():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        for number in range(60):
            await rig.write(ADA, f"bet {number}")
            await rig.write(STRANGER, "hello")
        await rig.write(CLEO, "bet 4")
        await rig.hears(CLEO, "bet 4")
        assert len(await rig.hears(ADA, "I did not read it")) == 1
        assert len(rig.texts(STRANGER)) == 1
    assert len(events(dealer, "submitted")) == inbox.AT_ONCE + 1


@in_a_loop
async def test_a_webhook_gets_only_posts_and_is_never_shown(monkeypatch):
    dealer = linked("human-auction", 4)
    async with running(started=False) as rig:
        monkeypatch.setenv("DEALER_DISCORD_WEBHOOK", f"{rig.api}/webhooks/hook/hush")
        faults = ["503", "429"]
        rig.fault = lambda: faults.pop(0) if faults else None
        with pytest.raises(Refusal, match="may or may not") as refused:
            await asyncio.to_thread(post_unsent, dealer)
        assert [await asyncio.to_thread(post_unsent, dealer) for _ in range(2)] == [1, 0]
    assert rig.texts(CHANNEL) == [each.text for each in dealer.messages(public=True)]
    assert "hush" not in str(refused.value) + dealer.path.read_text()


@in_a_loop
async def test_a_wrong_token_is_refused_and_not_shown(cli, monkeypatch):
    dealer = linked("numfield")
    async with running(started=False):
        monkeypatch.setenv("DEALER_DISCORD_TOKEN", "hush")
        ran = await asyncio.to_thread(cli, "discord", dealer.path, status=1)
    assert "does not know that token" in ran.err
    assert "hush" not in ran.err + ran.out


@in_a_loop
async def test_a_newcomer_to_a_lobby_cannot_take_a_seat_by_its_name():
    dealer = Dealer.new("cup", "modern-art", settings={"discord_channel": CHANNEL})
    dealer.submit("Ada", "join")
    dealer.alias("Ada", str(ADA))
    async with running(dealer) as rig:
        for name, answer in [("ada", "no free seat"), ("zed", "is linked")]:
            approve = ControlId("approve", dealer.seating().key, str(STRANGER), name)
            await rig.press(HOST, {"custom_id": str(approve)})
            await rig.answers_with(answer)
    assert dealer.seating().users == {"Ada": ADA, "zed": STRANGER}


@in_a_loop
async def test_what_a_stranger_sent_is_no_move_once_they_have_a_seat():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(STRANGER, "bet 5")
        await rig.hears(STRANGER, "You have no seat")
        dealer.substitute("Ada", "Zed")
        dealer.alias("Zed", str(STRANGER))
        await rig.hears(STRANGER, "Your move")
    assert events(dealer, "submitted") == []


@in_a_loop
async def test_a_host_has_every_simple_command():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(HOST, "!adjust Ada, points +1,000")
        await rig.hears(HOST, "lacks its reason")
        await rig.write(
            HOST, "!adjust Ada, points +1,000\nReason: A prize, well earned.\npublic: yes"
        )
        await rig.hears(CHANNEL, "A prize, well earned.")
        await rig.write(HOST, "!substitute Boris Zed")
        await rig.hears(CHANNEL, "Zed")
    assert dealer.status()["players"]["Ada"]["points"] == 1200
