import asyncio
from collections import Counter
from functools import partial

import pytest
from sqlmodel import select, update

from telebot.chat.chat_events import REMOVAL_NEWS_SECONDS
from telebot.errors import Unavailable
from telebot.features.championships.championship import SIGN_UP_SECONDS, Stage
from telebot.features.championships.fixture import PAUSE_SECONDS, TURN_UP_SECONDS, report
from telebot.features.championships.rows import ChampionshipRow
from telebot.features.championships.service import MOST_CHAMPIONSHIPS
from telebot.features.ranks.rows import Finish, Result
from telebot.features.seasons.honours import Honour
from telebot.store.models import GameRow, StepRow, TableRow
from telebot.tables.events import TableChanged
from telebot.tables.public import IN_GAME, Reason, Status
from tests.harness.championship import ChampionshipInChat, message_with
from tests.harness.privacy import export


async def knockout(world, players=4, private=True):
    for user in world.people[:players] if private else ():
        await world.whisper(user, "/start")
    return await ChampionshipInChat.start(world, "truc", *world.people[:players])


async def rows(world, *what):
    return await world.parts.database.run(lambda session: session.exec(select(*what)).all())


async def win_quickly(cup, table, winner=None):
    """The rival accepts the winner's remainder, and folds."""
    await cup.turn_up(table)
    winner = winner or await table.on_turn()
    while user := await table.on_turn():
        moves = list(map(str, (await table.view_of(user)).moves))
        wanted = ["accept"] + ["remainder"] * (user is winner)
        if user is not winner and "remainder" in [step.text for step in (await table.get()).log]:
            wanted.append("fold")
        await table.move(next((one for one in wanted if one in moves), None) or card(moves))
    await cup.world.wait(0.01)
    return winner


def card(moves):
    return next(one for one in moves if one[-1] in "shdc" and len(one) <= 3)


async def test_four_play_their_semi_finals_in_private_and_the_final_in_the_group(world):
    cup = await knockout(world)
    semis = await cup.matches()
    assert [(await one.get()).is_private for one in semis.values()] == [True, True]
    assert "▶️ Ane – Dani\n▶️ Ben – Cris" in cup.message.text
    assert "Semi-finals" in (await semis[2].board(world.dani)).text
    first_picture = cup.message.photo

    winner = await win_quickly(cup, semis[2])
    ending = await semis[2].board(winner)
    assert f"{winner.name} goes through. Next: Final" in ending.text
    assert [one.text for row in ending.buttons for one in row] == ["📊 My rank", "🎓 Review"]
    assert f"Final\n⏳ {winner.name} – …" in cup.message.text
    assert cup.message.photo != first_picture

    await win_quickly(cup, semis[3], world.cris)
    final = (await cup.matches())[1]
    assert final.chat is world.group
    await win_quickly(cup, final, world.cris)
    txapela = world.last()
    assert "Cris 🏅 wins the txapela" in txapela.text
    assert txapela.photo
    assert (await cup.get()).stage is Stage.FINISHED
    assert cup.message is None

    assert "Cris 🏅" in await (await world.lobby("kakajale", world.ane, world.cris)).text()
    assert (
        "Cris 🏅"
        not in await (await world.lobby("truc", world.cris, chat=await world.add_group("Work"))).text()
    )
    await world.tap(world.ane, await world.say(world.ane, "/ranking"), "Hall of fame")
    assert "Cris · championship of 4" in world.last().text
    [exported] = (await export(world, world.cris))["championships"]
    assert (exported["champion"], exported["wears_the_mark"], exported["rounds_won"]) == (True, True, [4, 2])


async def test_the_next_champion_takes_the_mark_and_no_name_can_forge_it(world):
    world.fran.name = "Fran 🏅"
    for champion in (world.ane, world.ben):
        cup = await knockout(world)
        for table in (await cup.matches()).values():
            pair = await cup.users((await table.get()).players)
            await win_quickly(cup, table, champion if champion in pair else None)
        await win_quickly(cup, (await cup.matches())[1], champion)
    text = await (await world.lobby("kakajale", world.ane, world.ben, world.fran)).text()
    assert (text.count("🏅"), "Ben 🏅" in text) == (1, True)


