from hashlib import sha256
from random import Random

from engine.kakajale import start
from telebot.devtools.bench.evening import people, reading, targets
from telebot.devtools.bench.evening.play import play_evening
from telebot.devtools.bench.evening.scenarios import SCENARIOS
from telebot.devtools.sandbox import Button, Message, Sandbox
from telebot.devtools.sandbox.message_content import Content
from telebot.runtime.translations import words_in

NAMES = ("Ane", "Ben", "Cris", "Dani")


def choices_of_the_people():
    rng = Random(1)
    for players in (4, 5):
        previous = None
        for _ in range(100):
            state = start(players=players, previous=previous)
            state = state.deal(state.shuffle(rng))
            while state.result is None:
                move = people.choose(state.view(state.turn), Random(0))
                yield str(move)
                state = state.play(move)
            previous = [state.result.index(seat) for seat in range(players)]


def board_with(history=(), data=()):
    html = "<blockquote>" + "\n".join(history) + "</blockquote>"
    chat = Sandbox().add_group("Friends")
    return Message(chat, Content(html=html, buttons=[[Button("?", one) for one in data]]))


def after(*moves):
    """Ane holds the coins, and each of the others a suit of their own."""
    state = start(players=4)
    cards = [card for hand in state.shuffle(Random(0)) for card in hand]
    state = state.deal([[card for card in cards if card.suit == suit] for suit in range(4)])
    for move in moves:
        state = state.play(move)
    return state.public


def test_the_people_still_choose_as_they_did_when_the_targets_were_set():
    moves = " ".join(choices_of_the_people())
    assert sha256(moves.encode()).hexdigest()[:16] == "108804f277f5f8a4"


def test_a_history_reaches_only_as_far_as_it_leaves_nothing_out():
    events = after("3x1", "5x1", "pass", "pass").events

    def first_told(*lines):
        return reading.first_event_told(board_with(lines), events, NAMES, words_in("en"))

    assert first_told("Ane: <b>3</b>", "Ben: <b>5</b>", "Cris: pass", "Dani: pass") == 0
    assert first_told("Ben: <b>5</b>", "Cris, Dani: pass") == 1
    assert first_told("Ane: <b>3</b>", "Ben: <b>6</b>", "Cris, Dani: pass") == 2
    assert first_told("Ane: <b>3</b>", "Ben: <b>5</b>", "Dani: pass") == 3
    assert first_told() == 4


def test_a_button_is_dead_if_it_can_play_nothing_or_repeats_another():
    public = after("3x1", "5x1")

    def dead(*keys, others=("hand:1",)):
        return reading.dead_buttons(board_with(data=[*(f"m:1:1:3:{key}" for key in keys), *others]), public)

    assert dead("5", "6", "2o", "pass") == 0
    assert dead("4", "x1", "5") == 2
    assert dead("5", "5x1") == 1
    assert dead(others=("hand:1", "hand:1", None)) == 2


async def test_an_evening_goes_the_same_way_for_the_same_seed():
    scenario = SCENARIOS["two-tables-panels"]._replace(deals=1)
    first, second = [(await play_evening(scenario, seed=1)).figures() for _ in range(2)]
    assert first == second
    assert first["moves_on_panel_share"] > 0


async def test_every_target_gets_a_figure_and_no_scenario_floods_its_chat():
    result = await targets.measure(
        {name: one._replace(evenings=1, deals=1) for name, one in SCENARIOS.items()}
    )
    figures = {measure.key: measure.value for measure in result.measures}
    assert [value for key, value in figures.items() if "429s" in key] == [0] * len(SCENARIOS)
    assert figures["evening_deal_minutes"] > figures["evening_solo_deal_seconds"] / 60 > 0
    assert figures["evening_solo_uploaded_mb"] > 0
    assert figures["evening_panel_taps_a_move"] >= 1
