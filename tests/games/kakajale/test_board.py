from engine.kakajale.cards import RANKS
from engine.kakajale.moves import PASS
from telebot.screens.screen import PLACEHOLDER
from telebot.store.game_log import Source
from tests.harness.reading import (
    calls_in,
    following,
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


async def test_the_buttons_stay_in_place_all_deal(world):
    table, layouts = await four(world), set()
    while await table.on_turn():
        board = await table.board()
        layouts.add(tuple(tuple(one.data.split(":")[-1] for one in row) for row in board.buttons))
        await table.move()
    assert len(layouts) == 1


async def test_the_board_tells_whose_turn_what_to_beat_and_what_happened(world):
    table = await four(world)
    assert "tap My cards" in await table.text()
    user = await table.play_until(lambda one: one.step > 4 and one.state.public.events[-1].kind == "skip")
    text = await table.text()
    assert "tap My cards" not in text
    assert f"Turn: {user.name} · ⏱ 60 s" in text
    assert all(part in text for part in ("Plost!", "is skipped", "On the table:"))


async def test_a_refused_tap_says_why_and_shows_the_hand(world):
    table = await four(world)
    user = await table.on_turn()
    other = next(one for one in world.people[:4] if one is not user)
    for who, key, why in (
        (other, "3", f"not your turn. Turn: {user.name}"),
        (user, "pass", "three of coins"),
        (user, "K", "three of coins"),
        (user, "x2", "Tap a card first"),
    ):
        tap = await table.press(who, key)
        assert tap.alert
        assert why in tap.text
        assert shows_hand(tap.text, "kakajale", await table.view_of(who))
    user = await table.play_until(lambda one: following(one) and one.state.public.top.rank > 0)
    assert (await table.key("3")).text == PLACEHOLDER
    assert "too low" in (await table.press(user, "3")).text
    assert "tap Join" in (await table.press(world.fran, "pass")).text


async def test_a_lead_of_a_rank_held_twice_asks_how_many(world):
    table = await four(world)
    for answer in ("count", "again"):
        user = await table.play_until(leading_with_a_set)
        before = await table.get()
        move = max(view_on_turn(before).moves, key=lambda one: one.size)
        rank = RANKS[move.rank]
        assert f"×{move.size}: tap again" in (await table.press(user, rank)).text
        assert (await table.get()).step == before.step
        await table.press(user, "x1" if answer == "count" else rank)
        assert (await table.get()).log[before.step].text == f"{rank}x{1 if answer == 'count' else move.size}"


async def test_a_double_tap_does_not_answer_its_own_question(world):
    table = await four(world)
    user = await table.play_until(leading_with_a_set)
    before, board = await table.get(), await table.board()
    key = await table.key(RANKS[max(view_on_turn(before).moves, key=lambda one: one.size).rank])
    taps = [user.tap(board, key), user.tap(board, key)]
    await world.wait(1)
    assert all("tap again" in tap.text for tap in taps)
    assert (await table.get()).step == before.step


async def test_stranding_the_two_of_coins_needs_a_second_tap(world):
    table = await four(world)
    user = await table.play_until(lambda one: following(one) and stranding_move(one))
    before = await table.get()
    rank = RANKS[stranding_move(before).rank]
    assert "only the two of coins" in (await table.press(user, rank)).text
    assert (await table.get()).step == before.step
    await table.press(user, rank)
    assert (await table.get()).log[before.step].text == str(stranding_move(before))


async def test_a_tap_for_a_past_decision_gets_the_present_position(world):
    table = await world.game("kakajale", world.ane)
    await table.play_until(following)
    board, old_pass = await table.board(), await table.key("pass")
    await table.move("pass")
    await table.on_turn()
    step = (await table.get()).step
    tap = await world.tap(world.ane, board, old_pass)
    assert "moved on. Your turn!" in tap.text
    assert (await table.get()).step == step


async def test_play_again_takes_the_tax_and_tells_each_party(world):
    table = await four(world)
    await table.play_out()
    end, result = await table.board(), (await table.get()).state.result
    await table.tap(world.cris, "Play again")
    assert not end.deleted
    assert "Tonight's tally" in end.text
    assert "already" in (await world.tap(world.ben, end, "Play again")).text
    assert (await table.get()).game.options["previous"] == result
    text = await table.text()
    assert all(part in text for part in ("game 2", "👑 President", "💰 Tax"))
    president, kakajale = await table.user_at(result[0]), await table.user_at(result[-1])
    gave, got = (await table.tap(kakajale, "My cards")).text.split("You gave ")[1].split(" and got ")
    assert f"You gave {got} and got {gave}" in (await table.tap(president, "My cards")).text
    assert not any(suit in text for suit in "🏆🗡🪵")
    await table.play_until_turn_of(kakajale)
    await table.move()
    assert "Tax" not in (await table.tap(kakajale, "My cards")).text


async def test_in_a_group_only_those_who_ask_pass_automatically(world):
    await world.tap(world.ben, await world.whisper(world.ben, "/settings"), data="set:me:auto_pass:always")
    table = await world.game("kakajale", world.ane, world.ben)

    def has_no_play(one):
        return view_on_turn(one).moves == (PASS,)

    def ben_passed_unforeseen(one):
        states = one.game.states()
        automatic = [
            (step, state)
            for step, state in zip(one.log[1:], states, strict=False)
            if step.source == "automatic"
        ]
        unforeseen = {step.seat for step, state in automatic if state.public.possible_moves() != (PASS,)}
        assert unforeseen <= {1}
        return unforeseen

    assert await table.play_until(has_no_play) is world.ane
    await table.play_until(ben_passed_unforeseen)


async def test_a_pass_that_the_whole_table_can_foresee_is_automatic(world):
    table = await four(world)

    def passed_automatically(one):
        assert one.state.public.possible_moves() != (PASS,)
        return any(step.source is Source.AUTOMATIC for step in one.log)

    await table.play_until(passed_automatically)


async def test_the_bots_finish_at_once_when_the_people_are_out(make_world):
    world = await make_world(bot_pause_seconds=1)
    table = await world.game("kakajale", world.ane)
    await table.play_until(lambda one: one.state.public.left.count(0) < 2 and last_play(one))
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
