"""What earns each achievement, and what falls just short."""

import pytest

from telebot.features.achievements.earning import earned
from telebot.games import GAMES
from telebot.store.game_log import Source, Step
from telebot.tables.outcome import Entrant
from telebot.tables.public import Award
from tests.engine.kakajale_positions import position
from tests.features.achievements import scripts
from tests.features.achievements.rarity import rates
from tests.features.achievements.scripts import ALL_OR_NOTHING, BLUFF, HONEST, THEN_ALL_OR_NOTHING, TRAP
from tests.harness.ledger import record


def names(kind, log, states, seat, since=0):
    return {one.name for one in earned(GAMES[kind].achievements, log, states, seat, range(since, len(log)))}


def kakajale(hands, script, since=0, **options):
    log, states = scripts.run(position(*hands.split("|"), **options), script, [Step(None, "", Source.DEAL)])
    assert states[-1].result
    return names("kakajale", log, states, 0, since)


QUICK = "4c 2c|5c|6c 7c", "2x1 pass pass 4x1 5x1"
CHAIN = "4c 5c Kc|5e 6c|5o 7c"
LONG = "5c 5e 5b 5o 6c|6e 6b 6o 7c 7e"


@pytest.mark.parametrize(
    ("hands", "script", "expected"),
    [
        (*QUICK, "president"),
        (QUICK[0], "2x1? pass pass 4x1 5x1", ""),
        (QUICK[0], "2x1 pass pass 4x1! 5x1", ""),
        ("4c|5c|6c", "4x1 5x1", "president humble"),
        ("4c 2o|5c|6c", "2o 4x1 5x1", "president"),
        ("4c 2o|5c|6c", "4x1 5x1 6x1", ""),
        ("4c 4e 4b 4o 2c|5c|6c", "4x4 pass pass 2x1 5x1", "president four-of-a-kind"),
        ("4c 4e 4b 4o 2c|5c|6c", "4x4! pass pass 2x1 5x1", ""),
        ("4c 4e 4b 2c|5c|6c", "4x3 pass pass 2x1 5x1", "president"),
        (f"2c|{LONG}", "2x1 5x4 pass 6x1", "president landslide"),
        (f"2c|{LONG[3:]}", "2x1 5x3 pass 6x1", "president"),
        (CHAIN, "4x1 5x1 5x1 6x1 7x1", ""),
        ("4c 4b Kc|4e 6c|7c", "4x1 4x1 4x1 7x1 Kx1", "plost-chain"),
        ("4c 4b Kc|4e 6c|7c", "4x1 4x1 4x1? 7x1 Kx1", ""),
        ("4c 5b Kc|5e 6c|7c", "4x1 5x1 pass 5x1 7x1 Kx1", ""),
        ("4c 2b|2e 6c|7c", "4x1 2x1 pass 2x1 6x1", "president last-word"),
    ],
)
def test_kakajale(hands, script, expected):
    assert kakajale(hands, script) == set(expected.split())


def test_it_takes_four_plosts_for_a_storm():
    hands = "3c 4c 5c 6c 7c Jc|Ac|4e 5e 6e 7e Kc"
    three = "3x1 pass 4x1 4x1 5x1 5x1 6x1 6x1 7x1 "
    assert kakajale(hands, three + "7x1 Kx1 Jx1") == {"plost-storm"}
    assert kakajale(hands, three + "Jx1 Ax1 Kx1") == set()


def test_the_title_that_a_president_came_with():
    assert kakajale(*QUICK, previous=[0, 1, 2]) == {"president", "re-elected"}
    assert kakajale(*QUICK, previous=[2, 1, 0]) == {"president", "revolution"}
    assert kakajale(*QUICK, previous=[2, 0, 1]) == {"president"}
    assert kakajale(*QUICK, previous=[2, 1, 0], since=1) == set()


@pytest.mark.parametrize("how", ["", "~", "?", "!"])
def test_nothing_public_tells_whether_a_pass_was_forced(how):

    assert kakajale("4c 2c|5c 6e Kc|6c 7c", f"4x1 5x1 pass pass{how} 6x1 pass 2x1 Kx1") == {"president"}


FOLDS = "9c 10h Js|Kh Ks Kd, Kh fold, 9c 10h Js|Kh Ks Kd, fold, " * 2
TO_SIX = "9c 10h Js|Kh Ks Kd, raise accept Kh raise accept 9c {} Ks {} 10h"


@pytest.mark.parametrize(
    ("script", "score", "expected"),
    [
        (ALL_OR_NOTHING, (0, 0), "winner"),
        (ALL_OR_NOTHING.replace("accept", "accept?"), (0, 0), ""),
        (ALL_OR_NOTHING, (8, 0), "winner comeback"),
        (ALL_OR_NOTHING, (7, 0), "winner"),
        (HONEST + THEN_ALL_OR_NOTHING, (0, 0), "winner remainder"),
        (BLUFF, (0, 11), "winner bluff"),
        (BLUFF.replace("Js", "Qs"), (0, 11), "winner"),
        (BLUFF.replace("raise", "raise!"), (0, 11), ""),
        (BLUFF.replace("raise refuse", "9c fold"), (0, 11), "winner"),
        (BLUFF.replace("refuse", "accept 9c 7h 7s 10h"), (11, 0), ""),
        (BLUFF + "7h 7s 8d|9c 10h Js, 7h fold!", (11, 0), "bluff"),
        (TRAP, (0, 10), "winner trap"),
        (TRAP.replace("7s", "8s"), (0, 10), "winner"),
        (TRAP.replace("8d raise", "raise accept 8d raise"), (0, 10), "winner"),
        (TO_SIX.format("", "raise accept"), (0, 10), "winner nerve"),
        (TO_SIX.format("raise accept", ""), (0, 10), "winner"),
        (FOLDS, (0, 8), "winner shutout"),
        (FOLDS, (1, 8), "winner"),
    ],
)
def test_truc(script, score, expected):
    log, states = scripts.truc(script, score=score)
    assert states[-1].result
    assert names("truc", log, states, 1) == set(expected.split())


def test_a_latecomer_gets_nothing_from_the_moves_before_theirs():
    log, states = scripts.truc(BLUFF + THEN_ALL_OR_NOTHING)
    assert names("truc", log, states, 1) == {"bluff", "remainder", "winner"}
    assert names("truc", log, states, 1, since=1) == {"remainder"}


def test_each_is_news_once_and_none_comes_of_a_hint_or_of_giving_up(ledger):
    ane, (log, _) = ledger.player(1), scripts.truc(BLUFF + THEN_ALL_OR_NOTHING)

    def play(me, **changes):
        return ledger.run(record, ledger.outcome("truc", [Entrant(0, None, 1), me], log=log, **changes))

    assert not play(Entrant(1, ane, 0), hinted=True)
    assert not play(Entrant(1, ane, 1, gave_up=True))
    assert not scripts.kept(ledger, ane)
    news = [Award(ane, "winner", True), Award(ane, "remainder", True), Award(ane, "bluff", False)]
    assert set(play(Entrant(1, ane, 0))) == set(news)
    assert not play(Entrant(1, ane, 0))
    assert scripts.kept(ledger, ane) == {one.name for one in news}


@pytest.mark.parametrize("kind", GAMES)
def test_some_come_in_a_first_evening_and_some_are_rare(kind):
    found = sorted(rates(kind, 40).values())
    assert found[0] < 1 / 25 and 1 / 5 <= found[-1] <= 1 / 2
