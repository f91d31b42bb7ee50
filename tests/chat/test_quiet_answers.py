"""Help and rules in a group are for whoever asked: unseen by the others, and in the asker's language."""

import pytest

from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in


def public(chat):
    return [one for one in chat.messages if one.from_bot and not one.receiver]


def only_for(user, chat):
    return [one for one in chat.messages if one.from_bot and one.receiver == user.id]


async def test_a_tap_on_rules_is_answered_to_the_tapper_alone_in_their_language(make_world):
    world = await make_world(default_language="eu")
    await world.choose(world.ben, language="es")
    welcome = world.last()
    tap = await world.tap(world.ben, welcome, "Arauak")
    (rules,) = only_for(world.ben, world.group)
    assert "solo para ti" in tap.text and "Las reglas de qué juego" in rules.text
    await world.tap(world.ben, rules, "Le Truc")
    await world.tap(world.ben, rules, "▶️")
    assert "2/" in rules.text and "cartas" in rules.text
    assert public(world.group) == [welcome]


@pytest.mark.parametrize("ephemeral", [True, False])
async def test_help_and_rules_come_in_the_askers_language(make_world, ephemeral):
    world = await make_world(default_language="eu")
    await world.choose(world.ben, language="es")
    for user, command, start in (
        (world.ben, "/ayuda", "Cómo se juega"),
        (world.ben, "/reglas", "📖 ¿Las reglas"),
        (world.cris, "/ayuda", "Nola jokatu"),
    ):
        await world.say(user, command, ephemeral=ephemeral)
        answer = world.group.messages[-1]
        assert answer.text.startswith(start) and answer.silent
        assert answer.receiver == (user.id if ephemeral else None)


async def test_any_unseen_answer_is_in_the_askers_language_and_a_public_one_in_the_groups(make_world):
    world = await make_world(default_language="eu")
    await world.choose(world.ben, language="es")
    assert (await world.say(world.ben, "/jugar")).text.startswith("Zertan")
    await world.say(world.ben, "/jugar", ephemeral=True)
    assert world.group.messages[-1].text.startswith("¿A qué jugamos?")
    await world.say(world.ben, "/ajustes", ephemeral=True)
    assert world.group.messages[-1].button("Idioma").text.endswith("Euskara")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_help_and_every_rules_page_fit_an_ephemeral_message(make_world, language):
    world = await make_world(default_language=language)
    await world.say(world.ben, "/help", ephemeral=True)
    await world.tap(world.ben, world.group.messages[-1], words_in(language)("button-rules"))
    _, rules = only_for(world.ben, world.group)
    for kind, game in GAMES.items():
        for page in range(1, game.screens.RULE_PAGES + 1):
            await world.tap(world.ben, rules, data=f"rules:{kind}:{page}:0")
            assert f"{page}/{game.screens.RULE_PAGES}" in rules.text


async def test_an_admin_bot_answers_a_typed_command_unseen_unless_it_is_asked_again(world):
    world.group.promote_bot()
    welcome = world.last()
    for _ in range(2):  # by a slip of the finger
        assert await world.say(world.ben, "/help") is welcome
    assert only_for(world.ben, world.group)
    await world.wait(10)
    assert "How to play" in (await world.say(world.ben, "/help")).text
    await world.wait(10)
    assert "Which game" in (await world.say(world.ane, "/rules", anonymous=True)).text


async def test_a_command_is_answered_openly_if_telegram_will_not_say_whether_the_bot_is_an_admin(world):
    world.sandbox.fail("getChatMember", status=502)
    assert "How to play" in (await world.say(world.ben, "/help")).text


async def test_an_older_server_posts_the_answer_once_and_is_not_tried_again(world):
    world.sandbox.ephemeral, welcome = False, world.last()
    for user in (world.ben, world.cris):
        assert not (await world.tap(user, welcome, "Rules")).text
    assert ["Which game" in one.text for one in public(world.group)] == [False, True, True]
    assert sum("ephemeral_message_parameters" in call.params for call in world.sandbox.calls) == 1


async def test_with_ephemeral_messages_off_the_answer_is_public(make_world):
    world = await make_world(ephemeral_panels="off")
    world.group.promote_bot()
    await world.tap(world.ben, world.last(), "Rules")
    assert "Which game" in world.last().text
    assert "How to play" in (await world.say(world.ben, "/help")).text
    assert not any("ephemeral_message_parameters" in call.params for call in world.sandbox.calls)


async def test_a_refused_answer_goes_openly_once(world):
    world.sandbox.fail("sendMessage", status=400, description="Bad Request: USER_NOT_PARTICIPANT", times=2)
    tap = await world.tap(world.ben, world.last(), "Rules")
    await world.wait(30)
    assert tap.is_answered and not tap.text
    assert ["Which game" in one.text for one in public(world.group)] == [False, True]


async def test_an_answer_that_cannot_go_in_time_is_dropped_and_the_tapper_told(world):
    welcome = world.last()
    world.sandbox.fail("sendMessage", status=429, retry_after=30)
    first, second = [await world.tap(user, welcome, "Rules") for user in (world.ben, world.cris)]
    await world.wait(60)
    assert "Tap again" in first.text and "Tap again" in second.text
    assert public(world.group) == [welcome]


async def test_an_answer_that_meets_a_passing_failure_still_goes_unseen(world):
    welcome = world.last()
    world.sandbox.fail("sendMessage", status=429, retry_after=2)
    await world.tap(world.ben, welcome, "Rules")
    await world.wait(5)
    assert len(only_for(world.ben, world.group)) == 1 and public(world.group) == [welcome]


async def test_the_answer_stays_in_the_topic_of_the_tap(world):
    forum = await world.add_group("Forum", forum=True)
    topic = forum.create_topic("Cards")
    await world.tap(world.ben, await world.say(world.ane, "/help", forum, thread_id=topic), "Rules")
    assert [one.thread_id for one in only_for(world.ben, forum)] == [topic]
