"""What boards say and offer at friendly and full tables, and what stays readable through a deal."""

from engine.kakajale.moves import MOVES
from telebot import pictures
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.game import BoardWords
from tests.harness.reading import labels

EN = words_in("en")


async def friendly_game(world, kind="kakajale"):
    table = await world.lobby(kind, world.ane, world.ben)
    await table.tap(world.ane, "Friendly")
    await table.tap(world.ane, "Start")
    return table


def test_a_set_reads_as_cards_and_is_named_in_words():
    screens = GAMES["kakajale"].screens
    spelt = [
        " ".join(screens.move_label(move, EN).split()) for move in ("3x2", "Kx1", "Kx2", "Ax4", "6x5", "2o")
    ]
    assert spelt == ["3 3", "King", "Two kings", "1 1 1 1", "Five sixes", "2🪙"]
    assert [screens.move_name("Kx2", words_in(one)) for one in ("eu", "es")] == ["bi errege", "dos reyes"]
    assert [screens.move_name(move, EN) for move in ("3x1", "2o")] == ["a three", "the two of coins"]
    assert GAMES["truc"].screens.move_name("8h", EN) == "an eight"
    for words in map(words_in, LANGUAGES):
        assert len({screens.move_label(move, words) for move in MOVES}) == len(MOVES)
        assert len({screens.move_name(move, words) for move in MOVES}) == len(MOVES)


def test_a_reader_gets_the_cards_as_the_board_names_them():
    words, screens = BoardWords(words_in("es"), words_in("eu")), GAMES["kakajale"].screens
    assert [screens.move_label(move, words) for move in ("Jx1", "Jx2")] == ["Txota", "Bi txota"]
    assert words("your-cards") == "Tus cartas:" and "Erregea ‹ 1" in words("crib-kakajale")


async def test_a_friendly_game_is_marked_has_hints_and_no_clock(world):
    table = await friendly_game(world)
    user = await table.on_turn()
    assert "🤝" in await table.text() and "⏱" not in await table.text()
    assert "💡" in (await table.tap(user, "Hint")).text
    assert {"Join", "?"} <= set(labels(await table.board()))


async def test_a_friendly_end_leads_to_a_rated_game_and_is_never_called_one(world):
    table = await friendly_game(world)
    await table.skip_to_end()
    await table.tap(world.ane, "Play again")
    await world.wait(31)
    assert "once more" in await table.text() and "for points" not in await table.text()
    await table.tap(world.ane, "Play for points")
    assert "Yet to agree: Ben" in await table.text()
    await table.tap(world.ben, "Play for points")
    assert "🤝" not in await table.text()


async def test_a_full_table_offers_no_join(world):
    table = await world.lobby("truc", world.ane, world.ben)
    assert "Join" not in await table.text() + "".join(labels(await table.board()))
    await table.tap(world.ane, "Start")
    assert "Join" not in labels(await table.board())
    await table.skip_to_end()
    assert "Join" not in "".join(labels(await table.board()))


async def test_who_timed_out_stays_on_the_board_until_the_deal_is_over(world):
    table = await world.game("kakajale", *world.people[:4])
    slow = await table.on_turn()
    await world.wait(61)
    await table.play_until(lambda one: one.step > 16)
    assert f"{slow.name} ran out of time" in await table.text()


async def test_ones_own_tax_stays_on_the_solo_screen(world):
    table = await world.solo("kakajale", world.ane)
    await table.skip_until(lambda one: one.game_number == 2)
    for _ in range(3):
        assert "You gave" in await table.text()
        await table.move()
        await table.on_turn()


async def test_both_cards_of_the_deciding_trick_stay_through_the_next_hand(world):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7h 8h 9h", "Kd Qd Jd", dealer=1)
    await table.skip("7h Jd 8h Qd")
    for _ in range(3):
        assert "Ane: 8♥️ · Ben: Q♦️ → Ane" in await table.text()
        await table.move(str((await table.view_of(await table.on_turn())).hand[0]))
        await table.on_turn()


async def test_a_picture_does_not_credit_a_newcomer_with_a_bots_play(world):
    table = await world.game("kakajale", world.ane)
    await table.skip_until(lambda one: one.state.public.top_seat == 1 and one.state.public.top)
    before = await world.parts.views.public(await table.get(), EN)
    await table.tap(world.ben, "Join")
    after, view = await world.parts.views.public(await table.get(), EN), await table.view_of(world.ben)
    assert view.seat == 1  # so his own plate is not in his picture

    def drawn(public, name_at):
        return pictures.panel(public.game.pictures, view, public.names, EN, name_at)

    assert drawn(after, after.story.name_at) == drawn(before, None) != drawn(after, None)


async def test_an_end_that_has_been_succeeded_promises_nothing(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_to_end()
    await table.tap(world.ane, "Play again")
    end = await world.parts.screens.board(await table.get(), photos_allowed=True)
    assert "Play again" in end.text and "Play again" not in end.afterwards.text
    assert "👑 President" in end.afterwards.text
    assert [one.text for row in end.afterwards.buttons for one in row] == ["📊 My rank", "🎓 Review"]
