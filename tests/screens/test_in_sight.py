"""No screen has more than 14 lines in sight on a phone, at any size of table and in any language."""

import re
from functools import cache
from itertools import islice, product

import pytest

from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens import board, panel, private_table
from telebot.screens.phone import FOLDED_LINES, GROUP_WIDTH, MOST_ROWS, PRIVATE_WIDTH, Room, fits_row
from telebot.screens.public_table import Person, Postscript, PublicRematch
from telebot.screens.screen import plain
from telebot.tables.public import Seat, Status, TableSettings
from tests.screens.scenes import LONG_NAME, random_game, scene_at

SIZES = [("truc", 2), *(("kakajale", seats) for seats in range(3, 13))]
NAMES = "Ane Maddalen Beñat Joseba Itziar Xabier Garazi Koldo Nekane Iker Amaia Gorka".split()  # noqa: SIM905
QUOTE = re.compile(r"<blockquote( expandable)?>(.*?)</blockquote>", re.DOTALL)


def lines_in_sight(screen, width):
    room, (above, *rest) = Room(width), QUOTE.split(screen.text)
    is_folded, quoted, below = rest or (None, "", "")
    outside = sum(room.lines(text.strip("\n")) for text in (above, below) if text)
    return outside + (FOLDED_LINES if is_folded else room.lines(quoted, quoted=True) if quoted else 0)


def taxed(kind, seats):
    return {"players": seats, "previous": list(range(seats))} if kind == "kakajale" else {}


