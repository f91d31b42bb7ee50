from itertools import chain

import pytest

from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.menus import command_menu
from telebot.screens.settings import choices
from tests.harness.reading import labels, shows_hand


async def choose(world, user, menu, setting, value):
    await world.tap(user, menu, setting)
    return await world.tap(user, menu, value)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_both_games_can_be_played_in_every_language(make_world, language, game):
    world, words = await make_world(default_language=language), words_in(language)
    table = await world.game(game, world.ane, world.ben)
    await table.tap(world.ben, words("button-panel"))
    await world.tap(world.cris, await table.board(), data=f"join:{table.id}")
    await world.wait(61)
    await table.play_out()
    assert (await table.board()).button(words("button-again"))
    await (await world.solo(game, world.dani)).move()


async def test_every_spelling_of_every_command_is_answered(world):
    await world.game("truc", world.ben)
    spellings = {
        name for code in LANGUAGES for name, _ in command_menu(world.parts.menu.names(True), words_in(code))
    }
    assert {"jokatu", "jugar", "play", "nire_postua", "mi_puesto", "clasificacion", "mis_datos"} <= spellings
    for spelling in sorted({"start", *spellings}):
        for chat in (world.group, world.ane.private):
            calls = len(world.sandbox.calls)
            answer = await world.say(world.ane, f"/{spelling}@{world.sandbox.bot_username}", chat)
            assert any(call.params.get("chat_id") == chat.id for call in world.sandbox.calls[calls:]), (
                spelling
            )
            assert "didn't understand" not in answer.text, spelling
            assert "too fast" not in answer.text
            await world.wait(0.5)


async def test_commands_for_other_bots_and_chatter_are_left_alone(world):
    world.group.promote_bot()
    hello = world.last()
    for text in ("/play@another_bot", "/weather", "paso"):
        assert await world.say(world.ane, text) is hello


async def test_a_group_has_its_language_and_each_player_their_own(world):
    table = await world.game("kakajale", world.ane, world.ben)
    menu = await world.say(world.ben, "/hizkuntza")
    assert "admins" in (await world.tap(world.ben, menu, "👥 Español")).text
    await world.tap(world.ben, menu, "👤 Español")
    await world.tap(world.ane, menu, "👥 Euskara")
    assert "Txanda:" in await table.text()
    assert "Zure kartak" in (await table.tap(world.ane, "Kartak")).text
    popup = (await table.tap(world.ben, "Kartak")).text
    assert "Tus cartas" in popup
    in_basque = popup.replace("Tus cartas", "Zure kartak")  # The cards are spelt as the board's buttons are.
    assert shows_hand(in_basque, "kakajale", await table.view_of(world.ben), "eu")
    assert "Cómo se juega" in (await world.whisper(world.ben, "/help")).text


async def test_the_phones_language_is_only_a_hint(make_world):
    world = await make_world(default_language="eu")
    user = world.sandbox.add_user("Gorka", language_code="es-ES")
    welcome = await world.whisper(user, "/start")
    assert welcome.text.startswith("Kaixo")
    assert "castellano" in welcome.text
    await world.tap(user, welcome, "Español")
    assert welcome.text.startswith("¡Hola!")


async def sections(world, menu):
    """Opens each screen of the settings in turn, and comes back from it."""
    first = labels(menu)
    yield
    for key in [one for one in chain(*menu.buttons) if one.data.startswith("section:")]:
        await world.tap(world.ane, menu, key)
        yield
        await world.tap(world.ane, menu, menu.buttons[-1][0])
        assert len(labels(menu)) == len(first) and key.data in [one.data for one in chain(*menu.buttons)]


