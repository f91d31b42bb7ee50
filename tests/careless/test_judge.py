"""Each of the judge's checks can fail: a fault is planted in the bot, and the people run into it."""

from dataclasses import replace

import pytest

from telebot.chat.table_screens import TableScreens
from telebot.errors import Refused
from telebot.runtime.translations import Words, words_in
from telebot.screens import popups, position
from telebot.tables import moves
from tests.careless.judge import FALSE, REFUSED, TURNED_DOWN
from tests.careless.play import play
from tests.careless.scenarios import SCENARIOS

pytestmark = pytest.mark.sqlite_only

# The order in which calls finish can send a seed down another path, which meets its fault later.
_PATIENCE = 6000


def refuse_my_cards(patch):
    def refuse(*_):
        raise Refused("not-seated")

    patch.setattr(popups, "my_cards", refuse)


def advise(advice, after="your-turn"):
    def plant(patch):
        usual = Words.__call__

        def with_advice(words, key, /, **variables):
            return usual(words, key, **variables) + (f" {advice}" if key == after else "")

        patch.setattr(Words, "__call__", with_advice)

    return plant


def never_redraw_a_panel(patch):
    usual, first = TableScreens.hand, {}

    async def as_at_first(screens, table, player):
        screen = await usual(screens, table, player)
        return replace(screen, text=first.setdefault(player.id, screen.text))

    patch.setattr(TableScreens, "hand", as_at_first)


def lose_a_row_of_buttons(patch):
    usual = TableScreens.own_board

    async def without_it(screens, table, player):
        screen, *rest = await usual(screens, table, player)
        return replace(screen, buttons=screen.buttons[1:]), *rest

    patch.setattr(TableScreens, "own_board", without_it)


def draw_no_moves(patch):
    patch.setattr(position, "key_buttons", lambda *_: [])


def show_no_cards_in_a_popup(patch):
    patch.setattr(popups, "moved", lambda *_, **__: f"{words_in('en')('your-cards')} none")


def find_moves_too_late(patch):
    async def too_late(*_):
        return moves.Rejected(None)

    patch.setattr(moves, "submit", too_late)


def ignore_moves(patch):
    async def ignore(*_):
        return moves.Queueing.UNQUEUED

    patch.setattr(moves, "submit", ignore)


slow = pytest.mark.slow


@pytest.mark.parametrize(
    ("plant", "name", "kind", "promise", "fault"),
    [
        (advise("Tap Join."), "solo", "truc", REFUSED, "no button for 'Tap Join.'"),
        (lose_a_row_of_buttons, "solo", "truc", FALSE, "the private screen's moves"),
        (ignore_moves, "solo", "kakajale", TURNED_DOWN, "by p"),
        pytest.param(refuse_my_cards, "group", "truc", REFUSED, "'hand' got not-seated", marks=slow),
        pytest.param(
            advise("See /nowhere"), "solo", "truc", REFUSED, "'/nowhere' got not-understood", marks=slow
        ),
        pytest.param(
            never_redraw_a_panel, "group", "kakajale", FALSE, "the in-group panel's hand", marks=slow
        ),
        pytest.param(
            advise(", Joker", "you-can-play"),
            "group",
            "kakajale",
            REFUSED,
            "a listed play has no button",
            marks=slow,
        ),
        pytest.param(
            draw_no_moves, "invitation", "truc", FALSE, "a clock runs on an unseen turn", marks=slow
        ),
        pytest.param(show_no_cards_in_a_popup, "solo", "kakajale", FALSE, "a pop-up's hand", marks=slow),
        pytest.param(find_moves_too_late, "group", "truc", TURNED_DOWN, "by m", marks=slow),
        pytest.param(find_moves_too_late, "group", "kakajale", TURNED_DOWN, "by h", marks=slow),
    ],
)
async def test_a_planted_fault_is_found(make_world, monkeypatch, plant, name, kind, promise, fault):
    def is_found(judge):
        return (promise, fault) in judge.faults

    plant(monkeypatch)
    endless = SCENARIOS[name]._replace(games=1000)
    judge = await play(make_world, monkeypatch, endless, kind, 1, seconds=_PATIENCE, until=is_found)
    assert is_found(judge), list(judge.faults)