async def test_seeds_go_by_rating(world):
    table = await world.game("truc", world.eli, world.ane)
    await table.skip_to_end()
    best, worst = await ChampionshipInChat(world, None, 0).users((await table.get()).seating.finishing_order)
    cup = await knockout(world, players=5)
    assert await cup.users((await cup.get()).entrants) == [best, world.ben, world.cris, world.dani, worst]


async def test_those_with_no_private_chat_queue_for_the_groups_tables_until_they_open_one(world):
    guests = [world.sandbox.add_user(f"Guest{number}") for number in range(2)]
    cup = await ChampionshipInChat.open(world, "truc", *world.people, guests[0])
    assert "Play in private" in (await cup.tap(guests[1], "enter")).text
    await cup.tap(world.ane, "draw")
    assert [one.chat for one in (await cup.matches()).values()] == [world.group] * 2
    assert "⏳ Cris – Fran" in cup.message.text

    for user in (world.cris, world.fran):
        user.open_link((await world.tap(user, cup.message, "Play in private")).url)
        await world.wait(0.01)
    assert "I'm here" in (await (await cup.matches())[7].board(world.fran)).buttons[0][0].text
    await win_quickly(cup, (await cup.matches())[4])
    assert set(await cup.matches()) == {5, 6, 7}


async def test_whoever_does_not_turn_up_or_stops_playing_forfeits(world):
    cup = await knockout(world)
    semis = await cup.matches()
    await cup.turn_up(semis[2], world.dani)
    await cup.turn_up(semis[3])
    await semis[3].skip_to_turn_of(world.ben)
    while (await semis[3].get()).status in IN_GAME:
        await (semis[3].move() if await semis[3].on_turn() is world.cris else world.wait(10))
    assert "Ben forfeits" in world.last(world.cris.private).text + world.cris.private.messages[-2].text
    assert (world.ben.id, True) in [
        ((await world.parts.players.get(one.player_id)).telegram_id, one.gave_up)
        for one in await rows(world, Result)
    ]
    await world.wait(TURN_UP_SECONDS)
    assert "Ane forfeits.\n\n🏅 Dani goes through" in world.last(world.dani.private).text
    assert await cup.still_in() == {world.dani, world.cris}


async def test_forfeits_alone_crown_nobody(world):
    cup = await knockout(world)
    await cup.turn_up((await cup.matches())[2], world.ane)
    await world.wait(TURN_UP_SECONDS + 1)
    assert "no champion" in world.last().text
    assert (await cup.get()).stage is Stage.FINISHED
    assert not await rows(world, Honour)


async def test_leaving_in_any_way_gives_the_rival_the_match(world):
    cup = await knockout(world, players=6)
    matches = await cup.matches()
    await cup.turn_up(matches[5])
    assert "out of the championship" in (await world.whisper(world.dani, "/leave")).text
    await world.tap(world.dani, world.last(world.dani.private), "Confirm")
    assert (await matches[5].get()).reason is Reason.CONCEDED
    world.group.remove_member(world.fran)
    await world.wait(0.01)
    await world.tap(world.ben, await world.whisper(world.ben, "/privacy"), "Erase")
    await world.tap(
        world.ben, world.last(world.ben.private), data=f"erase:{await world.player_id(world.ben)}"
    )
    assert await cup.still_in() == {world.ane, world.eli, world.cris}
    assert "Ben" not in cup.message.text

    await world.insist(world.cris, "/leave")  # who is at no table, waiting for the final
    await win_quickly(cup, (await cup.matches())[2], world.eli)
    assert "Eli 🏅 wins the txapela" in world.last().text


