from itertools import product
from random import Random

import pytest

import engine
from engine.kakajale.cards import full_deck
from engine.kakajale.moves import MOVES
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.typed import meanings

CARDS = list(full_deck(40, 1))
# Seat 0 holds the threes, the fours and two fives, and opens.
OPENING = engine.start("kakajale").deal([CARDS[start : start + 10] for start in range(0, 40, 10)]).view(0)
TRUC = engine.start("truc").deal([["9s", "9h", "9d"], ["7h", "Ks", "10c"]]).view(1)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("PASO", ["pass"]),
        ("3", ["3x1", "3x2", "3x3", "3x4"]),
        ("5×2", ["5x2"]),
        ("5 x 2", ["5x2"]),
        ("5 5 5", ["5x3"]),
        ("bi txota", ["Jx2"]),
        ("txota bat", ["Jx1"]),
        ("errege bat", ["Kx1"]),
        ("hiruko bi", ["3x2"]),
        ("lauko bi", ["4x2"]),
        ("bateko bat", ["Ax1"]),
        ("K 2", ["Kx2"]),
        ("dos reyes", ["Kx2"]),
        ("dos tres", ["3x2"]),
        ("hiru bi", ["2x3"]),
        ("hiru hiruko", ["3x3"]),
        ("hiruko hiru", ["3x3"]),
        ("tres treses", ["3x3"]),
        ("four fours", ["4x4"]),
        ("3 3", ["3x2"]),
        ("no", []),
        ("2o x1", ["2o"]),
        ("2o bat", ["2o"]),
        ("2ox2", []),
        ("2o 2c", []),
        ("3c 3", ["3x2"]),
        ("1 1", ["Ax2"]),
        ("5o 5c", ["5x2"]),
        ("txota zaldia", []),
        ("kaixo bi", []),
        ("bost", ["5x1"]),
        ("erregeak", ["Kx1"]),
        ("paso egin", ["pass"]),
        ("Erregea×3", ["Kx3"]),
        ("1", ["Ax1"]),
        ("7c", ["7x1"]),
        ("biko urrea", ["2o"]),
        ("2🪙", ["2o"]),
        ("hiruko urrea", ["3x1"]),
        ("kaixo lagun", []),
        ("5x0", []),
        ("", []),
    ],
)
def test_kakajale(text, moves):
    assert meanings(GAMES["kakajale"], text, OPENING) == moves


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("7", ["7h"]),
        ("K♠️", ["Ks"]),
        ("10", ["10c"]),
        ("2", ["Ks"]),
        ("erregea", ["Ks"]),
        ("8", ["8s"]),
        ("¡Dos más!", ["raise"]),
        ("no quiero", ["refuse"]),
        ("ez dut nahi", ["refuse"]),
        ("nahi dut", ["accept"]),
        ("Hor dago!", ["remainder"]),
        ("jota", ["Js"]),
        ("dama", ["Qs"]),
        ("Bi gehiago! → 2", ["raise"]),
        ("paso", []),
    ],
)
def test_truc(text, moves):
    assert meanings(GAMES["truc"], text, TRUC) == moves


async def facing_a_raise(world):
    table = await world.solo("truc", world.ane)
    await table.move()
    await table.skip_until(lambda now: str(now.state.public.request) == "raise")
    return table, await table.get()


@pytest.mark.parametrize(("answer", "status"), [("yes", "closed"), ("no", "playing")])
async def test_a_typed_answer_to_stop_is_no_move(world, answer, status):
    table, before = await facing_a_raise(world)
    await world.whisper(world.ane, "/stop")
    await world.whisper(world.ane, answer)
    after = await table.get()
    assert after.status == status and after.step <= before.step


async def test_a_bare_yes_after_a_restart_is_asked_about(world):
    table, before = await facing_a_raise(world)
    await world.whisper(world.ane, "fold")
    await world.restart()
    question = await world.whisper(world.ane, "yes")
    assert (await table.get()).step == before.step
    await world.tap(world.ane, question, "Accept")
    assert (await table.get()).log[before.step].text == "accept"


def opening_with(*cards):
    """Seat 0 has these, and leads after the others have passed on its three of coins."""
    rest = [card for card in CARDS if str(card) not in ("3o", *cards)]
    own = [card for card in CARDS if card not in rest]
    hands = [own + rest[: (taken := 10 - len(own))], *(rest[taken + n :: 3] for n in range(3))]
    return engine.start("kakajale").deal(hands).play("3x1").play("pass").play("pass").play("pass").view(0)


@pytest.mark.parametrize(
    ("cards", "text", "moves"),
    [
        ("2c 2e 2b", "dos tres", ["3x2", "2x3"]),
        ("2c 2e 2b", "2x3", ["2x3"]),
        ("2o", "2", ["2o"]),
        ("2o 2c", "bikoa", ["2x1", "2o"]),
        ("2o 2c", "2c", ["2x1"]),
    ],
)
def test_kakajale_gives_every_reading_that_can_be_played(cards, text, moves):
    assert meanings(GAMES["kakajale"], text, opening_with(*cards.split())) == moves


async def test_one_is_asked_about_when_it_may_be_the_ace_or_the_lowest_card(world):
    table = await world.solo("truc", world.ane)
    await table.deal("Ks Ah 7d", dealer=1)
    step = (await table.get()).step
    question = await world.whisper(world.ane, "1")
    assert "Which one?" in question.text and (await table.get()).step == step
    await world.tap(world.ane, question, question.buttons[0][-1])
    assert (await table.get()).log[step].text[0] == "A"


async def test_a_number_after_which_one_is_not_taken_for_a_rank(world):
    table = await world.solo("kakajale", world.ane)
    await table.deal("3o 2o 2c 5c 5e")
    await table.skip("3x1 pass pass pass")
    step, pair = (await table.get()).step, "5x2"
    await world.whisper(world.ane, pair.partition("x")[0])
    question = await world.whisper(world.ane, "2")
    assert (await table.get()).step == step
    assert await table.key(pair, question) and await table.key("2x1", question)


async def test_a_yes_under_the_question_about_erasing_accepts_no_raise(world):
    table, before = await facing_a_raise(world)
    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Erase")
    assert "Which one?" in (await world.whisper(world.ane, "yes")).text
    assert (await table.get()).step == before.step


async def test_a_yes_that_is_a_move_does_not_stop_another_table(world):
    other = await world.solo("kakajale", world.ane)
    await other.move()
    await world.whisper(world.ane, "/stop")
    await facing_a_raise(world)
    assert "Which one?" in (await world.whisper(world.ane, "yes")).text
    assert (await other.get()).status == "playing"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kakajale_label_reads_as_its_move(language):
    game, words = GAMES["kakajale"], words_in(language)
    state = game.rules.ENGINES[1](players=3, packs=3, deck=52)
    view = state.deal(state.shuffle(Random(1))).view(0)._replace(hand=())
    for move, public in product(MOVES, (None, view.public)):
        if public is None or move.startswith("3x"):
            assert meanings(game, game.screens.move_label(move, words, public), view) == [move]
