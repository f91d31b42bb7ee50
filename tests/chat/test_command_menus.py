"""Telegram's command menus, and the help, which has the commands that they leave out."""

import re
from dataclasses import replace

import pytest

from telebot.runtime.translations import LANGUAGES, words_in

pytestmark = pytest.mark.no_shortcuts

FROM_AN_EARLIER_RELEASE = [{"command": f"old_{number}", "description": "Old"} for number in range(17)]


def shown(world, user, chat):
    return {
        one["command"]: one.get("is_ephemeral", False) for one in world.sandbox.menus.shown_to(user, chat)
    }


def spelt(language, *names):
    return {words_in(language)(f"command-{name}") for name in names}


async def test_each_menu_has_at_most_eight_commands_and_all_of_them_work(world):
    for language in LANGUAGES:
        user = world.sandbox.add_user("Gorka", language_code=language)
        private, group = shown(world, user, user.private), shown(world, user, world.group)
        assert len(private) == len(group) == 8
        assert {"help", "settings", "privacy", *spelt(language, "play", "learn")} <= private.keys()
        assert not any(private.values())
        assert {name for name in group if group[name]} == spelt(language, "help", "rules", "rank", "learn")
        for chat, menu in ((user.private, private), (world.group, group)):
            for name in menu:
                asked = world.sandbox.send_as(user, chat, f"/{name}@{world.sandbox.bot_username}")
                await world.wait(1)
                answer = chat.messages[-1]
                assert answer.from_bot and "didn't understand" not in answer.text, name
                assert answer.receiver == asked.receiver == (user.id if menu[name] else None), name


async def test_no_command_is_ephemeral_if_the_host_or_the_server_will_not_have_it(world):
    world.settings = replace(world.settings, ephemeral_panels="off")
    await world.restart()
    assert not any(shown(world, world.ben, world.group).values())
    world.settings, world.sandbox.ephemeral = replace(world.settings, ephemeral_panels="on"), False
    await world.restart()
    world.sandbox.send_as(world.ben, world.group, "/help")
    await world.wait(1)
    assert "How to play" in world.last().text


async def test_a_chosen_language_has_its_menu_in_every_chat(world):
    await world.tap(world.ane, await world.say(world.ane, "/language"), "👥 Euskara")
    await world.choose(world.ben, language="es")
    await world.say(world.ben, "/jugar")
    assert shown(world, world.cris, world.group)["laguntza"] and shown(world, world.ben, world.group)["ayuda"]
    assert {"jugar", "help", "settings", "privacy"} <= shown(world, world.ben, world.ben.private).keys()


async def test_the_menus_that_an_earlier_release_gave_a_chat_are_replaced_at_its_next_command(world):
    await world.choose(world.ben, language="es")
    for scope in (
        {"type": "chat", "chat_id": world.group.id},
        {"type": "chat", "chat_id": world.ben.id},
        {"type": "chat_member", "chat_id": world.group.id, "user_id": world.ben.id},
    ):
        world.sandbox.menus.set(scope, "", FROM_AN_EARLIER_RELEASE)
    await world.restart()
    for chat in (world.group, world.ben.private):
        await world.say(world.ben, "/play", chat)
        assert "jugar" in shown(world, world.ben, chat)
    assert "play" in shown(world, world.cris, world.group)

    await world.restart()
    world.sandbox.calls.clear()
    for _ in range(3):
        await world.say(world.ben, "/play")
    methods = [call.method for call in world.sandbox.calls]
    assert methods.count("getMyCommands") == 2 and "setMyCommands" not in methods


async def test_a_group_that_chose_no_language_keeps_the_menu_of_each_members_phone(world):
    user = world.sandbox.add_user("Gorka", language_code="es")
    await world.say(user, "/play")
    assert "jugar" in shown(world, user, world.group)


async def test_the_help_shows_a_few_commands_and_folds_the_others(world):
    found = {"help"}
    for chat in (world.group, world.ane.private):
        in_sight, folded = (await world.say(world.ane, "/help", chat)).html.split("<blockquote expandable>")
        assert 5 <= len(re.findall(r"^/\w+", in_sight, re.MULTILINE)) <= 7
        found |= set(re.findall(r"^/(\w+)", in_sight + folded, re.MULTILINE))
    assert found == spelt("en", *(one.name for one in world.parts.menu.commands))
