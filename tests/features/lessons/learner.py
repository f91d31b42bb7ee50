"""Someone who takes a lesson, and does only what its screen offers."""

from telebot.features.lessons.format import Lesson
from telebot.games import GAMES
from telebot.games.card_game import Idea
from telebot.runtime.translations import words_in
from tests.harness.table import TableInChat, key_of


def ideas(kind):
    return [one for one in GAMES[kind].lesson.steps if isinstance(one, Idea)]


def said(kind, name, language="en"):
    return words_in(language)(f"learn-{kind}-{name}")


def move_keys(message):
    return [key for row in message.buttons for one in row if (key := key_of(one))]


def labels(message):
    return [one.text for row in message.buttons for one in row]


async def lesson_tables(world, user):
    return [one for one in await world.tables(user.private) if isinstance(one.format, Lesson)]


async def lesson_of(world, user, kind):
    (found,) = [one for one in await lesson_tables(world, user) if one.kind == kind]
    table = TableInChat(world, user.private, found.id)
    await world.until(table.is_drawn)
    return table


async def start(world, user, kind):
    await world.tap(user, await world.whisper(user, "/learn"), data=f"learn:{kind}")
    return await lesson_of(world, user, kind)


async def take(table, turns=99):
    """Taps the one move that is offered, so many times or to the end. Gives the text of each turn."""
    read = []
    while len(read) < turns and await table.on_turn():
        board = await table.board()
        read.append(board.text)
        (key,) = move_keys(board)
        await table.move(key)
    await table.on_turn()
    return read