@cache
def positions(kind, seats):
    """A taxed game's first, three from its middle, and its end."""
    played = list(random_game(kind, seats, **taxed(kind, seats)))
    states, (last, moves) = [state for state, _ in played], played[-1]
    return [*states[:: len(states) // 4 + 1], last.play(moves[-1])]


def usual(kind, state, seats):
    names = tuple(NAMES[:seats])
    return scene_at(kind, state, seats)._replace(
        names=names,
        host=names[0],
        number=1,
        game_number=2,
        group_title="Family",
        weakened=False,
        notes=(),
        reminded=None,
        tally=tuple((name, 1, 0) for name in names),
        has_room=True,
        live_url="https://cards.example/",
    )


def crowded(kind, state, seats):
    """The longest names, and all that can be said at once."""
    everyone, scene = (Person(LONG_NAME, 2**52 - 1),) * seats, scene_at(kind, state, seats)
    house_rules = {name: values[-1] for name, values in GAMES[kind].rules.HOUSE_RULES.items()}
    return scene._replace(
        seats=(Seat(1, misses=2), *scene.seats[1:]),
        settings=TableSettings("hard", 60, house_rules, auto_pass=False, open_skip=True, friendly=True),
        new_settings=("level", *house_rules),
        called=everyone,
        waiting=(LONG_NAME,) * 3,
        yet_to_agree=(LONG_NAME,) * (seats - 1),
        rematch=PublicRematch(LONG_NAME, everyone[1:], (LONG_NAME,) * (seats - 1), is_overdue=seats % 2 == 0),
        postscript=Postscript([["news"] * 7, []], ["a line"], beside=dict.fromkeys(range(seats), "+10")),
    )


def screens_of(scene, state, words):
    """With the width of the chat that each is in."""
    yield board.board(scene, words), GROUP_WIDTH
    if state.result:
        yield board.ending(scene._replace(solo=True, rematch=None, yet_to_agree=()), words, 0), PRIVATE_WIDTH
        return
    me = panel.OwnSeat(state.view(state.turn), has_moved=False, passes_made=1)
    lesson = max(scene.game.screens.lessons(me.view), key=lambda one: len(words(f"lesson-{one}")))
    yield panel.solo_screen(scene, me, lesson, words), PRIVATE_WIDTH
    yield private_table.playing(scene, me, lesson, words), PRIVATE_WIDTH
    yield panel.private_panel(scene, me, words), PRIVATE_WIDTH
    yield panel.hand_panel(scene, me, (1, 1), words), GROUP_WIDTH
    if state.public is positions(scene.kind, len(scene.seats))[0].public:
        yield board.board(scene._replace(status=Status.LOBBY), words), GROUP_WIDTH
        yield board.board(scene._replace(status=Status.PAUSED, reason="quiet"), words), GROUP_WIDTH


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("make_scene", [usual, crowded])
def test_no_screen_has_more_than_fourteen_lines(language, make_scene):
    for (kind, seats), pictured in product(SIZES, [True, False]):
        for state in positions(kind, seats):
            scene = make_scene(kind, state, seats)._replace(pictured=pictured)
            for screen, width in screens_of(scene, state, words_in(language)):
                assert lines_in_sight(screen, width) <= 14, plain(screen.text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_board_has_four_rows_of_whole_labels_with_the_live_table_first_and_the_turn_last(language):
    words = words_in(language)
    for kind, seats in SIZES:
        for state in positions(kind, seats)[:-1]:
            scene = usual(kind, state, seats)._replace(has_room=kind != "truc")
            screen = board.board(scene, words)
            assert len(screen.buttons) <= MOST_ROWS and all(map(fits_row, screen.buttons)), screen.buttons
            assert screen.buttons[0][0].text.startswith("📲")
            assert words("turn", name=NAMES[state.turn]) in screen.text.splitlines()[-1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_turn_shows_its_lesson_and_names_the_live_table_over_two_rows_of_moves(language):
    words = words_in(language)
    for kind, seats in (("kakajale", 4), ("truc", 2)):
        for state, _ in islice(random_game(kind, seats), 12):
            scene, me = usual(kind, state, seats), panel.OwnSeat(state.view(state.turn), has_moved=False)
            for lesson in scene.game.screens.lessons(me.view):
                screen = panel.solo_screen(scene._replace(solo=True, game_number=1), me, lesson, words)
                is_folded, quoted = (QUOTE.findall(screen.text) or [("", "")])[0]
                hidden = is_folded and "📘" in quoted
                assert "📘" in screen.text and (not hidden or quoted.startswith("📘")), screen.text
                if len(scene.game.screens.panel_keys(me.view, words)) <= 2:
                    assert [one.text for one in screen.buttons[0]] == [words("button-live")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_players_own_tax_stays_in_sight_beside_the_lesson_about_it(language):
    words, state = words_in(language), positions("kakajale", 4)[0]
    scene, me = crowded("kakajale", state, 4), panel.OwnSeat(state.view(0), has_moved=False)
    above, _, quoted, below = QUOTE.split(panel.solo_screen(scene, me, "tax", words).text)
    tax = scene.story.own_news(me.view, words)
    assert tax and (tax in plain(above + below) or plain(quoted).startswith(tax))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_fits_what_a_folded_quotation_shows(language):
    words = words_in(language)
    lessons = {
        lesson
        for kind, seats in (("kakajale", 4), ("truc", 2))
        for seed in range(5)
        for state, _ in random_game(kind, seed, **taxed(kind, seats))
        for lesson in GAMES[kind].screens.lessons(state.view(state.turn))
    }
    lessons.add("three-of-coins")  # A taxed game has none.
    assert len(lessons) == 10
    for lesson in lessons:
        assert Room(PRIVATE_WIDTH).lines(f"📘 {words(f'lesson-{lesson}')}", True) <= FOLDED_LINES, lesson


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_end_keeps_its_podium_in_sight_and_lists_nobody_twice(language):
    for kind, seats in SIZES:
        end = positions(kind, seats)[-1]
        scene = usual(kind, end, seats)._replace(
            postscript=Postscript(beside=dict.fromkeys(range(seats), "+3"))
        )
        screen = board.board(scene, words_in(language))
        unfolded = QUOTE.sub("", screen.text)
        assert screen.picture and all(NAMES[seat] in unfolded for seat in (*end.result[:2], *end.result[-2:]))
        assert max(map(unfolded.count, NAMES)) == 1
        assert screen.text.count("+3") == seats
