"""Times each lesson in the chat, at the default pace and budgets. `-s` prints the seconds."""

import pytest

from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from tests.features.lessons.learner import ideas, move_keys, said, start

LETTERS_A_SECOND = 15  # about 160 words a minute in English
SECONDS_A_TAP = 3  # to look at the table and find the button


def reading_seconds(kind, language):
    """Gives the learner's own time at each step, and at the end."""
    names = [*(one.name for one in ideas(kind)), "end"]
    return [len(said(kind, name, language)) / LETTERS_A_SECOND + SECONDS_A_TAP for name in names]


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
async def test_it_takes_under_three_minutes_in_the_wordiest_language(make_world, kind):
    language = max(LANGUAGES, key=lambda one: sum(reading_seconds(kind, one)))
    world = await make_world(real_pace=True, default_language=language)
    began, table = world.clock.now(), await start(world, world.ane, kind)
    for seconds in reading_seconds(kind, language):
        is_on_turn = await table.on_turn()
        await world.wait(seconds)
        if is_on_turn:
            before, (move,) = await table.get(), move_keys(await table.board())
            if warning := before.rules.warning(before.state.view(0), move):
                await table.press(world.ane, move)
                question = words_in(language)(f"warning-{warning}")
                await world.wait(len(question) / LETTERS_A_SECOND + SECONDS_A_TAP)
            await table.press(world.ane, move)
    taken = world.clock.now() - began
    print(
        f"\n{kind}, {language}: {taken:.0f} s, of which {sum(reading_seconds(kind, language)):.0f} s reading"
    )
    assert said(kind, "end", language) in await table.text() and taken < 180
