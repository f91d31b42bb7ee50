"""The descriptions and the picture that the bot gives itself."""

import asyncio
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from telebot.app import running
from telebot.chat.bot_api.profile import fingerprint, is_ours
from telebot.demo.sandbox.profile import Description, Profile
from telebot.pictures import avatar
from telebot.runtime.translations import LANGUAGES, words_in

pytestmark = pytest.mark.no_shortcuts

WRITES = ("setMyDescription", "setMyShortDescription", "setMyProfilePhoto")
EARLIER = """I deal two card games:

👑 Kakajale, the Basque President. Be the first to run out of cards!
🃏 Le Truc. Two players, three cards each and plenty of bluff.

Play here against the bots, or add me to your friends' group. I speak Basque, Spanish and English."""


def ours(key, default="en"):
    return [words_in(language)(key) for language in (*LANGUAGES, default)]


def shown(description):
    """In our languages, and in one that we lack."""
    return [description.texts.get(one) or description.texts.get("") for one in (*LANGUAGES, "fr")]


async def writes_at_restart(world):
    world.sandbox.calls.clear()
    await world.restart()
    return [call.method for call in world.sandbox.calls if call.method in WRITES]


async def test_the_first_start_fills_the_profile_and_the_next_writes_nothing(world):
    profile = world.sandbox.profile
    assert shown(profile.description) == ours("profile-description")
    assert shown(profile.short_description) == ours("profile-short-description")
    assert [photo.data for photo in profile.photos] == [avatar.FILE.read_bytes()]
    assert not await writes_at_restart(world)

    world.settings = replace(world.settings, default_language="eu")
    await world.restart()
    assert shown(profile.description) == ours("profile-description", "eu")
    assert not await writes_at_restart(world)


async def test_a_default_that_the_host_writes_later_shows_in_every_language(world):
    profile = world.sandbox.profile
    profile.description.set("", "The club's own bot")
    profile.description.set("es", "El bot del club")
    await world.restart()
    assert shown(profile.description) == [
        "The club's own bot",
        "El bot del club",
        *["The club's own bot"] * 2,
    ]
    assert shown(profile.short_description) == ours("profile-short-description")
    assert not await writes_at_restart(world)


@pytest.mark.parametrize("hosts", ["", "The club's own bot"])
async def test_the_text_of_an_earlier_release_is_not_taken_for_the_hosts(world, hosts):
    description = world.sandbox.profile.description
    description.set("", hosts or EARLIER)
    description.set("en", EARLIER)
    description.set("es", "El bot del club")
    await world.restart()
    basque, _, english, default = [hosts] * 4 if hosts else ours("profile-description")
    assert shown(description) == [basque, "El bot del club", english, default]
    assert not await writes_at_restart(world)


@pytest.mark.parametrize("key", ["profile-description", "profile-short-description"])
def test_a_later_release_will_know_these_texts_for_ours(key):
    unknown = {fingerprint(text) for text in ours(key) if not is_ours(text)}
    assert not unknown, f"Add {unknown} to _OURS in telebot/chat/bot_api/profile.py"


async def test_the_hosts_picture_and_text_for_one_language_stay(world):
    photos, profile = world.sandbox.profile.photos, Profile()
    profile.short_description.set("eu", "Elkartearen bota")
    profile.photos, world.sandbox.profile = photos, profile
    assert "setMyProfilePhoto" not in await writes_at_restart(world)
    assert shown(profile.short_description) == ["Elkartearen bota", *ours("profile-short-description")[1:]]


async def test_it_is_the_same_if_a_language_without_a_text_reads_as_empty(world, monkeypatch):
    monkeypatch.setattr(Description, "shown_in", lambda self, language: self.texts.get(language, ""))
    world.sandbox.profile = profile = Profile()
    profile.description.set("", "The club's own bot")
    await world.restart()
    assert set(shown(profile.description)) == {"The club's own bot"}
    assert shown(profile.short_description) == ours("profile-short-description")
    assert not await writes_at_restart(world)


async def test_a_part_that_fails_costs_no_other_and_is_set_at_the_next_start(world):
    world.sandbox.profile = profile = Profile()
    world.sandbox.fail("getMyDescription", status=502)
    world.sandbox.fail("getUserProfilePhotos", status=404, description="Not Found: method not found")
    assert set(await writes_at_restart(world)) == {"setMyShortDescription"}
    await world.restart()
    assert shown(profile.description) == ours("profile-description") and profile.photos


async def test_the_bot_answers_while_its_profile_hangs(world):
    await world.stop_bot()
    world.sandbox.slow_down("getMyDescription", released := asyncio.Event())
    world.ane.say(world.ane.private, "/help")
    async with running(world.settings, world.clock), asyncio.timeout(5):
        while not world.last(world.ane.private):
            await asyncio.sleep(0.01)
        released.set()


def test_the_shipped_picture_is_the_one_that_the_code_draws():
    with Image.open(avatar.FILE) as shipped:
        assert max(ImageStat.Stat(ImageChops.difference(shipped, avatar.draw())).mean) < 3
