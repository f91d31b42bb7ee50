import re

from engine.kakajale.cards import RANKS
from telebot.games import GAMES
from telebot.runtime.translations import words_in
from tests.harness.reading import (
    calls_in,
    following,
    keys,
    labels,
    leading_with_a_set,
    shows_hand,
    stranding_move,
    view_on_turn,
)


async def four(world):
    return await world.game("kakajale", *world.people[:4])


async def test_a_fast_deal_keeps_to_the_limits_and_adds_three_messages_at_most(make_world):
    world = await make_world(real_pace=True)
    before = len(calls_in(world, world.group, "sendMessage", "sendPhoto"))
    table = await world.game("kakajale", *world.people[:3])
    await table.play_out()
    await world.wait(10)
    assert len(calls_in(world, world.group, "sendMessage", "sendPhoto")) - before <= 3
    assert {call.status for call in calls_in(world, world.group)} == {200}
    assert world.last().photo
    assert "👑 President:" in world.last().text
    assert "💩 Kakajale:" in await table.text()


async def test_the_board_has_only_live_buttons_and_one_last_row(world):
    table = await four(world)
    while await table.on_turn():
        board, public = await table.board(), (await table.get()).state.public
        possible = list(map(str, public.possible_moves()))
        for key in keys(board):
            assert any(key in (move, move.partition("x")[0]) or move.endswith(key) for move in possible), key
        assert len(set(labels(board))) == len(labels(board))
        assert not (public.top and any(re.match(r"\d card|🃏", label) for label in labels(board)))
        assert [one.text for one in board.buttons[-1]] == ["My cards", "My panel", "Join", "?"]
        assert len(board.buttons) <= 4
        await table.move()


async def test_the_question_mark_gives_anyone_the_rules_in_brief(world):
    tap = await (await four(world)).tap(world.fran, "?")
    assert tap.alert and "King ‹ 1 ‹ 2" in tap.text


async def test_my_cards_says_what_can_be_played_and_a_move_what_is_left(world):
    table = await four(world)
    user = await table.skip_until(lambda one: following(one) and 1 < len(one.state.moves()) < 5)
    view = await table.view_of(user)
    listed = (await table.tap(user, "My cards")).text.split("You can play: ")[1].splitlines()[0]
    assert len(listed.split(", ")) == len(view.moves) - 1
    await table.move()
    assert shows_hand(world.sandbox.taps[-1].text, "kakajale", await table.view_of(user))


async def test_the_board_tells_whose_turn_what_to_beat_and_what_happened(world):
    table = await four(world)
    assert "tap My cards" in await table.text()
    user = await table.skip_until(lambda one: one.step > 4 and one.state.public.events[-1].kind == "skip")
    text = await table.text()
    assert "tap My cards" not in text
    assert f"Turn: {user.name} · ⏱ 60 s" in text
    assert all(part in text for part in ("Plost!", "is skipped", "On the table:"))


async def test_a_refused_tap_says_why_and_shows_the_hand(world):
    table = await four(world)

    async def press(user, key):
        """As on a board from an earlier release, which has every key."""
        data = f"m:{table.id}:{(now := await table.get()).game_number}:{now.step}:{key}"
        return await world.tap(user, await table.board(), data=data)

    user = await table.on_turn()
    other = next(one for one in world.people[:4] if one is not user)
    for who, key, why in (
        (other, "3", f"not your turn. Turn: {user.name}"),
        (user, "pass", "three of coins"),
        (user, "K", "three of coins"),
        (user, "x2", "Tap a card first"),
    ):
        tap = await press(who, key)
        assert tap.alert
        assert why in tap.text
        assert shows_hand(tap.text, "kakajale", await table.view_of(who))
    user = await table.skip_until(lambda one: following(one) and one.state.public.top.rank > 0)
    assert "3" not in keys(await table.board())
    assert "too low" in (await press(user, "3")).text
    assert "tap Join" in (await table.press(world.fran, "pass")).text


