import engine
from telebot.games.truc import rules
from telebot.tables.public import Status


def second_rules(**options):
    """No log of the first version fits them."""
    return engine.start("truc", **{**options, "dealer": 1 - options["dealer"]})


async def test_a_new_version_leaves_old_logs_and_the_other_game_playable(world, monkeypatch):
    finished = await world.game("truc", world.ane, world.ben)
    await finished.skip_to_end()
    live = [await world.game("truc", world.cris), await world.game("kakajale", world.dani)]
    for table in live:
        await table.move()
    monkeypatch.setattr(rules, "ENGINES", {**rules.ENGINES, 2: second_rules})
    await world.restart()

    for table in live:
        await table.play_on()
    page = await world.whisper(world.ane, "/my_rank")
    for label in ("Recent games", "🎭", "⏭"):
        await world.tap(world.ane, page, label)
    assert "wins" in page.text
    await finished.play_again()
    await finished.move()
    await world.restart()
    assert ((await finished.get()).status, (await finished.get()).game.rules_version) == (Status.PLAYING, 2)
    assert [(await table.get()).game.rules_version for table in live] == [1, 1]
