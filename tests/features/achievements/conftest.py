import pytest

from engine.truc.state import State
from telebot.games import truc
from tests.features.achievements import scripts


@pytest.fixture
def stack(monkeypatch):
    """Stacks the deck for a script, and returns its moves."""

    def stack(script, times=1):
        log, _ = scripts.truc(script)
        hands = [[hand.split() for hand in one.text.split("|")] for one in log if one.seat is None]
        deals = iter(hands * times)
        monkeypatch.setattr(State, "shuffle", lambda *_: next(deals))
        monkeypatch.setattr(truc.rules, "options", lambda chosen, *_: {"dealer": 0, **chosen})
        return [one.text for one in log if one.seat is not None]

    return stack
