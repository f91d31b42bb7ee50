"""Nobody gets in who does not belong."""

import json
import socket
import struct
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode

import aiohttp
import pytest

from telebot.demo.sandbox.mini_apps import signed
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.web import limits
from tests.features.bans.conftest import host as host
from tests.harness.world import TOKEN

pytestmark = pytest.mark.lowest_versions

DAY = 24 * 3600


def turned_away(page):
    """The reason, if it was all that they were sent."""
    assert [frame["type"] for frame in page.frames] == ["farewell"]
    assert page.socket.closed
    return page.farewell["reason"]


async def test_only_telegrams_signature_for_this_bot_opens_a_table(world, visit):
    table = await world.game("truc", world.ane, world.ben)
    bens = dict(parse_qsl(world.sandbox.init_data(world.ben)))
    anes = json.dumps({"id": world.ane.id, "first_name": "Ane"})
    fields = {"user": anes, "auth_date": int(world.clock.date())}
    forgeries = [
        urlencode({**bens, "user": anes}),
        urlencode({**bens, "auth_date": int(bens["auth_date"]) + 1}),
        urlencode({**bens, "start_param": f"t{table.id}"}),
        urlencode({**bens, "hash": "ñ" * 64}),
        f"{urlencode(bens)}&{urlencode({'user': anes})}",
        urlencode(fields),
        signed("1:another-bot", fields),
        signed(TOKEN, {"auth_date": fields["auth_date"]}),
        signed(TOKEN, {"user": anes}),
        "",
        "%ff=%00&&",
    ]
    for forgery in forgeries:
        assert turned_away(await visit(world.ane, table, forgery)) == "forged", forgery
    assert (await visit(world.ane, table, signed(TOKEN, fields))).table["you"] == 0


async def test_a_signature_is_good_for_a_day_even_on_an_open_page(world, visit):
    table = await world.solo("truc", world.ane)
    await world.choose(world.ane, language="eu")
    init_data = world.sandbox.init_data(world.ane, auth_date=int(world.clock.date()) - DAY + 30)
    page = await visit(world.ane, table, init_data)
    assert page.cards
    await world.wait(30)
    step = (await table.get()).step
    await page.move("fold", page.table, confirmed=True)
    assert page.farewell["text"] == words_in("eu")("farewell-expired")
    assert (await table.get()).step == step
    assert turned_away(await visit(world.ane, table, init_data)) == "expired"


async def test_another_users_signature_gives_their_own_seat_and_no_other(world, visit):
    table, solo = await world.game("truc", world.ane, world.ben), await world.solo("truc", world.ane)
    page = await visit(world.ben, table)
    assert sorted(page.cards) == sorted(map(str, (await table.view_of(world.ben)).hand))
    assert turned_away(await visit(world.ben, solo)) == "outsider"
    assert turned_away(await visit(world.ben, SimpleNamespace(id=999))) == "outsider"

    mover = await table.on_turn()
    other = await visit(world.ben if mover is world.ane else world.ane, table)
    answer = await other.move("raise", seat=(await table.get()).turn)
    assert answer["refused"] == "It's not your turn."


async def test_a_member_of_the_group_watches_until_they_leave_it(world, visit):
    table = await world.game("kakajale", world.ane, world.ben)
    page = await visit(world.cris, None, world.sandbox.init_data(world.cris, start_param=f"t{table.id}"))
    assert (page.table["you"], page.cards, page.table["calls"]) == (None, [], [])
    assert "not at this table" in (await page.move("pass"))["refused"]
    assert "not at this table" in (await page.ask("shout", shout="plost"))["refused"]

    await table.tap(world.cris, "Join")
    assert len((await page.sync()).cards) == len((await table.view_of(world.cris)).hand)

    watcher = await visit(world.dani, table)
    world.group.remove_member(world.dani)
    await world.wait(limits.MEMBERSHIP_SECONDS + 1)
    await table.move()
    assert (await watcher.sync()).farewell["reason"] == "outsider"


async def test_a_forwarded_link_shows_a_stranger_nothing(world, visit):
    table = await world.game("truc", world.ane, world.ben)
    assert turned_away(await visit(world.sandbox.add_user("Zuriñe"), table)) == "outsider"


async def test_where_telegram_will_not_say_who_is_a_member_only_players_get_in(world, visit):
    world.expected_errors.append("CHAT_ADMIN_REQUIRED")
    world.group.hidden_members = True
    table = await world.game("truc", world.ane, world.ben)
    assert turned_away(await visit(world.cris, table)) == "unconfirmed"
    assert (await visit(world.ben, table)).cards


async def test_a_player_who_is_thrown_out_of_the_group_sees_no_more(world, visit):
    table = await world.game("truc", world.ane, world.ben)
    page = await visit(world.ben, table)
    frames = len(page.of_type("table"))
    world.group.remove_member(world.ben, banned_by=world.ane)
    await world.wait(1)
    assert (await page.sync()).farewell["reason"] == "outsider"
    assert len(page.of_type("table")) == frames


async def test_a_banned_player_is_kept_out(world, visit, host):
    table = await world.game("truc", world.ane, world.ben)
    page = await visit(world.ben, table)
    await host("ban", world.ben.id)
    assert (await page.sync()).farewell["reason"] == "banned"
    assert turned_away(await visit(world.ben, table)) == "banned"


