from random import Random

import pytest

import bots
from telebot.runtime.translations import words_in
from telebot.store.game_log import Source
from telebot.tables.public import Status
from tests.harness.reading import (
    calls_in,
    following,
    labels,
    leading_with_a_set,
    plays,
    shows_hand,
    sources,
    view_on_turn,
)

GAMES = ["kakajale", "truc"]


async def text_only(world, user, **settings):
    await world.choose(user, **{"pictures": False, **settings})


@pytest.mark.parametrize("game", GAMES)
async def test_one_command_starts_a_game_with_the_hand_and_one_button_per_move(make_world, game):
    world = await make_world(real_pace=True)
    table = await world.solo(game, world.ane)
    while await table.on_turn():
        screen, view = await table.board(), await table.view_of(world.ane)
        assert screen.photo
        assert shows_hand(screen.text, game, view)
        same_as_refusing = (
            {"fold"} if getattr(view.public, "request", None) in ("raise", "remainder") else set()
        )
        assert sorted(plays(screen)) == sorted(set(map(str, view.moves)) - same_as_refusing)
        assert plays(screen) != ["pass"]
        await table.move()
    assert {call.status for call in calls_in(world, world.ane.private)} == {200}
    await table.tap(world.ane, "Play again")
    assert (await table.get()).game_number == 2


async def test_one_tap_on_the_welcome_starts_a_game(world):
    await world.tap(world.ane, await world.whisper(world.ane, "/start"), "Le Truc")
    assert "Your cards" in world.last(world.ane.private).text


async def test_asking_again_resumes_the_game_and_stop_ends_it(world):
    table = await world.solo("kakajale", world.ane)
    hand = (await table.view_of(world.ane)).hand
    await world.whisper(world.ane, "/kakajale")
    assert [one.id for one in await world.tables(world.ane.private)] == [table.id]
    assert (await table.view_of(world.ane)).hand == hand
    await table.move()
    await world.insist(world.ane, "/stop", world.ane.private)
    assert (await table.get()).status is Status.CLOSED


async def test_a_panel_asks_with_a_confirm_button(world):
    await text_only(world, world.ane)
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    screen, step, fold = await table.board(), (await table.get()).step, await table.key("fold")
    for _ in range(2):
        await world.tap(world.ane, screen, fold)
    assert labels(screen) == ["↩️ Cancel", "✅ Confirm"]
    await world.tap(world.ane, screen, "Cancel")
    assert "Fold" in labels(screen)
    assert (await table.get()).step == step
    await world.tap(world.ane, screen, "Fold")
    await world.tap(world.ane, screen, "Confirm")
    assert (await table.get()).log[step].text == "fold"


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_the_bots_move_and_its_real_reason(world, game):
    table = await world.solo(game, world.ane)
    await table.on_turn()
    before = await table.get()
    _, reason = bots.explain(
        game, view_on_turn(before), Random(f"{before.id}:{before.game_number}:{before.step}")
    )
    hint = (await table.tap(world.ane, "Hint")).text
    assert words_in("en")(f"hint-{game}-{reason}") in hint
    assert hint.splitlines()[0].removeprefix("💡 ") in labels(await table.board())
    assert (await table.get()).round.hinted


@pytest.mark.parametrize(
    ("game", "lessons"),
    [
        ("kakajale", ["kakajale-goal", "two-of-coins", "plost", "tax"]),
        ("truc", ["raise", "spoiled"]),
    ],
)
async def test_each_rule_is_explained_once_as_it_comes_up(world, game, lessons):
    await text_only(world, world.ane)
    table, turns = await world.solo(game, world.ane), []
    for _ in range(3):
        while await table.on_turn():
            turns.append(await table.text())
            await table.move()
        await table.tap(world.ane, "Play again")
    assert max(text.count("📘") for text in turns) == 1
    for lesson in lessons:
        assert sum(words_in("en")(f"lesson-{lesson}") in text for text in turns) == 1, lesson


async def test_typed_kakajale_moves(world):
    await text_only(world, world.ane)
    table = await world.solo("kakajale", world.ane)
    await table.skip_until(following)
    step = (await table.get()).step
    await world.whisper(world.ane, "Paso!")
    assert (await table.get()).log[step][1:] == ("pass", Source.PLAYER)
    assert world.last(world.ane.private) is await table.board()

    await table.skip_until(leading_with_a_set)
    before = await table.get()
    move = str(max(view_on_turn(before).moves, key=lambda one: one.size))
    choice = await world.whisper(world.ane, move.split("x")[0].replace("A", "1"))
    assert move in plays(choice)
    await world.whisper(world.ane, "paso")
    assert any("can't pass" in message.text for message in world.ane.private.messages[-2:])
    await world.whisper(world.ane, move.lower())
    assert (await table.get()).log[before.step].text == move


