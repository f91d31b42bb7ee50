from hashlib import sha256
from random import Random

import pytest

from engine.kakajale import start
from telebot.chat.delivery import panels
from telebot.demo.sandbox import Button, Message, Sandbox
from telebot.demo.sandbox.content import Content
from telebot.runtime.translations import words_in
from tests.benchmarks.evening import observer, people, reading, targets
from tests.benchmarks.evening.play import play_evening
from tests.benchmarks.evening.scenarios import PASSING, SCENARIOS
from tests.benchmarks.evening.tally import Tally

pytestmark = pytest.mark.slow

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
    names = [name for name in SCENARIOS if name not in PASSING]
    scenarios = {name: SCENARIOS[name]._replace(evenings=1, deals=1) for name in names}
    result = await targets.measure(scenarios | {"five": scenarios["five"]._replace(evenings=2)})
    figures = {measure.key: measure.value for measure in result.measures}
    assert [value for key, value in figures.items() if "429s" in key] == [0] * len(names)
    assert figures["evening_turns_with_wrong_panel"] == figures["evening_refused_moves"] == 0
    assert figures["evening_tell_five"] is not None
    assert figures["evening_deal_minutes"] > figures["evening_solo_deal_seconds"] / 60 > 0
    assert figures["evening_solo_uploaded_mb"] > 0
    assert figures["evening_panel_taps_a_move"] >= 1


@pytest.mark.parametrize("name", ["fast-5-panels", "fast-truc-panels"])
async def test_a_bot_whose_boards_do_not_wait_for_panels_is_caught(monkeypatch, name):
    monkeypatch.setattr(panels, "_on_turn", lambda table: 0)
    figures = (await play_evening(SCENARIOS[name]._replace(deals=2), seed=1)).figures()
    assert 0 < figures["turns_with_wrong_panel"] < figures["turns_with_panel"]


def made_up_evenings(forced, chosen):
    """Two passes in three are forced."""
    rng = Random(1)
    kinds = [(forced, True), (forced, True), (chosen, False)] * 30
    return [[observer.Timed(draw(rng), is_forced) for draw, is_forced in kinds] for _ in range(10)]


def test_the_observer_gains_nothing_from_noise():
    points, margin = observer.edge(made_up_evenings(*[lambda rng: rng.uniform(2, 8)] * 2))
    assert abs(points) < 1 and margin < 2


def test_the_observer_finds_a_leak_that_no_single_threshold_would():
    def chosen(rng):  # Half of them, which is a sixth of all passes, fall in a gap among the forced ones.
        return rng.uniform(4, 5) if rng.random() < 0.5 else forced(rng)

    def forced(rng):
        return rng.uniform(2, 4) + rng.choice((0, 3))

    points, margin = observer.edge(made_up_evenings(forced, chosen))
    assert abs(points - 100 / 6) < margin < 4


async def watch(name, evenings, deals, **changes):
    total = Tally()
    for seed in range(1, evenings + 1):
        total.add(await play_evening(SCENARIOS[name]._replace(deals=deals, **changes), seed))
    return total


@pytest.mark.parametrize("live", [False, True])
async def test_the_observer_sees_through_the_open_skip(live):
    total = await watch("five-open-skip", evenings=3, deals=1, live=live)
    figures = total.figures()
    assert min(figures["tell_on_screen_points"], figures["tell_since_move_points"]) > 10
    assert all((one.on_screen == 0) == one.forced for evening in total.passes for one in evening)


async def test_timing_tells_nothing_of_slow_people_who_wait_for_their_automatic_passes():
    figures = (await watch("12s-waiting", evenings=3, deals=4)).figures()
    assert figures["passes"] > 150
    assert max(figures["tell_on_screen_points"], figures["tell_since_move_points"]) <= 5


@pytest.mark.parametrize("live", [False, True])
async def test_people_who_queue_pass_sooner_than_anyone_can_think(live):
    total = await watch("queuing-waiting", evenings=1, deals=2, queuers=5, live=live)
    assert {one.forced for one in total.passes[0] if one.since_move < 2} == {True, False}
