"""With `--channels`, a secret goes into a channel only while just the right people can read it."""

import pytest

from tests.bot.fake_server import BOTS_ROLE, HOST, SERVER, VIEW
from tests.bot.rig import ADA, BORIS, CLEO, IDS, STRANGER, in_a_loop, linked, running, until


@in_a_loop
async def test_each_player_has_one_channel_which_only_they_and_the_hosts_read():
    async with running(linked("numfield"), channels=True) as rig:
        for person in (ADA, BORIS, CLEO):
            await rig.hears(person, "Your move")
        await rig.kill_bot()
        rig.bot.services.bookmarks.file.unlink(missing_ok=True)
        await rig.start_bot()
        await rig.say(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")
        (own,) = rig.channels_of(ADA)
        readers = [each for each in (ADA, BORIS, CLEO, HOST, STRANGER) if rig.can_read(each, own)]
        assert readers == [ADA, HOST] and len(rig.channels_of(HOST)) == 3
        assert rig.messages[rig.dm(ADA)] == []
        assert {whom for each in rig.received(ADA) for whom in each["pings"]} == {str(ADA)}


@pytest.mark.parametrize("let_in", [BORIS, SERVER, BOTS_ROLE])
@in_a_loop
async def test_nothing_goes_into_a_channel_whose_readers_have_changed(let_in):
    dealer = linked("numfield")
    async with running(dealer, channels=True) as rig:
        await rig.hears(ADA, "Your move")
        own = rig.line_of(ADA)
        before = list(rig.server.channels[own]["permission_overwrites"])
        rig.server.overwrite(own, let_in, allow=VIEW, kind=int(let_in == BORIS))
        dealer.note("Zebras.", to="Ada")
        await rig.hears(HOST, "Others can now read")
        assert "Zebras" not in rig.all_seen_by(HOST)
        rig.server.channels[own]["permission_overwrites"] = before
        await rig.dispatch("CHANNEL_UPDATE", rig.server.channels[own])
        await rig.hears(ADA, "Zebras")


@in_a_loop
async def test_a_leaver_is_shut_out_and_a_substitute_does_not_see_their_words():
    dealer = linked("numfield")
    async with running(dealer, channels=True) as rig:
        await rig.say(ADA, "bet 5. Is my zebra allowed?")
        await rig.hears(ADA, "bet 5")
        await rig.host_confirms("host substitute", player="Ada", newcomer="Zed")
        await rig.host("host alias", "Logged", player="Zed", alias=str(STRANGER))
        await rig.hears(STRANGER, "Welcome to the game")
        await until(lambda: not rig.channels_of(ADA))
        assert "zebra" not in rig.all_seen_by(STRANGER) and len(rig.channels_of(STRANGER)) == 1


@in_a_loop
async def test_what_a_host_writes_in_a_players_channel_is_no_move():
    dealer = linked("numfield")
    async with running(dealer, channels=True) as rig:
        await rig.hears(ADA, "Your move")
        await rig.write(HOST, "bet 9", channel=rig.line_of(ADA))
        await rig.say(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")
    assert len(dealer.log(kind="submitted")) == 1 and dealer.held() == []


@in_a_loop
async def test_a_deleted_channel_is_made_again():
    dealer = linked("numfield")
    async with running(dealer, channels=True) as rig:
        await rig.hears(ADA, "Your move")
        del rig.server.channels[rig.line_of(ADA)]
        dealer.note("Zebras.", to="Ada")
        await rig.hears(ADA, "Zebras")
        assert len(rig.channels_of(ADA)) == 1


@in_a_loop
async def test_each_team_has_a_channel_where_talk_is_no_move():
    dealer = linked("contraband", 4)
    teams = dealer.seating().teams
    async with running(dealer, channels=True) as rig:
        await until(lambda: len(rig.channels_of(HOST)) == 6)
        shared = [n for n, each in rig.server.channels.items() if each["name"].startswith("team")]
        readers = [
            [name for name in dealer.players() if rig.can_read(IDS[name], n)] for n in shared
        ]
        assert readers == list(teams.values())
        await rig.write(IDS[readers[0][0]], "case: 50m", channel=shared[0])
        leaver = readers[0][1]
        await rig.host_confirms("host remove", player=leaver, reason="Gone.")
        await until(lambda: not rig.channels_of(IDS[leaver]))
    assert dealer.log(kind="submitted") == []


@in_a_loop
async def test_an_undone_substitution_gives_the_player_their_channels_back():
    dealer = linked("contraband", 4)
    async with running(dealer, channels=True) as rig:
        await until(lambda: len(rig.channels_of(ADA)) == 2)
        before = rig.channels_of(ADA)
        await rig.host_confirms("host substitute", player="Ada", newcomer="Zed")
        await until(lambda: not rig.channels_of(ADA))
        await rig.host_confirms("correct undo")
        dealer.note("Welcome back.", to="Ada")
        await until(lambda: rig.channels_of(ADA) == before)
