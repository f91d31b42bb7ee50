"""The ranks as players meet them."""

import re
from collections import Counter

import pytest

from telebot.features.ranks import screens as ranks
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Result
from telebot.features.ranks.standings import Career, Standing
from telebot.features.seasons.screens import own_score
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.screen import POPUP_LIMIT, length
from telebot.store.models import Player
from tests.harness.ledger import in_order

HOSTILE = "<b>&/stop @all " + "🂡" * 40


async def test_a_group_game_is_told_privately_ranked_and_replayed(world):
    ane, ben = world.ane, world.ben
    await world.whisper(ane, "/start")
    table = await world.game("kakajale", ane, ben)
    dealt = {user: await table.view_of(user) for user in (ane, ben)}
    await table.skip_to_end()

    rating = re.search(r"Overall rating: 1000 → (\d+)", world.last(ane.private).text)[1]
    assert not any(rating in message.text for message in world.group.messages)
    assert world.last(ben.private) is None
    assert f"Rating here: {rating}" in (await table.tap(ane, "My rank")).text
    assert re.search(
        r"this month: [+−]10 · place . of 2\nRating here: \d+", (await table.tap(ben, "My rank")).text
    )

    offer, game = await world.say(ane, "/my_rank"), (await table.get()).game
    assert not re.search(r"\d", offer.text)
    for user, view in dealt.items():
        await world.tap(user, offer, "in private")
        page = world.last(user.private)
        assert user.private.messages[-2].photo and "Current title" in page.text
        await world.tap(user, page, "Recent games")
        await world.tap(user, page, "👑 ·")
        assert " · ".join(GAMES["kakajale"].screens.hand(view, words_in("en"))) in page.text
        await world.tap(user, page, "▶️")
        assert f"step 1 of {len(game.log) - 1}" in page.text
        await world.tap(user, page, "My next turn")
        assert f"Turn: {user.name}" in page.text
        await world.tap(user, page, "⏭")
        assert "President" in page.text

    stranger = await world.whisper(world.cris, "/my_rank")
    for user, message, data in [
        (world.cris, stranger, f"replay:{game.id}:0"),
        (ben, page, f"replay:{game.id}:{len(game.log)}"),
        (ben, page, "history:999999999"),
        *((ane, offer, one) for one in (f"replay:{game.id}:0", "history:0", "figures", "export", "erasing")),
        (ane, offer, f"erase:{await world.player_id(ane)}"),
    ]:
        count, edits = len(message.chat.messages), message.edits
        assert (await world.tap(user, message, data=data)).alert
        assert (len(message.chat.messages), message.edits) == (count, edits)


async def test_the_solo_end_message_has_the_new_rating_and_a_game_put_away_has_none(world):
    table = await world.solo("kakajale", world.ane)
    await table.skip_to_end()
    news = world.last(world.ane.private)
    assert "Rating against bots" in news.text
    await world.tap(world.ane, news, "Play again")
    await table.on_turn()
    await table.tap(world.ane, "Hint")
    await world.whisper(world.ane, "/stop")
    assert [one for one in world.ane.private.messages if "against bots" in one.text] == [news]


async def test_stopping_costs_a_player_and_not_an_outside_admin(world, ledger):
    await world.game("truc", world.ben, world.cris)
    await world.insist(world.ane, "/stop")
    assert not ledger.rows(Result)
    await world.game("truc", world.ane, world.ben)
    await world.insist(world.ane, "/stop")
    assert ledger.points(await world.player_id(world.ane)) < 1000
    assert ledger.points(await world.player_id(world.ben)) is None
    page = await world.whisper(world.ben, "/my_rank")
    assert "1 game" in page.text and "rating" not in page.text.lower()


async def test_the_only_rated_player_is_shown_no_place(world, ledger):
    ane = ledger.player(world.ane.id, "Ane")
    for _ in range(10):
        ledger.record("truc", in_order(ane, None))
    page = (await world.whisper(world.ane, "/my_rank")).text
    assert "Rating against bots: 1" in page and "1 of 1" not in page and "You are top" not in page
    ledger.record("truc", in_order(None, ledger.player(world.ben.id)))
    page = (await world.whisper(world.ane, "/my_rank")).text
    assert "1 of 2" in page and "You are top" in page


