"""A host runs a game and a season by slash commands and buttons, and confirms what is final."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from dealer import Dealer
from dealer.api.commands import COMMANDS
from dealer.resources import MATCHES
from tests.bot.fake import controls_in
from tests.bot.fake_server import ATTACH, BOT, CHANNEL, HOST
from tests.bot.rig import (
    ADA,
    BORIS,
    CLEO,
    events,
    in_a_loop,
    linked,
    linked_season,
    moves,
    running,
    until,
)
from tests.helpers import field, playthrough, write
from tests.one_inbox import PACT, REPLY, RULING

GAME_FILE = (MATCHES / "how-much-is-enough.yaml").read_bytes()


@in_a_loop
async def test_a_question_goes_to_the_host_and_the_reply_to_its_asker_alone():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(ADA, "Can anyone see my zebras?")
        await rig.hears(ADA, "passed your question")
        await rig.hears(HOST, "Can anyone see my zebras?")
        await rig.fill_in(await rig.form(rig.press(HOST, await rig.control(HOST, "Reply…"))), REPLY)
        await rig.hears(ADA, REPLY)
        await rig.has_sent_everything()
    assert dealer.waiting().questions == []
    assert "zebras" not in rig.all_seen_by(BORIS) and REPLY not in rig.all_seen_by(BORIS)


@in_a_loop
async def test_a_move_with_a_question_counts_and_the_ruling_is_posted_without_it():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(ADA, "bet 9. Do zebras break a tie?")
        await rig.host("host review", "Ada asks")
        (question,) = dealer.waiting().questions
        await rig.host("host reply", "Logged", entry=question["seq"], text=RULING, ruling=True)
        (post,) = await rig.hears(CHANNEL, RULING)
        await rig.host("host review", "Nothing waits")
    assert "zebras" not in post and "Ada" not in post
    assert dealer.status()["waiting_for"] == ["Boris", "Cleo"]


@in_a_loop
async def test_the_host_dismisses_a_question_and_says_what_a_message_means():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(ADA, "Who is ahead?")
        await rig.answer(rig.press(HOST, await rig.control(HOST, "Dismiss")), "Logged")
        await rig.write(BORIS, "5 or 6 or 7")
        form = await rig.form(rig.press(HOST, await rig.control(HOST, "It means…")))
        await rig.answer(rig.fill_in(form, "bet 6"), "Logged")
        await rig.hears(BORIS, "my reading")
    assert not dealer.situation().to_review and events(dealer, "submitted")[0]["move"] == {"bet": 6}


@pytest.mark.parametrize(("button", "in_force"), [("Confirm", [PACT]), ("Refuse", [])])
@in_a_loop
async def test_a_contract_that_both_have_sent_waits_for_the_hosts_button(button, in_force):
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(ADA, f"Contract with Boris: {PACT}")
        await rig.write(BORIS, f"Contract with Ada: {PACT}")
        control = await rig.control(HOST, button)
        await rig.answer(rig.press(ADA, control), "Only a host")
        await rig.answer(rig.press(HOST, control), "Logged")
        await rig.has_sent_everything()
    assert [each["text"] for each in dealer.contracts_in_force()] == in_force
    assert PACT not in rig.all_seen_by(CLEO)


@in_a_loop
async def test_a_host_has_every_simple_command_with_completion():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        named = {each["name"] for top in rig.commands for each in top["options"]}
        assert named >= {command.verb for command in COMMANDS.values()}
        offered = await rig.use(HOST, "host adjust", typing="player", player="bo")
        assert await until(lambda: offered.choices) == ["Boris"]
        prize = {"change": "points +1,000", "reason": "Well earned.", "public": True}
        await rig.host_confirms("host adjust", player="Ada", **prize)
        await rig.hears(CHANNEL, "Well earned.")
        await rig.host("host extend", "Logged", until="2h")
        await rig.host("season eliminate", "not a season", player="Ada")
        await rig.host_confirms("host finish", winners="Boris, Cleo")
    assert field(dealer, "points")[0] == 1200 and dealer.status()["winners"] == ["Boris", "Cleo"]


@in_a_loop
async def test_a_preview_logs_nothing_and_is_shown_again_if_the_game_has_moved_on():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.host("host resolve", 'give "force"')
        first = await rig.host("host resolve", "Nothing is logged", force=True)
        await rig.write(ADA, "bet 5", heard=False)
        second = await rig.confirm(first, "Nothing is logged")
        assert "since that preview" in second.text and not events(dealer, "resolved")
        assert "without a move from Boris and Cleo" in second.text
        await rig.confirm(second)
        await rig.confirm(second, "That preview is closed")
        left = await rig.host("host resolve", "Nothing is logged", force=True)
        await rig.answer(
            rig.press(HOST, controls_in(left.replies)["Leave it"]), "Nothing is changed"
        )
        await rig.confirm(left, "That preview is closed")
    assert len(events(dealer, "resolved")) == 1 and field(dealer, "points") == [201, 200, 200]


@in_a_loop
async def test_a_correction_changes_the_results_as_it_does_by_command():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(ADA, "bet 5")
        await rig.host("host submit", "Logged", player="Boris", text="bet 9")
        await rig.host_confirms("host resolve", force=True)
        await rig.host("host log", "bet 9")
        ada, boris = (row["seq"] for row in events(dealer, "submitted"))
        await rig.host_confirms("correct amend", entry=ada, text="bet 20", reason="Misread.")
        await rig.host_confirms("correct void", entry=boris, reason="Not his.")
        await rig.host("host explain", "20")
    assert field(dealer, "points") == [201, 200, 200]


@in_a_loop
async def test_with_several_ledgers_an_entry_is_never_guessed():
    season = linked_season()
    Dealer.new("cup", "numfield", season=season)
    async with running() as rig:
        await rig.host("correct undo", 'Give "game" as')
        await rig.host("host status", 'There is no "cap" here', game="cap")
        await rig.host("host pause", "of cup")
        await rig.host_confirms(
            "host transfer", giver="Ada", taker="Boris", amount="2", holding="garnets"
        )
    assert field(season, "garnets") == [1, 5]


@in_a_loop
async def test_the_reveal_is_posted_once_and_only_when_the_game_is_over():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.host("host reveal", "not over")
        dealer.finish()
        for _ in range(2):
            await rig.host_confirms("host reveal", "The reveal is posted")
        assert len(await rig.hears(CHANNEL, "Numfield: the reveal")) == 1


@in_a_loop
async def test_a_game_file_may_be_attached():
    async with running() as rig:
        file = ("My Match (2).yaml", GAME_FILE)
        await rig.host_confirms(
            "host new", "is open", name="cup", file=file, players="Ada, Boris, Cleo"
        )
        await rig.hears(CHANNEL, "How Much Is Enough")
        await rig.host("host alias", "Logged", player="Ada", alias=str(ADA))
        await rig.hears(ADA, "Your move")
        await rig.write(ADA, "700")
        await rig.hears(ADA, "700")
    assert moves(Dealer("cup")) == [("Ada", "700")]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"file": ("mine.py", b"open('ran', 'w')")}, "ends in .yaml"),
        ({"file": ("mine.yaml", b"title: [")}, "mine.yaml"),
        ({"file": ("mine.yaml", b"#" * 2_000_000)}, "over the limit"),
        ({"game": "mine.py"}, "There is no game"),
        ({"game": "numfield", "name": "../cup"}, "A name is up to"),
        ({"game": "numfield", "preset": "mine.yaml"}, "has no preset"),
        ({"game": "numfield", "settings": "wording=mine.yaml"}, "comes from a file"),
        ({"game": "numfield", "players": ""}, "/season signups"),
    ],
)
@in_a_loop
async def test_a_new_game_runs_no_python_and_reads_no_file_of_the_computers(given, words):
    Path("mine.py").write_text("open('ran', 'w')")
    Path("mine.yaml").write_text("rounds: 3")
    async with running() as rig:
        refused = await rig.host(
            "host new", words, **({"name": "cup", "players": "Ada, Boris"} | given)
        )
    assert not controls_in(refused.replies) and "tmp" not in refused.text
    assert not Path("ran").exists() and not list(Path("ledgers").glob("*.yaml"))


@in_a_loop
async def test_a_warning_reaches_the_host_unless_a_held_message_has_a_notice_for_it():
    dealer = linked("numfield")
    dealer.submit("Boris", "bet 8", at=datetime.now(UTC) + timedelta(seconds=5))
    async with running(dealer) as rig:
        await rig.write(BORIS, "bet 8")
        await rig.hears(HOST, "If they are one message, void the later")
        await rig.write(ADA, "bet 3")
        await rig.write(ADA, "61 i think")
        await rig.hears(HOST, "Suggested: bet 61")
        assert not [line for line in rig.log if "an earlier one still counts" in line]


@in_a_loop
async def test_undo_passes_over_what_the_bot_has_dismissed_but_not_what_the_host_has():
    dealer = linked("numfield")
    dealer.resolve(force=True)
    async with running(dealer) as rig:
        await rig.write(ADA, "lol")
        await rig.write(ADA, "bet 500")
        await rig.hears(ADA, "That does not count")
        await rig.write(BORIS, "5 or 6 or 7")
        await rig.answer(rig.press(HOST, await rig.control(HOST, "Dismiss")), "Logged")
    dealer.undo()
    assert [each["text"] for each in dealer.held()] == ["5 or 6 or 7"]
    dealer.undo()
    dealer.undo()
    assert dealer.status()["round"] == 1 and dealer.held() == []


@in_a_loop
async def test_an_export_of_a_conversation_with_the_bot_holds_nothing_that_it_has_answered():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        for text in ("explain 1", "rules", "status"):
            await rig.write(ADA, text)
        await rig.hears(ADA, "200")
        message = await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")
        moment = datetime.now(UTC) + timedelta(milliseconds=5)
        moment += timedelta(microseconds=900 - moment.microsecond % 1000)  # It is not rounded up.
        await rig.edit(message, "bet 6", moment)
        await rig.hears(ADA, "bet 6")
        await rig.stop_bot()
        await rig.write(ADA, "5 or 6 or 7")
    Path("dm.json").write_text(rig.exported(rig.dm(ADA)))
    imported, _ = dealer.import_files(["dm.json"])
    assert [row["outcome"] for row in imported.as_json() if row["player"]] == [
        *["answered by the bot"] * 3,
        "already in the ledger",
        "needs your eye",
    ]
    assert moves(dealer) == [("Ada", "bet 5"), ("Ada", "bet 6")]
    assert len(events(dealer, "held")) == 1


@in_a_loop
async def test_the_players_copy_and_the_report_are_posted_once_and_only_when_the_game_is_over():
    dealer = linked("numfield", name="cup")
    dealer.submit("Ada", "bet 5. Is my zebra allowed?")
    dealer.resolve(force=True)
    async with running(dealer) as rig:
        assert (await rig.host("host publish", "not over")).files == {}
        dealer.finish()
        rig.server.overwrite(CHANNEL, BOT, deny=ATTACH)
        await rig.host_confirms("host publish", "Attach Files")
        rig.server.overwrite(CHANNEL, BOT)
        await rig.has_sent_everything()
        preview = await rig.host("host publish", "Nothing is logged")
        await rig.confirm(preview, "is posted.")
        await rig.host_confirms("host publish", "is posted already")
        (files,) = [each["files"] for each in rig.received(CHANNEL) if each["files"]]
    assert files == preview.files and list(files) == ["cup-for-players.yaml", "cup-report.html"]
    assert not any("zebra" in data or str(ADA) in data for data in files.values())
    Path("copy.yaml").write_text(files["cup-for-players.yaml"], "utf-8")
    assert Dealer("copy.yaml").verify()["replays"]


@in_a_loop
async def test_a_host_is_shown_a_short_answer_with_the_rest_in_a_file():
    dealer = linked("numfield", 12)
    for name in dealer.players():
        dealer.submit(name, "bet 5" if name == "Ada" else "bet 7")
    dealer.resolve()
    async with running(dealer) as rig:
        explained = await rig.host("host explain", "attached")
        log = await rig.host("host log", "14: submitted, Ada, bet 5")
        undone = await rig.host("correct undo", "Nothing is logged")
    assert len(explained.replies) == 1 and "Round 1 results" in explained.files["explanation.txt"]
    assert len(log.replies) == 1 and "opened" in log.files["log.txt"]
    assert "Ada's points: 195 → 200" in undone.text and "Waiting for: Ada" in undone.text
    assert "was: Round" not in undone.text and "was: Round" in undone.files["changes.txt"]


def a_long_match():
    dealer = linked("numfield", 8, name="cup", rounds=10)
    for _ in range(10):
        for name in dealer.players():
            dealer.submit(name, "bet 2")
        dealer.resolve()
    dealer.mark_sent(dealer.unsent())
    return dealer


@pytest.mark.parametrize("command", ["host reveal", "host publish", "season standings"])
@in_a_loop
async def test_a_post_that_a_restart_cuts_short_is_reported_and_then_finished(command):
    dealer = linked_season() if command == "season standings" else a_long_match()
    async with running(dealer) as rig:
        await rig.has_sent_everything()
        before = len(rig.texts(CHANNEL))
        preview = await rig.host(command, "Nothing is logged")

        def die_at_the_first_part(message):
            if message["channel_id"] == str(CHANNEL):
                rig.strike()
                for task in asyncio.all_tasks():
                    if task.get_name() == "discord.py: on_interaction":
                        task.cancel()

        rig.on_kept = die_at_the_first_part
        await rig.press(HOST, controls_in(preview.replies)["Go ahead"], channel=CHANNEL)
        await until(lambda: rig.texts(CHANNEL)[before:])
        await rig.kill_bot()
        rig.on_kept = lambda message: None
        await rig.start_bot()
        await rig.hears(HOST, "I was cut short while posting")
        expected = rig.texts(CHANNEL)[before:]
        assert len(expected) == 1
        if command == "host reveal":
            expected = [each.text for each in dealer.reveal()]
            await rig.host_confirms(command, "The rest of the reveal is posted.")
        await rig.host_confirms(command, "is posted already")
        assert rig.texts(CHANNEL)[before:] == expected
        assert len(await rig.hears(HOST, "cut short")) == 1


@in_a_loop
async def test_standings_that_come_back_to_an_earlier_table_are_posted_again():
    season = Dealer("spring")
    season.open_season(("Ada", "Boris"), {"garnets": 3}, public=["garnets"])
    season.run("set", f"format=discord discord_channel={CHANNEL}")
    season.alias("Ada", str(ADA))
    season.alias("Boris", str(BORIS))
    async with running(season) as rig:
        tables = []
        for change in ("garnets +1", "garnets -1", "garnets +1"):
            season.adjust("Ada", change, reason=f"Ruling {len(tables)}")
            await rig.has_sent_everything()
            await rig.host_confirms("season standings", "is posted.")
            tables.append(rig.texts(CHANNEL)[-1])
    assert tables[0] == tables[2] != tables[1]


@in_a_loop
async def test_every_round_of_a_reveal_has_one_layout_with_a_line_for_each_bid():
    dealer = write(
        playthrough("rat-king", "a", 5, rounds=4, discord_channel=CHANNEL).play().entries
    )
    dealer.mark_sent(dealer.unsent())
    async with running(dealer) as rig:
        await rig.has_sent_everything()
        before = len(rig.texts(CHANNEL))
        await rig.host_confirms("host reveal", "The reveal is posted")
        tables = "".join(rig.texts(CHANNEL)[before:]).split("```")[1::2]
    assert len(tables) == 4
    assert all(re.match(r"\nItem\n  Player +Bid +Outcome", each) for each in tables)
    assert max(len(line) for each in tables for line in each.splitlines()) <= 42
    assert re.search(r"\n[A-Z].*(\n  \w+ +\$\d+  (won|Pop)){2}", tables[0])