async def test_only_the_organiser_or_an_admin_cancels_and_it_is_no_way_out_of_a_loss(world):
    cup = await ChampionshipInChat.open(world, "truc", world.ben, world.cris, world.dani)
    assert "Only the organiser" in (await cup.tap(world.cris, "draw")).text
    assert "at least 4" in (await cup.tap(world.ben, "draw")).text
    await cup.tap(world.eli, "enter")
    await cup.tap(world.ben, "call-off")
    early_question = world.last()
    await cup.tap(world.ane, "draw")
    matches = await cup.matches()
    await cup.turn_up(matches[2])
    assert "Only the organiser" in (await cup.tap(world.cris, "call-off")).text
    assert "belongs to a championship" in (await world.say(world.ben, "/stop")).text

    await world.tap(world.ben, early_question, "Confirm")
    assert "If you're in one, you lose it" in world.last().text
    assert "Only the organiser" in (await world.tap(world.cris, world.last(), "Confirm")).text
    await world.tap(world.ben, world.last(), "Confirm")
    assert [(await one.get()).status for one in matches.values()] == [Status.CLOSED] * 2
    assert [one.player_id for one in await rows(world, Result) if one.gave_up] == [
        await world.player_id(world.ben)
    ]
    assert any("called off" in one.text for one in world.group.messages)
    assert "Which game" in (await world.say(world.ben, "/txapelketa")).text


async def test_a_match_is_its_two_players_alone(world):
    cup = await knockout(world, private=False)
    table = (await cup.matches())[2]
    board = await table.board()
    for user, data in [
        *((world.eli, f"{verb}:{table.id}") for verb in ("ready", "join")),
        *((world.ane, f"{verb}:{table.id}{rest}") for verb, rest in (("start", ""), ("size", ":0"))),
    ]:
        assert "championship" in (await world.tap(user, board, data=data)).text
    assert "started already" in (await cup.tap(world.eli, "enter")).text
    await win_quickly(cup, table, world.ane)
    assert (
        "all its games" in (await world.tap(world.ane, await table.board(), data=f"again:{table.id}:1")).text
    )
    elsewhere = await world.add_group("Work")
    forged = await world.tap(world.ane, world.last(elsewhere), data=f"calling-off:{cup.id}:1")
    assert "doesn't work here" in forged.text


async def test_the_limits_are_stated(world):
    cup = await ChampionshipInChat.open(world, "kakajale", *world.people)
    guests = [await cup.tap(world.sandbox.add_user(f"Guest{number}"), "enter") for number in range(7)]
    assert [tap.text for tap in guests[-2:]] == [
        "You're signed up.",
        "The championship is full: it takes at most 12 players.",
    ]
    assert (
        "has a championship already"
        in (await world.tap(world.ben, cup.message, data="championship:truc")).text
    )
    for number in range(MOST_CHAMPIONSHIPS - 1):
        await world.wait(10)
        await ChampionshipInChat.open(world, "truc", world.ben, chat=await world.add_group(f"Club {number}"))
    other = await ChampionshipInChat.open(world, "truc", world.ane, chat=await world.add_group("Work"))
    assert "at most 5 championships" in (await other.tap(world.ben, "enter")).text
    assert "send /tournament in your group" in (await world.whisper(world.cris, "/torneo")).text


async def test_a_sign_up_that_nobody_starts_expires_across_a_restart(world):
    cup = await ChampionshipInChat.open(world, "truc", world.ben)
    await world.restart(down_for=SIGN_UP_SECONDS - 60)
    assert (await cup.get()).is_open
    await world.wait(61)
    assert "nobody started it in time" in world.last().text


async def test_its_message_and_tables_keep_to_their_topic_and_follow_the_group(world):
    forum = await world.add_group("Club", forum=True)
    topic = forum.create_topic("Cards")
    cup = await ChampionshipInChat.start(world, "truc", *world.people[:4], chat=forum, thread_id=topic)
    assert {(await one.board()).thread_id for one in (await cup.matches()).values()} == {topic}
    cup.message.delete()
    world.expected_errors.append("not found")
    retiring = f"retiring:{cup.id}:{await world.player_id(world.ane)}"
    await world.tap(world.ane, await (await cup.matches())[2].board(), data=retiring)
    assert (cup.message.thread_id, bool(cup.message.photo)) == (topic, True)
    forum.kick_bot()
    await world.wait(0.01)
    world.expected_errors.append("kicked")
    assert (await cup.get()).stage is Stage.CANCELLED