async def test_typed_truc_moves_are_confirmed_like_tapped_ones(world):
    table = await world.solo("truc", world.ane)
    await table.skip_until(lambda one: one.state.public.request is None)
    before = await table.get()
    assert "✅ Confirm" in labels(await world.whisper(world.ane, "nire hondarra"))
    card = view_on_turn(before).hand[0]
    await world.whisper(world.ane, str(card))
    assert (await table.get()).log[before.step].text == str(card)


async def test_a_move_typed_in_private_plays_at_a_group_table(world):
    table = await world.game("kakajale", world.ane, world.ben)
    user = await table.skip_until(following)
    assert "Pass" in (await world.whisper(user, "pass")).text
    assert Source.PLAYER in sources(await table.get())


@pytest.mark.parametrize("text", ["kaixo", "5", "/nonsense", "<b>", "x" * 4000, "9x99"])
async def test_typing_never_meets_silence(world, text):
    for _ in ("without a game", "with one"):
        said = world.ane.say(world.ane.private, text)
        await world.wait(1)
        assert world.last(world.ane.private).id > said.id
        await world.solo("truc", world.ane)


async def test_solo_settings_shape_the_next_game_but_not_this_one(world):
    table = await world.solo("kakajale", world.ane)
    await text_only(world, world.ane, solo_seats=6, deck=48, level="easy", auto_pass="never")
    assert not (await table.board()).photo
    await table.skip_to_end()
    assert (await table.get()).game.options["deck"] == 40
    await table.tap(world.ane, "Play again")
    now = await table.get()
    assert (len(now.seats), now.game.options["deck"], now.settings.level) == (6, 48, "easy")


async def test_a_quicker_pace_takes_less_time_and_fewer_screens(make_world):
    world, seconds, screens = await make_world(real_pace=True), [], []
    for user, pace in zip(world.people, ("slow", "normal", "fast"), strict=False):
        await world.choose(user, pace=pace)
        table, began = await world.solo("kakajale", user), world.clock.now()
        await table.play_out()
        steps = (await table.get()).step
        seconds.append((world.clock.now() - began) / steps)
        screens.append(len(calls_in(world, user.private, "editMessageMedia", "editMessageCaption")) / steps)
    assert seconds[0] > seconds[1] > seconds[2] and screens[0] > screens[1] > screens[2]


async def test_a_picture_that_has_not_changed_is_not_uploaded_again(world):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    already = len(calls_in(world, world.ane.private))
    await table.tap(world.ane, "Fold")
    await table.tap(world.ane, "Cancel")
    assert [call.uploaded for call in calls_in(world, world.ane.private)[already:]] == [0, 0]


@pytest.mark.parametrize(
    ("answer", "folds"), [("yes", True), ("Confirm", True), ("bai", True), ("no", False)]
)
async def test_a_typed_answer_is_to_the_question_and_not_to_the_raise(world, answer, folds):
    table = await world.solo("truc", world.ane)
    await table.skip_until(lambda one: one.state.public.request == "raise")
    step = (await table.get()).step
    await world.whisper(world.ane, "fold")
    await world.whisper(world.ane, answer)
    assert [one.text for one in (await table.get()).log[step : step + 1]] == ["fold"] * folds


async def test_the_other_buttons_can_be_typed_too(world):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    assert "Reach 12 points" in (await world.whisper(world.ane, "Rules")).text
    await world.whisper(world.ane, "hint")
    assert (await table.get()).round.hinted


async def test_a_typed_move_is_for_the_game_on_screen(world):
    truc = await world.solo("truc", world.ane)
    await truc.skip_until(lambda one: one.state.public.request is None and len(view_on_turn(one).hand) == 3)
    kakajale = await world.solo("kakajale", world.ane)
    await kakajale.skip_until(lambda one: following(one) and one.state.public.top.rank > 0)
    steps = [(await one.get()).step for one in (truc, kakajale)]
    await world.whisper(world.ane, "3")
    assert [(await one.get()).step for one in (truc, kakajale)] == steps
    assert "On the table" in world.last(world.ane.private).text  # Nothing is posted over the refusal.


@pytest.mark.parametrize(("before", "after"), [(4, 3), (12, 4), (4, 6)])
async def test_another_number_of_seats_is_a_fresh_start(world, before, after):
    await text_only(world, world.ane, solo_seats=before)
    table = await world.solo("kakajale", world.ane)
    await table.skip_to_end()
    await text_only(world, world.ane, solo_seats=after)
    await table.tap(world.ane, "Play again")
    options = (await table.get()).state.public.options
    assert (options.players, options.previous) == (after, None)


@pytest.mark.parametrize("way", ["the game's command", "Play again a day later"])
async def test_titles_carry_on(world, way):
    table = await world.solo("kakajale", world.ane)
    await table.skip_to_end()
    result = (await table.get()).state.result
    if way == "the game's command":
        await world.whisper(world.ane, "/kakajale")
    else:
        await world.restart(down_for=86400)
        await table.tap(world.ane, "Play again")
    assert (await world.tables(world.ane.private))[-1].state.public.options.previous == result
