"""The buttons that lead to the live table."""

import pytest

from tests.harness.reading import labels, leading_with_a_set

APP = "https://cards.example/mahaia"


@pytest.fixture
async def live(make_world):
    return await make_world(web_app_url=APP)


def ways_in(message):
    return [one.web_app or one.url for row in message.buttons for one in row if not one.data]


async def test_without_an_address_there_is_no_way_in(world):
    assert not ways_in(await (await world.game("truc", world.ane)).board())
    assert not ways_in(await (await world.solo("truc", world.ane)).board())
    followed = await world.whisper(world.ben, "/start live_1")
    assert followed.text == (await world.whisper(world.ben, "/start")).text


async def test_it_is_the_first_button_of_every_own_screen(live):
    solo = await live.solo("kakajale", live.cris)
    assert labels(await solo.board())[0].startswith("📲")
    assert ways_in(await solo.board()) == [f"{APP}?table={solo.id}"]

    await live.choose(live.ane, turn_alert="now")
    table = await live.game("truc", live.ane, live.ben)
    await table.skip_to_turn_of(live.ane)
    alert = live.last(live.ane.private)
    await live.tap(live.ane, alert, "My panel")
    panel = live.last(live.ane.private)
    assert "🔔" in alert.text and "Your cards" in panel.text
    assert ways_in(alert) == ways_in(panel) == [f"{APP}?table={table.id}"]
    await live.open_panel(table, live.ben)
    in_group = live.panel_of(live.ben)
    assert all(labels(one)[0].startswith("📲") for one in (alert, panel, in_group))
    assert ways_in(in_group) == ways_in(await table.board())  # A group takes only a link.


async def test_a_board_leads_there_directly_or_through_the_private_chat(live):
    table, bot = await live.lobby("truc", live.ane, live.ben), f"https://t.me/{live.sandbox.bot_username}"
    assert not ways_in(await table.board())
    await table.tap(live.ane, "Start")
    assert ways_in(await table.board()) == [f"{bot}?start=live_{table.id}"]
    await table.tap(live.fran, "📲")
    answer = live.last(live.fran.private)
    assert ways_in(answer) == [f"{APP}?table={table.id}"]
    assert answer.text == (await live.whisper(live.fran, "/start live_999")).text

    live.sandbox.main_web_app = APP
    await live.restart()
    await table.move()
    assert ways_in(await table.board()) == [f"{bot}?startapp=t{table.id}"]


async def test_it_is_the_first_button_of_a_board_which_keeps_its_last_row_and_four_at_most(live):
    table = await live.game("kakajale", *live.people[:4])
    own, *_, last = (await table.board()).buttons
    assert [one.text for one in own] == ["📲 Live table"]
    assert [one.text for one in last] == ["My cards", "My panel", "Join", "?"]
    await table.skip_until(leading_with_a_set)
    rows = (await table.board()).buttons
    assert len(rows) == 4 and rows[-1] == last
    assert (rows[0][0].text, rows[0][0].url, rows[-2][0].text) == ("📲", own[0].url, "1 card")


async def test_a_refused_button_costs_no_screen(make_world, caplog):
    world = await make_world(web_app_url="http://media.example/mahaia")
    world.expected_errors.append("Only HTTPS")
    world.sandbox.latency = 0.02  # so that both are refused at once
    for user in (world.ane, world.ben):
        user.say(user.private, "/truc")
    await world.wait(0.01)
    for user in (world.ane, world.ben):
        screen = world.last(user.private)
        assert screen.photo and labels(screen)[-2:] == ["💡 Hint", "📖 Rules"]
    assert caplog.text.count("live_table_button_refused") == 1