async def test_a_damaged_match_that_is_stopped_is_played_again_and_a_damaged_championship_blocks_nothing(
    world,
):
    cup = await knockout(world)
    table = (await cup.matches())[2]
    await cup.turn_up(table)
    await world.parts.database.run(lambda session: session.exec(update(StepRow).values(text="?")))
    world.expects_logged_errors = True
    await world.restart()
    assert (await table.get()).status is Status.PARKED
    [host] = await cup.users([(await table.get()).host])
    await table.tap(host, "Stop")
    await world.tap(host, world.last(host.private), "Confirm")
    assert (await table.get()).status is Status.CLOSED
    assert (await (await cup.matches())[2].get()).status is Status.LOBBY

    await world.parts.database.run(lambda session: session.exec(update(ChampionshipRow).values(details="{")))
    await world.restart()
    assert (await cup.get()).stage is Stage.CANCELLED


@pytest.mark.slow
async def test_thirty_two_with_no_shows_a_leaver_and_two_kills_give_one_champion_and_no_429(make_world):
    world = await make_world(real_pace=True)
    world.expected_errors += ["query is too old", "not found"]
    people = [world.sandbox.add_user(f"Player{number}") for number in range(32)]
    for user in people[:26]:
        await world.whisper(user, "/start")
    cup = await ChampionshipInChat.start(world, "truc", *people)
    absent, leaver, kills = {people[7], people[8], people[23], people[30]}, people[9], [3, 20]

    seen = set()
    while (await cup.get()).is_open:
        due = [one for one in (await cup.matches()).values() if one.id not in seen]
        if not due:
            await world.wait(20)
            continue
        for table in due:
            seen.add(table.id)
            for user in set(await cup.users((await table.get()).players)) - absent:
                await cup.turn_up(table, user)
        # Side by side: one move at each table in turn.
        while playing := [one for one in due if (await one.get()).status in IN_GAME]:
            for table in playing:
                await stake_it_all(world, table, leaver, kills)
    await world.wait(60)

    assert kills == []
    assert not [call for call in world.sandbox.calls if call.status == 429]
    ended, [honour] = await cup.get(), await rows(world, Honour)
    [champion] = await cup.users([ended.champion])
    assert (honour.player_id, champion in {*absent, leaver}) == (ended.champion, False)
    assert sum("wins the txapela!\nTheir" in one.text for one in world.group.messages) == 1
    assert len(ended.winners) == 31
    games = await rows(world, GameRow.id, GameRow.table_id)
    assert len(games) == len({table for _, table in games}) == 31 - 4
    assert sorted(await rows(world, Finish.game_id)) == sorted(game for game, _ in games)
    losses = Counter(one.player_id for one in await rows(world, Result) if one.place == 1)
    assert (len(losses), set(losses.values()), ended.champion in losses) == (len(games), {1}, False)


async def stake_it_all(world, table, leaver, kills):
    """One move of a game that its first hand decides."""
    if (user := await table.on_turn()) is None:
        return None
    if user is leaver:
        user.tap(await table.board(user), data=f"leaving:{table.id}:1:{await world.player_id(user)}")
        return await world.wait(0.01)
    moves = list(map(str, (await table.view_of(user)).moves))
    move = next((one for one in ("accept", "remainder", "fold") if one in moves), None)
    if move == "fold" and kills and len(await rows(world, Finish)) >= kills[0]:
        del kills[0]
        return await kill_at_the_end_of(world, table, move)
    return await table.move(move)


