from engine.truc.moves import Call
from tests.harness.reading import calls_in, keys, labels, view_on_turn


async def pair(world):
    table = await world.game("truc", world.ane, world.ben)
    first = await table.on_turn()
    return table, first, world.ben if first is world.ane else world.ane


async def test_a_whole_game_keeps_to_the_limits(make_world):
    world = await make_world(real_pace=True)
    table, _, _ = await pair(world)
    assert "A ‹ 8 ‹ 7" in (await table.tap(world.ane, "My cards")).text
    await table.play_out()
    await world.wait(10)
    assert {call.status for call in calls_in(world, world.group)} == {200}
    assert max((await table.get()).state.public.score) >= 12
    assert "wins" in await table.text()


async def test_the_board_has_a_button_for_each_card_still_held(world):
    table, first, _ = await pair(world)
    hand = sorted((await table.view_of(first)).hand)
    assert labels(await table.board())[:3] == ["Lowest", "Middle", "Highest"]
    await table.tap(first, "Middle")
    assert (await table.get()).log[-1].text == str(hand[1])
    await table.press(await table.on_turn(), "low")
    user = await table.on_turn()
    assert labels(await table.board())[:2] == ["Lowest", "Highest"]
    best, step = max((await table.view_of(user)).hand), (await table.get()).step
    await table.tap(user, "Highest")
    assert (await table.get()).log[step].text == str(best)


async def test_raise_shows_the_new_stake_and_waits_for_an_answer(world):
    table, first, second = await pair(world)
    assert (await table.key("raise")).text == "Raise → 2"
    assert "accept" not in keys(await table.board())
    await table.press(first, "raise")
    assert keys(await table.board()) == ["accept", "refuse"]
    await table.tap(second, "Accept")
    assert "stake: 2 points" in await table.text()
    assert "raise" not in keys(await table.board())


async def test_calling_and_accepting_my_remainder_take_two_taps(world):
    table, first, second = await pair(world)
    for user, label in ((first, "My remainder"), (second, "Accept")):
        step = (await table.get()).step
        assert "wins the game" in (await table.tap(user, label)).text
        assert (await table.get()).step == step
        await table.tap(user, label)
    assert (await table.get()).state.public.remainder


async def test_a_confirmation_lapses_with_any_other_move(world):
    table, first, second = await pair(world)
    await table.tap(second, "Fold")
    await table.press(first, "low")
    assert "Tap again" in (await table.tap(second, "Fold")).text
    assert (await table.get()).state.public.score == (0, 0)


async def test_a_fold_counts_while_its_hand_lasts_and_no_longer(world):
    table, first, _ = await pair(world)
    board, fold = await table.board(), await table.key("fold")
    await table.press(first, "low")
    for _ in range(2):
        await world.tap(first, board, fold)
    assert sum((await table.get()).state.public.score) == 1
    for _ in range(2):
        assert "moved on" in (await world.tap(first, board, fold)).text


async def test_a_refusal_that_loses_the_game_is_confirmed(world):
    table, _, _ = await pair(world)

    def can_corner(one):
        return one.state.public.score[one.turn] == 11 and Call.RAISE in view_on_turn(one).moves

    await table.skip_until(can_corner)
    await table.move("raise")
    user = await table.on_turn()
    assert "lose the game" in (await table.tap(user, "Refuse")).text
    await world.wait(61)
    assert (await table.get()).log[-1].text == "accept"  # Nor does the clock throw a game away.


async def test_a_redeal_gives_both_new_cards(world):
    table, first, second = await pair(world)
    old = {*(await table.view_of(first)).hand, *(await table.view_of(second)).hand}
    await table.tap(first, "Redeal")
    await table.tap(second, "Accept")
    assert old.isdisjoint((await table.view_of(first)).hand)
    assert "redeal" not in keys(await table.board())
