"""A feature is one folder and one line in `app`."""

import re
from pathlib import Path

import pytest

import telebot
from telebot.app import FEATURES
from telebot.features.base import Feature
from telebot.features.championships.feature import ChampionshipsFeature
from telebot.features.daily.feature import DealOfTheDay
from telebot.features.lessons.feature import Lessons
from tests.harness.privacy import erase, export

ROOT = Path(telebot.__file__).parent
OPTIONAL = {
    "daily": (DealOfTheDay, "/daily", r"features\.daily|Daily|daily[-_]\w|deal[ _]?of[ _]?the[ _]?day"),
    "championships": (ChampionshipsFeature, "/tournament", r"(?i)championship|knockout|fixture"),
    "lessons": (Lessons, "/learn", r"features\.lessons|\bLessons?\b|LessonLook|[\"']learn-"),
}


@pytest.mark.parametrize("name", OPTIONAL)
async def test_built_without_it_the_bot_starts_plays_exports_and_erases(make_world, name):
    left_out, command, _ = OPTIONAL[name]
    world = await make_world(features=[one for one in FEATURES if one is not left_out])
    assert "didn't understand" in (await world.whisper(world.ane, command)).text
    assert command not in (await world.say(world.ane, "/help")).text
    await (await world.game("truc", world.ane, world.ben)).play_out()
    await (await world.solo("kakajale", world.ane)).play_out()
    assert len((await export(world, world.ane))["games"]) == 2
    page, _ = await erase(world, world.ane)
    assert "is erased" in page.text


async def test_with_no_feature_at_all_it_still_plays(make_world):
    world = await make_world(features=())
    table = await world.game("kakajale", world.ane, world.ben)
    await table.play_out()
    await table.play_again()
    assert (await table.get()).game_number == 2


@pytest.mark.parametrize("name", OPTIONAL)
def test_no_code_outside_its_folder_names_it(name):
    """Migrations are history, and `app` has its import and its line."""
    naming = {
        str(file.relative_to(ROOT)): len(lines)
        for file in ROOT.rglob("*")
        if file.suffix in (".py", ".js") and not {name, "migrations"} & set(file.relative_to(ROOT).parts)
        if (
            lines := [
                one for one in file.read_text("utf-8").splitlines() if re.search(OPTIONAL[name][2], one)
            ]
        )
    }
    assert list(naming) == ["app.py"] and naming["app.py"] <= 2


def test_a_feature_must_say_what_it_exports_and_erases():
    class Forgetful(Feature):
        def __init__(self, parts, features):
            pass

    with pytest.raises(TypeError, match=r"erase.*export"):
        Forgetful(None, None)
