"""An invitation's lobby: its size, its Friendly switch, and what it promises."""

import re

from telebot.demo.sandbox.content import shared_text
from telebot.tables.public import Status
from tests.harness.reading import labels


async def link_in(table, user):
    return re.search(r"https://t\.me/\S+", (await table.board(user)).text)[0]


async def test_it_keeps_the_size_that_its_host_chose(world):
    table = await world.invitation("kakajale", world.ane)
    await table.tap(world.ane, "➖")
    for guest in (world.ben, world.cris):
        await table.open_link(guest)
    assert "That table is full" in (await table.open_link(world.dani)).text
    assert len((await table.get()).seats) == 3
    assert await world.parts.players.find(world.dani.id) is None
    for user in (world.ane, world.ben):
        lobby = await table.board(user)
        assert "t.me" not in lobby.text and not {"📨 Share", "🚫 Withdraw link"} & set(labels(lobby))

    await table.tap(world.ane, "➕")
    await table.open_link(world.dani, await link_in(table, world.ane))
    assert len((await table.get()).players) == 4


async def test_a_withdrawn_link_promises_no_guests(world):
    table = await world.invitation("kakajale", world.ane, world.ben)
    await table.tap(world.ane, "Withdraw link")
    host, guest = await table.board(world.ane), await table.board(world.ben)
    assert host.text.endswith("nobody else can sit down.\nOn Start, bots take the free seats.")
    assert "t.me" not in host.text + guest.text and "📨 Share" not in labels(host) + labels(guest)


async def test_a_friendly_table_turns_rated_only_with_its_guests_agreement(world):
    table = await world.invitation("truc", world.ane, world.ben)
    assert "🤝 Friendly" not in labels(await table.board(world.ben))
    await table.tap(world.ane, "Friendly")
    assert not any("⏱" in label for label in labels(await table.board(world.ane)))

    await table.tap(world.ane, "for points")
    assert not (await table.get()).is_rated
    await table.tap(world.ben, "for points")
    assert (await table.get()).is_rated


async def test_a_link_to_a_friendly_table_seats_nobody_at_a_rated_one(world):
    table = await world.invitation("kakajale", world.ane)
    await table.tap(world.ane, "Friendly")
    link = await link_in(table, world.ane)
    assert re.match(
        rf"{re.escape(link)}\n.*friendly game",
        shared_text((await table.board(world.ane)).button("Share").url),
    )
    await table.open_link(world.ben, link)
    for user in (world.ane, world.ben):
        await table.tap(user, "for points")

    question = await table.open_link(world.cris, link)
    assert "no longer friendly" in question.text and len((await table.get()).players) == 2
    assert await world.parts.players.find(world.cris.id) is None
    await world.tap(world.cris, question, "Join")
    lobby = await table.get()
    assert lobby.status is Status.LOBBY and lobby.is_rated and len(lobby.players) == 3


async def test_play_again_at_a_closed_friendly_table_opens_a_friendly_one(world):
    table = await world.invitation("truc", world.ane, world.ben)
    await table.tap(world.ane, "Friendly")
    await table.tap(world.ane, "Start")
    await table.skip_to_end()
    end = await table.board(world.ane)
    again = end.button("Play again")
    await world.whisper(world.ane, "/stop")
    assert (await table.get()).status is Status.CLOSED

    await world.tap(world.ane, end, again)
    (lobby,) = await world.parts.tables.of_player(await world.player_id(world.ane), [Status.LOBBY])
    assert lobby.settings.friendly