async def test_a_lead_of_a_rank_held_twice_asks_how_many(world):
    table = await four(world)
    for answer in ("count", "again"):
        user = await table.skip_until(leading_with_a_set)
        before = await table.get()
        move = max(view_on_turn(before).moves, key=lambda one: one.size)
        rank = RANKS[move.rank]
        label = GAMES["kakajale"].screens.move_label(str(move), words_in("en"))
        assert f"{label}: tap again" in (await table.press(user, rank)).text
        assert (await table.get()).step == before.step
        await table.press(user, "x1" if answer == "count" else rank)
        assert (await table.get()).log[before.step].text == f"{rank}x{1 if answer == 'count' else move.size}"


async def test_a_double_tap_does_not_answer_its_own_question(world):
    table = await four(world)
    user = await table.skip_until(leading_with_a_set)
    before, board = await table.get(), await table.board()
    key = await table.key(RANKS[max(view_on_turn(before).moves, key=lambda one: one.size).rank])
    taps = [user.tap(board, key), user.tap(board, key)]
    await world.wait(1)
    assert all("tap again" in tap.text for tap in taps)
    assert (await table.get()).step == before.step


async def test_stranding_the_two_of_coins_needs_a_second_tap(make_world):
    world = await make_world(seed=2)  # The position is rare, and this seed soon deals it.
    table = await four(world)
    user = await table.skip_until(lambda one: following(one) and stranding_move(one))
    before = await table.get()
    rank = RANKS[stranding_move(before).rank]
    assert "only the two of coins" in (await table.press(user, rank)).text
    assert (await table.get()).step == before.step
    await table.press(user, rank)
    assert (await table.get()).log[before.step].text == str(stranding_move(before))


async def test_a_tap_for_a_past_decision_gets_the_present_position(world):
    table = await world.game("kakajale", world.ane)
    await table.skip_until(following)
    board, old_pass = await table.board(), await table.key("pass")
    await table.move("pass")
    await table.on_turn()
    step = (await table.get()).step
    tap = await world.tap(world.ane, board, old_pass)
    assert "moved on. Your turn!" in tap.text
    assert (await table.get()).step == step


async def test_play_again_takes_the_tax_and_tells_each_party(world):
    table = await four(world)
    await table.skip_to_end()
    end, result = await table.board(), (await table.get()).state.result
    again = end.button("Play again")
    await table.play_again()
    assert not end.deleted
    assert "already" in (await world.tap(world.ben, end, data=again.data)).text
    assert (await table.get()).game.options["previous"] == result
    text = await table.text()
    assert all(part in text for part in ("game 2", "👑 President", "💰 Tax"))
    president, kakajale = await table.user_at(result[0]), await table.user_at(result[-1])
    gave, got = (
        (await table.tap(kakajale, "My cards")).text.split("You gave ")[1].splitlines()[0].split(" and got ")
    )
    assert f"You gave {got} and got {gave}" in (await table.tap(president, "My cards")).text
    assert not any(suit in text for suit in "🏆🗡🪵")
    await table.skip_to_turn_of(kakajale)
    await table.move()
    assert "Tax" in (await table.tap(kakajale, "My cards")).text


async def test_the_bots_finish_at_once_when_the_people_are_out(make_world):
    world = await make_world(bot_pause_seconds=1)
    table = await world.game("kakajale", world.ane)
    await table.skip_until(lambda one: one.state.public.left.count(0) < 2 and last_play(one))
    await table.move(str(last_play(await table.get())))
    assert (await table.get()).state.result.index(0) < 2


def last_play(table):
    view = view_on_turn(table)
    return next((move for move in view.moves if move.size == len(view.hand) and str(move) != "2o"), None)


async def test_hand_and_table_commands_work_without_the_private_chat(world):
    table = await world.game("kakajale", world.ane, world.ben)
    note = await world.say(world.ane, "/kartak")
    for user in (world.ane, world.ben):
        tap = await world.tap(user, note, labels(note)[0])
        assert shows_hand(tap.text, "kakajale", await table.view_of(user))
    old = await table.board()
    assert await world.say(world.cris, "/mahaia") is await table.board()
    assert old.deleted
