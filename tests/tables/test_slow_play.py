"""Games with a clock of hours, and finding one's way among several."""

from telebot.tables.public import Status
from tests.harness.reading import labels, timeouts

HOUR = 3600


async def slow_game(world, guest):
    table = await world.invitation("truc", world.ane, guest)
    await table.tap(world.ane, "⏱")
    await world.tap(world.ane, world.last(world.ane.private), "8 h")
    await table.tap(world.ane, "Start")
    return table


async def test_each_turn_is_a_new_private_message_and_outlasts_a_restart(world):
    table = await slow_game(world, world.ben)
    for move in ("raise", "accept"):
        lowest = {user: world.last(user.private).id for user in (world.ane, world.ben)}
        mover = await table.move(move)
        called = world.last((await table.on_turn()).private)
        assert "Your turn!" in called.text and called.id not in lowest.values()
        assert world.last(mover.private).id == lowest[mover]
        await world.wait(7 * HOUR)
        calls = len(world.sandbox.calls)
        await world.restart(down_for=60)
        assert not [call for call in world.sandbox.calls[calls:] if call.method.startswith(("send", "edit"))]
    assert not timeouts(await table.get())
    await world.wait(HOUR + 120)
    assert timeouts(await table.get()) == 1


async def test_in_a_group_the_private_your_turn_can_be_played_from(world):
    await world.choose(world.ane, world.group, turn_seconds=8 * HOUR)
    for user in (world.ane, world.ben):
        await world.whisper(user, "/start")
    table = await world.game("truc", world.ane, world.ben)
    for move in ("raise", "accept"):
        message = world.last((await table.on_turn()).private)
        assert "Your turn!" in message.text and "Friends" in message.text
        await table.move(move, message)


async def test_the_list_puts_waiting_tables_first_and_one_tap_opens_each(world):
    assert "not at any table" in (await world.whisper(world.ane, "/my_games")).text
    lobby = await world.lobby("kakajale", world.ane)
    theirs, mine = await slow_game(world, world.ben), await slow_game(world, world.cris)
    for table, is_mine in ((theirs, False), (mine, True)):
        if (await table.on_turn() is world.ane) != is_mine:
            await table.move("raise")
    group = await world.game("truc", world.ane, world.dani)
    if await group.on_turn() is world.ane:
        await group.move("raise")

    listing = await world.whisper(world.ane, "/nire_partidak")
    assert "One is waiting for you" in listing.text
    assert labels(listing) == [
        "▶️ Your turn · 🎭 Le Truc · Cris",
        "⏳ · 🎭 Le Truc · table 2 · Friends",
        "⏳ · 🎭 Le Truc · Ben",
        "🪑 Not started · 👑 Kakajale · Friends",
    ]
    for row, expected in zip(listing.buttons, ("Cris", "Friends", "Ben", "Host: Ane"), strict=True):
        lowest = world.last(world.ane.private).id
        await world.tap(world.ane, listing, row[0])
        assert world.last(world.ane.private).id > lowest and expected in world.last(world.ane.private).text
    assert (await lobby.get()).status is Status.LOBBY
    assert (
        "not at this table"
        in (await world.tap(world.eli, await world.whisper(world.eli, "/start"), data=f"open:{mine.id}")).text
    )


async def test_a_typed_move_goes_only_to_the_game_on_screen(world):
    first, second = await slow_game(world, world.ben), await slow_game(world, world.cris)
    for table in (first, second):
        if await table.on_turn() is not world.ane:
            await table.move()
    await world.solo("kakajale", world.ane)
    steps = [(await table.get()).step for table in (first, second)]
    assert "didn't understand" in (await world.whisper(world.ane, "raise")).text

    await world.tap(world.ane, await world.whisper(world.ane, "/my_games"), "Ben")
    await world.whisper(world.ane, "raise")
    assert [(await table.get()).step for table in (first, second)] == [steps[0] + 1, steps[1]]
    assert "not your turn" in (await world.whisper(world.ane, "raise")).text

    await world.invitation("truc", world.ane)
    assert "which game that move is for" in (await world.whisper(world.ane, "raise")).text
    await world.say(world.ane, "raise", world.ane.private, reply_to=await second.board(world.ane))
    assert (await second.get()).step == steps[1] + 1
