"""Telegram's limits hold in every language, with the largest hands and the longest names."""

from itertools import islice

import pytest

import bots
from engine.kakajale.cards import RANKS
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens import board, panel, popups
from telebot.screens.screen import CAPTION_LIMIT, POPUP_LIMIT, length, shown_length
from tests.screens.scenes import random_game, scene_at
from tests.screens.test_locales import LOCALES, variables

pytestmark = pytest.mark.slow

BIGGEST_HANDS = {"players": 3, "deck": 52, "packs": 3, "previous": [0, 1, 2]}
BIGGEST_TABLE = {"players": 12, "deck": 52, "packs": 3, "previous": list(range(12))}
TABLES = [("kakajale", 3, BIGGEST_HANDS), ("kakajale", 12, BIGGEST_TABLE), ("truc", 2, {})]


def reasons(kind):
    text = "".join((LOCALES / "eu" / f"{file}.ftl").read_text("utf-8") for file in (kind, "table"))
    return [
        key.removeprefix("illegal-") for key in variables("eu") if key.startswith("illegal-") and key in text
    ]


def other_popups(kind, scene, view, words):
    me = panel.OwnSeat(view, has_moved=True, passes_made=1)
    yield popups.too_late(scene, me, words)
    if list(map(str, view.moves)) == ["pass"]:
        yield popups.too_late(scene, me._replace(will_pass=True), words)
    yield popups.moved(GAMES[kind], "Kx12" if kind == "kakajale" else "remainder", view, True, words)
    for reason in sorted({*reasons(kind)} - {"off_script"}):  # That one repeats a lesson's step instead.
        yield popups.illegal(scene, me, reason, words)
    for key in ("took-over", "panel-sent", "panel-busy", "panel-opened"):
        yield popups.with_hand(GAMES[kind], view, words, words(key))
    if kind == "kakajale":
        for rank in RANKS:
            yield popups.with_hand(GAMES[kind], view, words, GAMES[kind].screens.ask_count(view, rank, words))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("kind", "seats", "options"), TABLES)
def test_popups_fit_and_lose_no_card(language, kind, seats, options):
    words, largest = words_in(language), 0
    for seed in range(12):
        for state, _ in islice(random_game(kind, seed, **options), 4):
            for view in map(state.view, range(min(seats, 3))):
                largest = max(largest, len(view.hand))
                scene, hand = scene_at(kind, state, seats), GAMES[kind].screens.hand(view, words)
                own = [
                    popups.my_cards(scene, panel.OwnSeat(view, moved, 1), words) for moved in (False, True)
                ]
                for text in (*own, *other_popups(kind, scene, view, words)):
                    assert length(text) <= POPUP_LIMIT, text
                    # Beside a message, a hand of 51 cards may be left out, but only as a whole.
                    is_left_out = len(view.hand) > 40 and text not in own and "·" not in text
                    assert is_left_out or all(group in text for group in hand), text
    assert largest == {3: 51, 12: 13, 2: 3}[seats]


@pytest.mark.parametrize("language", LANGUAGES)
def test_hints_and_confirmations_fit(language):
    words = words_in(language)
    for kind, move in (("kakajale", "Kx12"), ("truc", "redeal")):
        state, _ = next(random_game(kind, 1))
        for reason in bots.PACKAGES[kind].REASONS:
            assert length(popups.hint(GAMES, kind, state.view(0), move, reason, words)) <= POPUP_LIMIT
        assert length(words(f"crib-{kind}")) <= POPUP_LIMIT
    warnings = [key.removeprefix("warning-") for key in variables(language) if key.startswith("warning-")]
    assert max(length(popups.confirm_on_board(warning, words)) for warning in warnings) <= POPUP_LIMIT


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("kind", "seats", "options"), TABLES)
def test_boards_and_panels_fit(language, kind, seats, options):
    words = words_in(language)
    for state, _ in islice(random_game(kind, 2, **options), 0, None, 3):
        scene, me = scene_at(kind, state, seats), panel.OwnSeat(state.view(state.turn), has_moved=False)
        solo = panel.solo_screen(scene, me, GAMES[kind].screens.lessons(me.view)[-1], words)
        limits = [
            (board.board(scene, words), CAPTION_LIMIT),
            (panel.hand_panel(scene, me, (1, 99), words), CAPTION_LIMIT),
            (panel.private_panel(scene, me, words), CAPTION_LIMIT),
            (solo, CAPTION_LIMIT if solo.picture else 4096),
        ]
        for screen, limit in limits:
            buttons = [one for row in screen.buttons for one in row]
            assert shown_length(screen.text) <= limit
            assert len(buttons) <= 100
            assert max(map(len, screen.buttons)) <= 8
            assert max(len(one.data.encode()) for one in buttons) <= 64