@pytest.mark.parametrize("in_group", [True, False])
async def test_every_setting_can_be_reached_by_buttons_and_is_kept(world, in_group):
    chat, changed = world.group if in_group else world.ane.private, []
    menu = await world.say(world.ane, "/ezarpenak", chat)
    async for _ in sections(world, menu):
        assert len(menu.buttons) <= 6
        for row in [at for at, (key, *_) in enumerate(menu.buttons) if key.data.startswith("setting:")]:
            await world.wait(2)  # Any quicker is throttled.
            before = menu.content
            await world.tap(world.ane, menu, key := menu.buttons[row][0])
            await world.tap(world.ane, menu, menu.buttons[-1][0])
            assert menu.content == before
            await world.tap(world.ane, menu, key)
            await world.tap(world.ane, menu, next(label for label in labels(menu) if "✅" not in label))
            assert menu.buttons[row][0].data == key.data and menu.buttons[row][0].text != key.text
            changed.append(key.data.split(":")[-1])
    assert sorted(changed) == sorted(choices(GAMES, "group" if in_group else "me"))
    chosen = [labels(menu) async for _ in sections(world, menu)]
    await world.restart()
    menu = await world.say(world.ane, "/ezarpenak", chat)
    assert [labels(menu) async for _ in sections(world, menu)] == chosen


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_member_who_is_no_admin_reads_each_section_in_a_popup(world, language):
    await world.choose(world.ben, language=language)
    menu, words = await world.say(world.ben, "/settings"), words_in(language)
    for section, setting in (("Kakajale", "deck"), ("Le Truc", "ladder"), ("More", "pictures")):
        popup = (await world.tap(world.ben, menu, section)).text
        assert words(f"setting-{setting}") in popup and popup.endswith(words("admins-only"))
    assert not menu.edits
    for data in ("section:group:nonsense", "section:me:more"):
        assert "doesn't work here" in (await world.tap(world.ane, menu, data=data)).text


async def test_only_admins_change_a_groups_settings_anonymous_ones_too(world):
    menu = await world.say(world.ane, "/settings", anonymous=True)
    for data in ("setting:group:deck", "set:group:deck:52", "language:group:es"):
        assert "admins" in (await world.tap(world.ben, menu, data=data)).text
    await choose(world, world.ane, menu, "Turn clock", "24 h")
    assert "⏱ Turn clock: 24 h" in labels(menu)
    await world.tap(world.ben, menu, "My own settings")
    assert "Your settings" in world.last(world.ben.private).text


async def test_house_rules_show_in_the_lobby_and_leave_a_game_in_progress_alone(world):
    playing, lobby = await world.game("kakajale", world.ben), await world.lobby("truc", world.cris)
    assert "Stakes" not in await lobby.text()
    menu = await world.say(world.ane, "/settings")
    await choose(world, world.ane, menu, "Turn clock", "30 s")
    await world.tap(world.ane, menu, "Le Truc")
    await choose(world, world.ane, menu, "Stakes", "2-6-8")
    await choose(world, world.ane, menu, "Refused remainder", "the game")
    await choose(world, world.ane, menu, "Back", "Kakajale")
    await choose(world, world.ane, menu, "Cards in a pack", "52")
    assert "Stakes: 2-6-8\n🎭 Refused remainder: the game" in await lobby.text()
    assert "pack" not in await lobby.text()
    await lobby.tap(world.cris, "Start")
    assert (await lobby.get()).state.public.options[2:4] == ("2-6-8", "game")
    await playing.move()
    await playing.on_turn()
    assert "60 s" in await playing.text()
    assert "One pack of 40" in (await world.say(world.ben, "/rules")).text
    await playing.skip_to_end()
    await playing.play_again()
    assert (await playing.get()).game.options["deck"] == 52


async def test_the_rules_are_pages_that_follow_the_house_rules(world):
    await world.tap(world.ane, await world.say(world.ane, "/settings"), data="set:group:reentry:False")
    pages, texts = await world.say(world.ben, "/arauak"), []
    for game in ("Kakajale", "Le Truc"):
        await world.tap(world.ben, pages, game)
        texts.append(pages.text)
        while "▶️" in labels(pages):
            await world.tap(world.ben, pages, "▶️")
            texts.append(pages.text)
    assert len(set(texts)) == 7
    assert "sits out until the table is cleared" in texts[1]


async def test_a_group_may_do_without_the_podium(world):
    await world.tap(world.ane, await world.say(world.ane, "/settings"), data="set:group:pictures:False")
    await (await world.game("kakajale", world.ane)).play_out()
    assert not any(message.photo for message in world.group.messages)