async def kill_at_the_end_of(world, table, last_move):
    """As SIGKILL would, once the game's end is stored and before its championship has heard of it."""
    parts, killed = world.parts, asyncio.Event()

    def kill(change):
        if change.table.status is Status.OVER:
            parts.tasks.abandon()
            parts.boards.note_shown = partial(asyncio.sleep, 0)
            killed.set()

    parts.tables.events.listen(TableChanged, kill, first=True)
    moving = asyncio.create_task(table.move(last_move))
    await asyncio.wait_for(killed.wait(), 60)
    moving.cancel()
    championship = (await table.get()).format.championship
    assert table.id in (await world.championships.get(championship)).tables.values()
    await world.restart(down_for=30)


async def until_the_final(world):
    """It is between Ane, who is the group's admin and the top seed, and Ben."""
    cup = await knockout(world)
    for table, winner in zip((await cup.matches()).values(), (world.ane, world.ben), strict=True):
        await win_quickly(cup, table, winner)
    return cup, (await cup.matches())[1]


async def test_expelling_ones_rival_leaves_the_match_still_to_be_won(world):
    cup, final = await until_the_final(world)
    await cup.turn_up(final)
    world.group.remove_member(world.ben, banned_by=world.ane)
    await world.wait(0.01)
    assert (await final.get()).status is Status.PLAYING
    while await final.on_turn():
        await final.move("fold" if "fold" in map(str, (await final.view_of(world.ane)).moves) else None)
    await world.wait(0.01)
    assert "no champion" in "".join(one.text for one in cup.chat.messages)
    assert not await rows(world, Honour)


async def test_the_loser_is_not_said_to_go_through_when_the_winner_leaves(world):
    cup = await knockout(world, private=False)
    table = (await cup.matches())[2]
    await win_quickly(cup, table, world.dani)
    world.group.remove_member(world.dani)
    await world.wait(0.01)
    assert not any("Ane goes through" in one.text for one in world.group.messages)


async def test_muting_the_bot_loses_a_match_and_earns_no_replay(world):
    cup, final = await until_the_final(world)
    await cup.turn_up(final)
    world.group.mute_bot(by=world.ane)
    await world.wait(PAUSE_SECONDS + 120)
    assert await cup.users([(await cup.get()).champion]) == [world.ben]


@pytest.mark.parametrize("is_told", [True, False])
async def test_removing_the_bot_gives_the_final_to_nobody(world, is_told):
    world.expected_errors.append("kicked")
    cup, final = await until_the_final(world)
    if is_told:
        await cup.turn_up(final)
        world.group.kick_bot(by=world.ane)
    else:
        world.group.bot_status = "kicked"
        await world.parts.tables.change(final.id, partial(report, player=await world.player_id(world.ane)))
    await world.wait(REMOVAL_NEWS_SECONDS + 10)
    assert ((await cup.get()).stage, await rows(world, Honour)) == (Stage.CANCELLED, [])
    assert (await final.get()).status is Status.CLOSED
    gave_up = [one.player_id for one in await rows(world, Result) if one.gave_up]
    assert gave_up == [await world.player_id(world.ane)] * is_told


async def test_a_sign_up_follows_its_group_to_a_supergroup(world):
    group = await world.add_group("Old", supergroup=False)
    await ChampionshipInChat.open(world, "truc", world.ane, world.ben, chat=group)
    group.upgrade()
    await world.wait(1)
    assert group.messages[-1] is message_with(group, "enter")


async def test_a_call_that_was_stored_though_its_write_failed_is_made_once_and_shown(world, monkeypatch):
    for user in world.people[:4]:
        await world.whisper(user, "/start")
    cup = await ChampionshipInChat.open(world, "truc", *world.people[:4])
    open_table, calls = world.parts.tables.open, []

    async def lose_the_second_answer(*arguments):
        calls.append(await open_table(*arguments))
        if len(calls) == 2:
            raise Unavailable

    monkeypatch.setattr(world.parts.tables, "open", lose_the_second_answer)
    await cup.tap(world.ane, "draw")
    await world.wait(10)
    assert len(await cup.matches()) == len(await rows(world, TableRow.id)) == 2
    assert cup.message.text.count("▶️") == 2
