"""Replays each script on the engine, and holds each of its sentences to the position where it is said."""

import re
from functools import cache
from random import Random

import pytest

from engine.kakajale.moves import PLAY_TWO_OF_COINS
from engine.truc.moves import RANKS
from telebot.games import GAMES
from telebot.games.card_game import Idea
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.screen import POPUP_LIMIT, length
from telebot.tables.game import every_rule
from tests.features.lessons.learner import ideas, said

LONGEST_STEP, LONGEST_END = 140, 260
# What each language calls the cards, in the order of the moves' notation.
NOTATION = "3 4 5 6 7 8 J Q K A 2o"
NAMES = {
    "eu": "hiruko lauko bosteko seiko zazpiko zortziko txota erregina errege bateko biko_urre",
    "es": "tres cuatro cinco seis siete ocho sota reina rey as dos_de_oros",
    "en": "three four five six seven eight jack queen king ace two_of_coins",
}
PAIR = {"eu": " bi ", "es": " dos ", "en": " two "}


@cache
def replayed(kind):
    """Gives the position at each idea, by name, and the last under "end"."""
    rules, script = GAMES[kind].rules, GAMES[kind].lesson
    options = rules.options(every_rule(rules, {}), script.seats, None, Random()) | script.options
    state, found = rules.ENGINES[max(rules.ENGINES)](**options), {}
    for step in script.steps:
        assert isinstance(step, Idea) == (state.turn == 0), step
        if isinstance(step, Idea):
            found[step.name], state = state, state.play(step.move)
        else:
            state = state.play(step) if state.turn else state.deal([one.split() for one in step.split("|")])
    return found | {"end": state}


def hand(state):
    return [str(card) for card in sorted(state.view(0).hand)]


def ranks(state):
    return [card[:-1] for card in hand(state)]


def news(state, count):
    return [(one.kind, one.seat) for one in state.public.events[-count:]]


def winners(state):
    return [one.winner for one in state.public.tricks]


def is_bad(state):
    return all(RANKS.index(rank) <= RANKS.index("J") for rank in ranks(state))


# What each step says of its position, `s`.
FACTS = {
    "kakajale": {
        "goal": lambda s: s.public.opening and "3o" in hand(s),
        "follow": lambda s: str(s.public.top) == "6x1",
        "order": lambda s: str(s.public.top) == "Kx1",
        "cleared": lambda s: (
            news(s, 4) == [("pass", 1), ("pass", 2), ("pass", 3), ("lead", 0)] and ranks(s)[0] == "4"
        ),
        "plost": lambda s: str(s.public.top) == "6x1" and news(s.play("6x1"), 1) == [("skip", 1)],
        "pass": lambda s: s.public.options.reentry and len(s.moves()) > 1,
        "sets": lambda s: s.public.top.size == 2 and ranks(s).count("5") == 2,
        "coins": lambda s: s.public.top.size > 1 and news(s.play(PLAY_TWO_OF_COINS), 1) == [("lead", 0)],
        "last": lambda s: ranks(s) == ["J", "J"] and s.play("Jx2").public.finished == (0,),
        "end": lambda s: s.result[0] == 0,
    },
    "truc": {
        "trick": lambda s: s.public.led is None and not winners(s),
        "order": lambda s: (
            [str(one)[0] for one in (*s.public.tricks[0][1:3], s.public.led)] == ["A", "8", "Q"]
            and winners(s.play("7d")) == [1, 0]
        ),
        "hand": lambda s: winners(s) == [1, 0] and s.public.stake == 1,
        "accept": lambda s: (
            (s.public.score, s.public.request, s.public.next_stake) == ((1, 0), "raise", 2)
            and ranks(s)[1:] == ["8", "7"]
        ),
        "spoil": lambda s: winners(s.play("Qh")) == [None],
        "decide": lambda s: (
            winners(s) == [None] and str(s.public.led) == "As" and s.play("8s").public.score == (3, 0)
        ),
        "bluff": is_bad,
        "refuse": lambda s: (
            (s.public.score, s.public.request, s.public.next_stake) == ((4, 0), "raise", 2)
            and s.play("refuse").public.score == (4, 1)
            and is_bad(s)
        ),
        "redeal": lambda s: is_bad(s) and s.public.dealer == 1,
        "remainder": lambda s: (
            ranks(s).count("7") == 2 and GAMES["truc"].rules.warning(s.view(0), "remainder")
        ),
        "all-in": lambda s: s.public.remainder and hand(s)[1:] == ["7h", "7c"],
        "last": lambda s: ranks(s).count("7") == 1 and winners(s) == [0] and s.public.led is None,
        "end": lambda s: s.result[0] == 0 and s.public.score[0] == 12,
    },
}


@pytest.mark.parametrize("kind", GAMES)
def test_what_each_step_says_of_its_position_is_true(kind):
    assert list(replayed(kind)) == list(FACTS[kind])
    assert [name for name, state in replayed(kind).items() if not FACTS[kind][name](state)] == []


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("kind", GAMES)
def test_each_step_ends_by_naming_its_own_move(kind, language):
    names = dict(zip(NOTATION.split(), NAMES[language].split(), strict=True))
    for idea in ideas(kind):
        _, order = said(kind, idea.name, language).split("\n")
        if idea.move in GAMES[kind].rules.CALLS:
            assert words_in(language)(f"button-{idea.move}") in order
        else:
            name = names.get(idea.move) or names[idea.move[0]]
            assert re.search(rf"\b{name.replace('_', ' ')}", order), order
            assert idea.move == "2o" or (PAIR[language] in order) == idea.move.endswith("x2"), order


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_order_and_the_buttons_that_it_quotes_are_the_real_ones(language):
    words, game = words_in(language), GAMES["kakajale"]
    order = game.screens.rule_variables(every_rule(game.rules, {}), words)["order"]
    assert order.replace("4 ‹ 5 ‹ 6", "…") in said("kakajale", "order", language)
    assert words("button-confirm").split()[-1] in said("truc", "remainder", language)
    assert words("button-fold") in said("truc", "end", language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", GAMES)
def test_its_words_are_short_plain_text(kind, language):
    steps, end = [said(kind, one.name, language) for one in ideas(kind)], said(kind, "end", language)
    assert max(map(len, steps)) <= LONGEST_STEP and len(end) <= LONGEST_END
    pointer = words_in(language)("illegal-off_script")
    assert max(length(f"{pointer}\n{one}") for one in steps) <= POPUP_LIMIT
    assert not re.search("[<>&]", "".join([*steps, end]))


@pytest.mark.parametrize("kind", GAMES)
def test_it_covers_every_rule_that_a_first_game_would_tell(kind):
    told = {name for state in replayed(kind).values() for name in GAMES[kind].screens.lessons(state.view(0))}
    covered = {name for one in ideas(kind) for name in one.covers}
    assert told <= covered and all(words_in("en")(f"lesson-{name}") for name in covered)
