"""Offers the lessons, opens one in the private chat, and notes what it has taught."""

from collections.abc import Mapping
from functools import partial
from uuid import uuid4

from sqlmodel import Session

from telebot.chat.bot_api.places import Thread
from telebot.chat.contents import Command, Entry, Link, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.opening import open_solo
from telebot.chat.parts import Parts
from telebot.errors import Refused
from telebot.features.base import Feature, Features, Json
from telebot.features.lessons import screens
from telebot.features.lessons.format import SEAT, Lesson, begin, followed_steps
from telebot.features.lessons.screens import DESTINATION, Learn, LessonLook, PickLesson
from telebot.features.ranks.rows import careers_in
from telebot.games.card_game import Idea, Script
from telebot.runtime.tasks import Locks
from telebot.runtime.translations import Words
from telebot.screens.public_table import Look, Person
from telebot.screens.screen import Button
from telebot.store.models import Player
from telebot.table_views import own_moves
from telebot.tables import opening
from telebot.tables.events import StepsTaken
from telebot.tables.public import OPEN, Status, Venue
from telebot.tables.table import Table


class Lessons(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._tables, self._boards = parts.games, parts.tables, parts.boards
        self._players, self._database, self._tasks = parts.players, parts.database, parts.tasks
        self._opening = Locks()  # by player, who may be in the chat and on the live table at once
        parts.add_format(Lesson, self._look)
        parts.tables.events.listen(StepsTaken, self._on_steps)
        parts.screens.offers.append(self._offer)
        parts.menu.guides.append(partial(screens.offer, parts.games))

    def contents(self) -> list[Entry]:
        return [
            Command(DESTINATION, _command, 5, has_link=True, quiet=True),
            Link(f"{DESTINATION}_({'|'.join(screens.taught(self._games))})", self._start),
            Tap(PickLesson, _pick_tap),
            Tap(Learn, self._learn_tap),
        ]

    async def export(self, player: Player) -> Json:
        """What a player has been taught is among their settings, and a lesson's table among their tables."""
        return {}

    def erase(self, session: Session, player: Player) -> None:
        """It has no rows of its own."""

    async def _offer(self, table: Table, reader: Player | None, words: Words) -> list[Button]:
        """For a table with someone who has finished neither a game of its kind nor the lesson."""
        if isinstance(table.format, Lesson) or table.kind not in screens.taught(self._games):
            return []
        seated = [await self._players.get(one) for one in table.players]
        untaught = [one.id for one in seated if _finished(table.kind) not in one.settings.lessons]
        played = await self._database.run(careers_in, table.kind, untaught) if untaught else ()
        return [screens.offer(self._games, table.kind, words)] if len(played) < len(untaught) else []

    async def _learn_tap(self, context: Context, button: Learn) -> CallbackAnswer | None:
        self._script(button.kind)
        if context.group is None:
            await self._start(context, button.kind)
            return None
        await context.register()  # The lesson is then in the group's language.
        return CallbackAnswer(url=context.deep_link(f"{DESTINATION}_{button.kind}"))

    async def _start(self, context: Context, kind: str) -> None:
        await context.register()
        await self._open(context.player, kind, context.thread, context.request_id)

    def _script(self, kind: str) -> Script:
        if script := kind in self._games and self._games[kind].lesson:
            return script
        raise Refused("button-unknown")

    async def _open(self, player: Player, kind: str, thread: Thread | None, request_id: str) -> int:
        """Starts it from the beginning. A player keeps one table for each game's, however often they do."""
        script, tables = self._script(kind), self._tables

        def start_again(table: Table) -> None:
            is_fresh = table.status is Status.PLAYING and followed_steps(table) and not own_moves(table, SEAT)
            if not is_fresh and table.status is not Status.PARKED:
                begin(table, script, tables.rng)

        async with self._opening(player.id):
            for table in await tables.of_player(player.id, OPEN):
                if table.kind == kind and isinstance(table.format, Lesson):
                    await self._boards.repost(table, player.id, thread, request_id, start_again)
                    return table.id
            table = opening.new_table(tables, kind, Venue.SOLO, player.id, player, script.seats)
            begin(table, script, tables.rng)
            await self._boards.open(table, thread, request_id)
            return table.id

    async def _look(self, table: Table, people: Mapping[int, Person], reader: Player | None) -> Look:
        steps = followed_steps(table)
        return LessonLook(
            self._games,
            table.kind,
            steps,
            partial(self._go_to_game, table),
            partial(self._go_to_lesson, table),
        )

    async def _go_to_game(self, finished: Table, kind: str) -> int:
        player, thread = await self._players.get(finished.host), (await self._boards.of(finished)).thread
        async with self._opening(player.id):
            table_id, _ = await open_solo(self._tables, self._boards, player, kind, thread, _new_request())
        return table_id

    async def _go_to_lesson(self, finished: Table, kind: str) -> int:
        player, thread = await self._players.get(finished.host), (await self._boards.of(finished)).thread
        return await self._open(player, kind, thread, _new_request())

    def _on_steps(self, taken: StepsTaken) -> None:
        table = taken.table
        if isinstance(table.format, Lesson) and (steps := followed_steps(table)):
            made = steps[table.step - len(taken.steps) : table.step]
            names = [name for one in made if isinstance(one, Idea) for name in one.covers]
            if table.status is Status.OVER:
                names.append(_finished(table.kind))
            if names:
                self._tasks.keep_trying(self._note_taught, table.host, names)

    async def _note_taught(self, player: int, names: list[str]) -> None:
        for name in names:
            await self._players.note_taught(await self._players.get(player), name)


async def _command(context: Context) -> None:
    await context.reply_quietly(screens.choice(context.games, bool(context.group), context.words))


async def _pick_tap(context: Context, button: PickLesson) -> CallbackAnswer | None:
    if context.group is not None:
        return CallbackAnswer(url=context.deep_link(DESTINATION))
    await _command(context)
    return None


def _finished(kind: str) -> str:
    """Names the mark, among all that a player has been taught, of a whole lesson."""
    return f"{kind}-lesson"


def _new_request() -> str:
    """A page's request has no id. Made twice, it finds the table that it has just opened."""
    return uuid4().hex
