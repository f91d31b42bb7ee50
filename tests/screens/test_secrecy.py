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
    if [getattr(one, "cards", ()) for one in state.public.events] != [
        getattr(one, "cards", ()) for one in table.state.public.events
    ] or state.turn != table.turn:
        return None  # The swap would have shown: another suit was played, or another seat opened.
    return replace(table, game=table.game._replace(state=state, log=tuple(log)))


async def drawn(world, table, watcher):
    words, screens = words_in("eu"), world.services.screens
    scene, me = await screens.public(table, words), screens.own_seat(table, watcher)
    own = panel.group_panel(scene, me, True, words)
    return board.board(scene, words), me.view, own, popups.my_cards(scene, me.view, False, words)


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