async def test_looking_invites_and_stores_nobody(world, ledger):
    answer = await world.whisper(world.ane, "/my_rank")
    assert answer.button("Kakajale") and not re.search(r"\d", answer.text.partition("\n")[0])
    assert "/play" in (await world.tap(world.ben, await world.say(world.ben, "/my_rank"), "My rank")).text
    assert "Nobody has points yet" in (await world.say(world.ben, "/ranking")).text
    assert "Each group" in (await world.whisper(world.ben, "/ranking")).text
    await world.tap(world.cris, await world.say(world.cris, "/privacy"), "private")
    assert "no data" in world.last(world.cris.private).text
    assert not ledger.rows(Player)


async def test_the_leaderboard_is_this_groups_and_a_player_can_hide(world, ledger):
    ane, ben, cris = (ledger.player(user.id, user.name) for user in world.people[:3])
    here = (await world.parts.groups.find(world.group.id)).id
    ledger.record("truc", in_order(ane, ben), here)
    ledger.record("truc", in_order(cris, ane), ledger.group(-5, "Secret"))
    board = await world.say(world.ben, "/ranking")
    assert re.findall(r"(\S+) (\w+) · \S+ · 1 game", board.text) == [("1.", "Ane"), ("2.", "Ben")]
    assert "Secret" not in (await world.tap(world.ane, board, "My rank")).text
    await world.tap(world.ane, board, "Hide me")
    assert "Ane" not in board.text and "1. Ben" in board.text
    assert "this month: −10\n" in (await world.tap(world.ben, board, "My rank")).text  # alone
    await world.restart()
    ledger.record("truc", in_order(ane, ben), here)
    assert "Ane" not in (await world.say(world.ben, "/ranking")).text
    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Show me")
    assert "1. Ane" in (await world.say(world.ben, "/ranking")).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_screen_fits_with_hostile_names_and_many_groups(make_world, ledger, language):
    world, words = await make_world(default_language=language), words_in(language)
    user = world.ane
    user.name = HOSTILE
    me, others = ledger.player(user.id, HOSTILE), [ledger.player(n, HOSTILE) for n in range(1, 12)]
    here = (await world.parts.groups.find(world.group.id)).id
    ledger.record("kakajale", in_order(me, *others), here)
    for n, group in enumerate([here, *(ledger.group(-n, HOSTILE) for n in range(1, 17))]):
        ledger.record("kakajale", in_order(others[n % 11], me, None), group, level="easy")
        ledger.record("truc", in_order(me, others[n % 11]), group)
    table = await world.solo("truc", user)
    await table.move()
    await world.insist(user, "/stop", user.private)
    assert any(words("result-gave-up") in one.text for one in user.private.messages)

    board = await world.say(user, "/" + words("command-ranking"))
    assert "<b>&∕stop ＠all" in board.text
    assert words("rating-here") in (await world.tap(user, board, data="rank")).text
    await world.tap(user, board, words("button-ratings"))
    assert "<b>&∕stop ＠all" in board.text and words("ratings-heading") in board.text
    page = await world.whisper(user, "/" + words("command-rank"))
    assert words("rank-more-groups", count=2) in page.text and "<b>&∕stop ＠all" in page.text
    await world.tap(user, page, words("button-history"))
    await world.tap(user, page, words("result-gave-up"))
    assert words("your-cards") in page.text
    await world.tap(user, page, "⏭")
    assert words("replay-left") in page.text
    for label in (words("button-history"), "▶️", words("button-back")):
        await world.tap(user, page, label)
    assert words("stat-records") in page.text

    page = await world.whisper(user, "/" + words("command-privacy"))
    for key in ("button-export", "button-hide", "button-erase", "button-confirm"):
        await world.tap(user, page, words(key))
    assert page.text == words("privacy-erased")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_popup_fits_with_the_longest_figures(language):
    words, longest = words_in(language), Standing(None, [1000, 1111], 1, 0, 123_456, 999_999, 1, "newcomers")
    standings = dict.fromkeys((7, OVERALL, AGAINST_BOTS), longest)
    careers = [Career(kind, Counter(games=9999), standings, []) for kind in GAMES]
    scores = {(7, kind): own_score(-9999, 999, 999, words) for kind in GAMES}
    text = ranks.popup(GAMES, careers, scores, 7, words)
    assert length(text) <= POPUP_LIMIT and text.count("−9999") == text.count("1111") == 2
