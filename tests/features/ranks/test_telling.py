"""What a player is told of their rating, and when."""

import re

from telebot.runtime.translations import words_in
from tests.harness.ledger import in_order
from tests.harness.reading import labels

EXPLAINED = "measures how well you play"


def heard(chat, text=""):
    return [one.text for one in chat.messages if one.from_bot and text in one.text]


async def two_games(world, table):
    """Returns the text of each end."""
    await table.skip_to_end()
    first = await table.text()
    await world.restart()
    await table.play_again()
    await table.skip_to_end()
    return first, await table.text()


async def test_solo_the_first_end_says_what_a_rating_is_and_no_later_one_does(world):
    first, second = await two_games(world, await world.solo("kakajale", world.ane))
    rating = re.search(r"Rating against bots: 1000 → (\d+)", first)[1]
    assert EXPLAINED in first and EXPLAINED not in second and f"{rating} → " in second
    other_game = await world.solo("truc", world.ane)
    await other_game.skip_to_end()
    assert len(heard(world.ane.private, EXPLAINED)) == 1
    await world.whisper(world.ane, "/my_rank")
    assert not re.search(r"\d\?|[▲▼]|\d–\d", "".join(heard(world.ane.private)[-2:]) + first)


async def test_after_a_groups_game_each_is_told_once_in_private_in_their_own_language(world):
    await world.choose(world.ane, language="eu")
    await world.whisper(world.ben, "/start")
    ends = await two_games(world, await world.game("truc", world.ane, world.ben))
    assert len(heard(world.ane.private, words_in("eu")("rating-about", start="1000"))) == 1
    assert len(heard(world.ane.private, "Puntuazio")) == len(heard(world.ben.private, "rating")) == 1
    assert "rating" not in "".join(ends)


async def test_someone_with_no_private_chat_is_told_once_under_the_podium_and_in_their_popup(world):
    table = await world.game("truc", world.ane, world.ben)
    first, second = await two_games(world, table)
    assert EXPLAINED in first and EXPLAINED not in second
    assert EXPLAINED in (await table.tap(world.ben, "My rank")).text


async def test_giving_up_in_a_group_is_still_told(world, ledger):
    await world.whisper(world.ane, "/start")
    ledger.record("truc", in_order(await world.player_id(world.ane), None))
    await world.game("truc", world.ane, world.ben)
    await world.insist(world.ane, "/stop")
    (news,) = heard(world.ane.private, "Overall rating")
    assert "Gave up" in news and EXPLAINED not in news


async def test_during_a_first_game_nobody_is_told_that_they_have_yet_to_try_it(world, ledger):
    ledger.record("kakajale", in_order(ledger.player(world.ane.id, "Ane"), None, None))
    await (await world.solo("truc", world.ane)).move()
    page = await world.whisper(world.ane, "/my_rank")
    assert "Kakajale · 1 game" in page.text and "Truc" not in page.text


async def test_the_game_of_the_day_leaves_the_current_title_and_its_run_alone(world, ledger):
    ane = ledger.player(world.ane.id, "Ane")
    ledger.record("kakajale", in_order(ane, None, None, None))
    await world.daily(world.ane)
    await world.insist(world.ane, "/stop", world.ane.private)
    assert "Current title: 👑 President" in (await world.whisper(world.ane, "/my_rank")).text
    totals = ledger.career(ane).totals
    assert (totals["games"], totals["kakajale"], totals["streak"]) == (2, 1, 1)


async def test_asked_for_unseen_in_a_group_the_rank_comes_at_once_in_the_askers_language(world, ledger):
    await world.choose(world.ane, language="es")
    here, ane = (await world.parts.groups.find(world.group.id)).id, await world.player_id(world.ane)
    ledger.record("truc", in_order(ane, ledger.player(world.ben.id, "Ben")), here)
    public = world.last()
    await world.say(world.ane, "/my_rank", ephemeral=True)
    answer = world.group.messages[-1]
    assert answer.from_bot and answer.receiver == world.ane.id and world.last() is public
    assert "Puntos del mes: +10 · puesto 1 de 2" in answer.text and "🎖️ Logros" in labels(answer)