async def test_with_no_table_named_it_opens_the_players_own(world, visit):
    assert turned_away(await visit(world.ane)) == "no-table"
    table = await world.game("truc", world.ane, world.ben)
    await world.solo("kakajale", world.ane)
    assert (await visit(world.ane)).table["table"] == table.id


async def test_a_user_may_have_only_so_many_sockets(world, visit):
    table = await world.solo("truc", world.ane)
    pages = [await visit(world.ane, table) for _ in range(limits.MOST_SOCKETS_A_USER)]
    assert all(page.cards for page in pages)
    assert turned_away(await visit(world.ane, table)) == "too-many"
    await pages[0].socket.close()
    assert (await visit(world.ane, table)).cards


async def test_a_flood_is_refused_and_the_user_is_let_in_again_later(world, visit):
    table = await world.solo("truc", world.ane)
    page = await visit(world.ane, table)
    for _ in range(limits.REQUEST_BURST + 5):
        await page.socket.send_json({"type": "ping"})
    assert (await page.sync()).farewell["reason"] == "too-fast"
    assert len(page.of_type("answer")) < limits.REQUEST_BURST
    await world.wait(5)
    assert (await visit(world.ane, table)).cards


@pytest.mark.parametrize("kind", ["ping", "pong"])
async def test_the_protocols_own_pings_are_limited_too_even_before_hello(world, session, kind):
    stranger = await session.ws_connect(f"{world.settings.web_app_url}/socket", autoping=False)
    for _ in range(limits.PING_BURST + 5):
        await getattr(stranger, kind)(b"anyone?")
    pongs = []
    while (message := await stranger.receive()).type is aiohttp.WSMsgType.PONG:
        pongs.append(message.data)
    assert message.json()["reason"] == "too-fast"
    assert pongs == [b"anyone?"] * limits.PING_BURST * (kind == "ping")


async def test_a_message_that_is_too_big_or_makes_no_sense_ends_the_visit(world, visit):
    table = await world.solo("truc", world.ane)
    page = await visit(world.ane, table)
    await page.socket.send_str(" " * (limits.MOST_MESSAGE_BYTES + 1))
    assert (await page.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    for text in ("{", "[]", '{"type": "shout", "shout": "free text of any length"}', '{"type": "move"}'):
        page = await visit(world.ane, table)
        await page.socket.send_str(text)
        assert (await page.sync()).farewell["reason"] == "bad-request"


async def test_a_socket_that_says_nothing_is_closed(world, session, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    silent = await session.ws_connect(f"{world.settings.web_app_url}/socket")
    assert (await silent.receive_json())["reason"] == "silent"
    assert (await silent.receive()).type is aiohttp.WSMsgType.CLOSE


async def test_a_reader_that_stops_reading_is_dropped_and_the_game_goes_on(world, visit, caplog):
    caplog.set_level("INFO")
    table = await world.game("kakajale", world.ane)
    ane, hello = await visit(world.ane, table), {"type": "hello", "table": table.id}
    deaf = open_without_reading(
        world.settings.http_port, {**hello, "initData": world.sandbox.init_data(world.ben)}
    )
    with deaf:
        for _ in range(400):
            if "slow_reader_dropped" in caplog.text:
                break
            await (table.move() if await table.on_turn() else table.play_again())
            await ane.read()
    assert "slow_reader_dropped" in caplog.text
    assert (await ane.sync()).table["step"] == (await table.get()).step


def open_without_reading(port, hello):
    """A client library would go on reading into its own buffers."""
    raw, text = socket.socket(), json.dumps(hello).encode()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    raw.connect(("127.0.0.1", port))
    headers = "Host: x", "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"
    raw.sendall(
        "\r\n".join(
            ["GET /mahaia/socket HTTP/1.1", *headers, f"Sec-WebSocket-Key: {'A' * 22}==", "", ""]
        ).encode()
    )
    raw.sendall(struct.pack("!BBHI", 0x81, 0xFE, len(text), 0) + text)
    return raw


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_farewell_and_table_call_has_its_words(language):
    reasons = ["forged", "expired", "outsider", "unconfirmed", "no-table", "too-many", "bad-request"]
    keys = [f"farewell-{reason}" for reason in reasons]
    keys += [f"shout-{shout}" for game in GAMES.values() for shout in game.live.SHOUTS]
    assert all(words_in(language)(key) for key in keys)


async def test_the_page_has_a_strict_policy_and_only_its_own_files(world, session):
    url = world.settings.web_app_url
    async with session.get(url) as response:
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        version = (await response.text()).split('data-version="')[1].split('"')[0]
    for name, status in {
        "main.js": 200,
        "index.html": 404,
        "..%2Ffiles.py": 404,
        "truc-deck-fr.webp": 404,
    }.items():
        async with session.get(f"{url}/{version}/{name}") as response:
            assert response.status == status, name


async def test_only_players_take_up_the_places(world, visit, session, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 1)
    await world.restart()
    table = await world.game("truc", world.ane, world.ben)
    slow = await session.ws_connect(f"{world.settings.web_app_url}/socket")
    ane = await visit(world.ane, table)
    await slow.send_json({"type": "hello", "initData": world.sandbox.init_data(world.ben)})
    assert {"reason": "full", "retry": True}.items() <= (await slow.receive_json()).items()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await visit(world.ben, table)
    assert (await ane.sync()).table
