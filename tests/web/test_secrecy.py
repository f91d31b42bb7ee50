"""Every frame of whole games is recorded, and none holds or depends on another seat's cards."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from pydantic_core import to_json

from telebot.runtime.translations import words_in
from telebot.web import frames


async def play_out(table, pages):
    """On the pages, by seat. Returns the table as it stood at each step."""
    while await table.on_turn():
        page = pages[(await table.get()).turn]
        await page.move(await table.choose(await table.on_turn()), confirmed=True)
        for other in pages:
            await other.read()
    game = (await table.get()).game
    return dict(enumerate(game.states(), 1))


async def test_no_le_truc_frame_names_a_card_before_it_is_played(world, visit):
    table = await world.game("truc", world.ane, world.ben)
    pages = [await visit(user, table) for user in (world.ane, world.ben, world.cris)]
    states = await play_out(table, pages)
    checked = 0
    for seat, page in enumerate(pages):
        assert {frame["type"] for frame in page.frames} <= {"welcome", "table", "answer"}
        assert page.of_type("welcome") == pages[0].of_type("welcome")
        names = dict(page.of_type("welcome")[0]["deck"])
        for frame in page.of_type("table"):
            state = states[frame["step"]]
            # The end of the last hand comes with the next deal, which may hold the same cards.
            played = {card for one in frame["happenings"] for card in one["cards"]}
            hidden = {str(card) for other in {0, 1} - {seat} for card in state.hands[other]} - played
            text = json.dumps(frame, ensure_ascii=False)
            assert not [card for card in hidden if f'"{card}"' in text or names[card] in text]
            checked += len(hidden)
    assert checked > 200


async def test_no_kakajale_frame_has_a_card_but_the_viewers_own_and_those_played(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris)
    pages = [await visit(user, table) for user in (world.ane, world.ben, world.cris, world.dani)]
    states = await play_out(table, pages)
    for seat, page in enumerate(pages):
        deck, seen = dict(page.of_type("welcome")[0]["deck"]), []
        for frame in page.of_type("table"):
            state = states[frame["step"]]
            seen += [card for one in frame["happenings"] for card in one["cards"]]
            held = [card for group in frame["hand"] for card in group["cards"]]
            own = state.hands[seat] if seat < 3 and state.result is None else ()
            assert ranks(held) == ranks(own)
            assert ranks(seen) == ranks(card for event in state.public.events for card in event.cards)
            assert len({*held, *seen}) == len(held) + len(seen)  # No card is seen in two places.
            assert set(re.findall(r'"(\w+)"', json.dumps(frame))) & deck.keys() <= {*held, *seen}
        assert page.table["podium"]


@pytest.mark.parametrize("seconds", [60, 86400])
async def test_no_frame_tells_a_queued_pass_from_a_player_who_is_thinking(world, visit, seconds):
    await world.choose(world.ane, world.group, turn_seconds=seconds)
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.move()
    await table.on_turn()
    watcher = await visit(world.eli, table)

    async def a_moment_later():
        await world.wait(0.9)
        frame = (await visit(world.eli, table)).table
        return frame["clock"], frame["urgent"]

    thinking = await a_moment_later()
    assert thinking[0]["whole"] == seconds
    await (await visit(await table.user_at((watcher.table["turn"] + 1) % 4), table)).move("pass")
    await table.move("pass")
    assert await a_moment_later() == thinking
    await world.wait(3)
    assert "queued" in [step.source for step in (await table.get()).log]


def ranks(cards):
    return sorted(str(card)[:-1] for card in cards)


@pytest.mark.parametrize("kind", ["kakajale", "truc"])
async def test_a_frame_is_the_same_whatever_the_others_hold(world, kind):
    table, views, words = await world.game(kind, world.ane, world.ben), world.parts.views, words_in("eu")

    async def drawn(one, seat):
        public, me = await views.public(one, words), None if seat is None else views.own_seat(one, seat)
        parts = frames.public_side(public, words), frames.own_side(public, me, False, words)
        return to_json([*parts, frames.happenings(public, me, -1, words)])

    for number in range(12):
        await table.move()
        real = await table.get()
        if real.state.result:
            break
        others = real.state.shuffle(Random(number))
        for seat in (0, None):
            hands = tuple(
                hand if index == seat else others[index][: len(hand)]
                for index, hand in enumerate(real.state.hands)
            )
            changed = replace(real, game=real.game._replace(state=real.state._replace(hands=hands)))
            is_anything_hidden = any(hand for index, hand in enumerate(hands) if index != seat)
            assert (hands != real.state.hands) == is_anything_hidden
            assert await drawn(changed, seat) == await drawn(real, seat)
