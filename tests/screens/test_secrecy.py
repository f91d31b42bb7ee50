"""Changing cards that nobody has seen changes nothing drawn for the group, nor for another seat."""

from dataclasses import replace
from random import Random

import pytest

import engine
from telebot.runtime.translations import words_in
from telebot.screens import board, panel, popups
from telebot.store.game_log import Source, Step, replay


def with_hidden_cards_swapped(table, watcher, rng):
    """The same table, had two cards that the watcher has not seen been dealt the other way round."""
    deal_at = max(number for number, step in enumerate(table.log) if step.source is Source.DEAL)
    hands = [hand.split() for hand in table.log[deal_at].text.split("|")]
    held = [
        (seat, str(card))
        for seat in range(len(hands))
        if seat != watcher
        for card in table.state.view(seat).hand
    ]
    if not held:
        return None
    seat, card = rng.choice(held)
    if table.kind == "truc":
        dealt = " ".join(step.text for step in table.log[max(0, deal_at - 3) :])
        other = rng.choice([one for one in engine.truc.moves.CARDS if one not in dealt])
    else:
        other_seat, other = rng.choice(held)
        if other_seat == seat:
            return None
        hands[other_seat][hands[other_seat].index(other)] = card
    hands[seat][hands[seat].index(card)] = other
    log = list(table.log)
    log[deal_at] = Step(None, "|".join(map(" ".join, hands)), Source.DEAL)
    try:
        *_, state = replay(table.game.undealt, log)
    except ValueError:
        return None
    if state.turn != table.turn:
        return None  # The swap would have shown: another seat opened.
    return replace(table, game=table.game._replace(state=state, log=tuple(log)))


def with_suits_swapped(table, rng):
    """The same Kakajale table, had two suits been each other's, the three and the two of coins apart."""
    one, other = rng.sample("oceb", 2)
    swap = str.maketrans(one + other, other + one)

    def swapped(card):
        return card if {card, card.translate(swap)} & {"3o", "2o"} else card.translate(swap)

    hands = "|".join(" ".join(map(swapped, hand.split())) for hand in table.log[0].text.split("|"))
    log = (Step(None, hands, Source.DEAL), *table.log[1:])
    *_, state = replay(table.game.undealt, log)
    return replace(table, game=table.game._replace(state=state, log=log))


async def in_the_group(world, table):
    words = words_in("eu")
    screen = board.board(await world.parts.views.public(table, words, pictured=True), words)
    return screen, screen.picture.args, table.state.public


async def drawn(world, table, watcher):
    words, screens = words_in("eu"), world.parts.views
    scene, me = await screens.public(table, words), screens.own_seat(table, watcher)
    own = panel.private_panel(scene, me, words), panel.hand_panel(scene, me, (1, 0), words)
    return await in_the_group(world, table), me.view, own, popups.my_cards(scene, me, words)


async def test_the_suits_of_the_cards_played_change_nothing_in_the_group(world):
    table, rng, differed = await world.game("kakajale", *world.people[:4]), Random(7), 0
    while await table.on_turn():
        real = await table.get()
        other = with_suits_swapped(real, rng)
        differed += other.state.hands != real.state.hands
        assert await in_the_group(world, other) == await in_the_group(world, real)
        await table.move()
    assert differed > 10


@pytest.mark.parametrize("game", engine.GAMES)
async def test_hidden_cards_change_nothing_that_is_drawn(world, game):
    table = await world.game(game, *world.people[: 4 if game == "kakajale" else 2])
    rng, compared = Random(7), 0
    while await table.on_turn():
        real = await table.get()
        for watcher in range(len(real.seats)):
            if (other := with_hidden_cards_swapped(real, watcher, rng)) is not None:
                assert other.state.hands != real.state.hands
                assert await drawn(world, other, watcher) == await drawn(world, real, watcher)
                compared += 1
        await table.move()
    assert compared > 25
