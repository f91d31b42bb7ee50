"""What `bots` promises for every game."""

import pickle
import re
from pathlib import Path
from random import Random

import pytest

import bots
import engine
import locales
from bots import kakajale

pytestmark = pytest.mark.slow


def first_view(game):
    state = engine.start(game)
    state = state.deal(state.shuffle(Random(1)))
    state = state.play(state.moves()[0])
    return state.view(state.turn)


@pytest.mark.parametrize("game", engine.GAMES)
@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_and_its_view_can_be_sent_to_another_process(game, level):
    bot, view = bots.policy(game, level), first_view(game)
    sent_bot, sent_view = pickle.loads(pickle.dumps((bot, view)))
    assert len(view.moves) > 1
    assert sent_bot(sent_view, Random(1)) == bot(view, Random(1)) in view.moves


@pytest.mark.parametrize("game", engine.GAMES)
def test_explain_gives_the_default_bots_move_and_a_listed_reason(game):
    move, reason = bots.explain(game, first_view(game), Random(1))
    assert move == bots.policy(game)(first_view(game), Random(1))
    assert reason in bots.PACKAGES[game].REASONS


def test_bad_names_are_refused():
    with pytest.raises(ValueError, match="unknown game 'mus'"):
        bots.policy("mus")
    with pytest.raises(ValueError, match="unknown game 'mus'"):
        bots.explain("mus", first_view("truc"), Random(1))
    with pytest.raises(ValueError, match="unknown level 'lowest'"):
        bots.policy("kakajale", "lowest")


@pytest.mark.parametrize("language", ["eu", "es", "en"])
def test_every_kakajale_reason_has_one_short_hint(language):
    text = (Path(locales.__file__).parent / language / "hints-kakajale.ftl").read_text(encoding="utf-8")
    hints = re.findall(r"^hint-kakajale-(\S+) = (.+)$", text, re.MULTILINE)
    assert sorted(code for code, _ in hints) == sorted(kakajale.REASONS)
    assert all(len(hint) <= 110 and "{" not in hint for _, hint in hints)
