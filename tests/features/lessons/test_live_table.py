import aiohttp
import pytest

from telebot.games import GAMES
from tests.features.lessons.learner import ideas, lesson_of, said, start, take
from tests.harness.live import LivePage, live_settings


@pytest.fixture
async def world(make_world):
    return await make_world(**live_settings())


@pytest.fixture
async def visit(world):
    async with aiohttp.ClientSession() as session:

        async def visit(user, table):
            socket = await session.ws_connect(f"{world.settings.web_app_url}/socket", autoping=False)
            hello = {"type": "hello", "initData": world.sandbox.init_data(user), "table": table.id}
            await socket.send_json(hello)
            return await LivePage(world, socket).sync()

        yield visit


def offered(frame):
    plays = [play for held in frame["hand"] for play in held["plays"]]
    return [one["move"] for one in (*plays, *frame["calls"])]


@pytest.mark.parametrize("kind", GAMES)
async def test_a_page_is_told_each_idea_and_offered_only_its_move(world, visit, kind):
    page = await visit(world.ane, await start(world, world.ane, kind))
    other = GAMES[kind].rules.CALLS[-1]
    for idea in ideas(kind):
        frame = (await page.sync()).table
        assert (frame["guidance"], offered(frame)) == (said(kind, idea.name), [idea.move])
        assert not frame["line"] and not frame["actions"]
        if idea.move != other:
            assert (await page.move(other))["refused"]
        await page.move(idea.move, confirmed=True)
    end = (await page.sync()).table
    assert end["guidance"] == said(kind, "end") and end["podium"][0]["seat"] == 0
    assert not any(end[part] for part in ("actions", "tally", "notes"))


async def test_its_end_opens_one_real_game_or_the_other_lesson_however_often_it_is_asked(world, visit):
    table = await start(world, world.ane, "kakajale")
    await take(table)
    page = await visit(world.ane, table)
    assert page.table["sequels"] == ["▶️ Play a real game", "📘 Learn Le Truc"]
    opened = [(await page.ask("sequel", game=1, index=index))["table"] for index in (0, 0, 1, 1)]
    _, real, other = await world.tables(world.ane.private)
    assert opened == [real.id, real.id, other.id, other.id]
    assert real.format.is_ordinary and real.kind == "kakajale"
    assert said("truc", "trick") in await (await lesson_of(world, world.ane, "truc")).text()
