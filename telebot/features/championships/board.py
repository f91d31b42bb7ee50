"""Says what a championship's message shows, and sends its txapela."""

from functools import partial

from sqlmodel import Session

from telebot.chat.bot_api.places import Place, Thread
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.live_messages import LiveMessage, Page, new_message
from telebot.chat.delivery.notices import Notice
from telebot.chat.parts import Parts
from telebot.features.bans.rows import is_group_shut
from telebot.features.championships import rows, screens
from telebot.features.championships.championship import OPEN_STAGES, Championship, Stage
from telebot.features.championships.service import ChampionshipChanged, Championships, Write
from telebot.runtime.translations import Words, words_in

KIND = "championship"


class ChampionshipBoard:
    def __init__(self, championships: Championships, parts: Parts) -> None:
        self._championships, self._games, self._views, self._groups = (
            championships,
            parts.games,
            parts.views,
            parts.groups,
        )
        self._messages, self._notices, self._outbox = parts.messages, parts.notices, parts.outbox
        self._database, self._clock, self._tasks = parts.database, parts.clock, parts.tasks
        championships.events.listen(
            ChampionshipChanged, lambda one: self._tasks.keep_trying(self._queue, one.id)
        )

    def start(self) -> None:
        self._tasks.keep_trying(self._catch_up)

    async def thread_of(self, championship: Championship) -> Thread | None:
        message = await self._message(championship.id)
        return message.thread if message else None

    async def posting_in(self, thread: Thread | None, championship: Championship | None = None) -> Write:
        """Makes the write that has the message sent afresh, at the bottom of this thread."""
        known = await self._message(championship.id) if championship else None

        def write(session: Session, stored: Championship) -> None:
            message = known or new_message(KIND, stored.id)
            message.thread, message.row.repost_revision = thread, stored.revision
            message.save(session.connection())

        return write

    async def lose(self, championship: Championship) -> None:
        """Its group has become a supergroup, where the message's id means another."""
        if message := await self._message(championship.id):
            message.row.message_id = None
            await self._database.run_core(message.save)

    async def _message(self, championship_id: int) -> LiveMessage | None:
        return (await self._messages.of(KIND, championship_id)).get(0)

    async def _catch_up(self) -> None:
        for championship_id in await self._database.run(rows.ids_to_show, KIND, OPEN_STAGES):
            await self._queue(championship_id)

    async def _queue(self, championship_id: int) -> None:
        championship, message = (
            await self._championships.get(championship_id),
            await self._message(championship_id),
        )
        chat_id = (await self._groups.get(championship.group_id)).telegram_id
        if message is None:
            return
        if chat_id is None or await self._database.run(is_group_shut, championship.group_id):
            await self._rest(championship, message)
        elif message.row.shown_revision < championship.revision:
            # While matches are played, their boards go first.
            can_wait = championship.stage is Stage.RUNNING and not message.is_due_a_post(
                championship.revision
            )
            draw = partial(self._messages.draw, partial(self._page, championship_id))
            job = SendJob(Priority.PANEL if can_wait else Priority.BOARD, draw, portable=True)
            self._outbox.add(chat_id, (KIND, championship_id), job)
        elif championship.champion:
            claim = partial(self._claim_txapela, championship, message)
            self._notices.once(chat_id, ("txapela", championship_id), claim, Priority.BOARD)
        else:
            await self._rest(championship, message)

    async def _page(self, championship_id: int, chat_id: int) -> Page | None:
        championship, message = (
            await self._championships.get(championship_id),
            await self._message(championship_id),
        )
        if message is None or message.row.shown_revision >= championship.revision:
            return None

        async def shown() -> None:
            message.row.shown_revision = championship.revision
            self._tasks.keep_trying(self._after_showing, championship, message)

        return Page(
            message,
            screens.board(*await self._public(championship)),
            championship.revision,
            shown,
            given_up=partial(self._rest, championship, message),
            revision=championship.revision,
            rings=message.row.posted_revision == 0,
        )

    async def _after_showing(self, championship: Championship, message: LiveMessage) -> None:
        if championship.champion:
            await self._database.run_core(message.save)
            await self._queue(championship.id)
        else:
            await self._rest(championship, message)

    async def _claim_txapela(self, championship: Championship, message: LiveMessage) -> Notice | None:
        """The message's row is the mark: it goes with the txapela."""
        if await self._message(championship.id) is not message:
            return None
        screen = screens.txapela(*await self._public(championship))
        await self._messages.forget(message)
        return Notice(
            screen, Place(message.thread), rings=True, undo=partial(self._messages.keep, message), lapses=True
        )

    async def _public(self, championship: Championship) -> tuple[screens.PublicChampionship, Words]:
        group = await self._groups.get(championship.group_id)
        words, named = words_in(group.settings.language), {championship.organiser, *championship.entrants}
        people, now = await self._views.persons(named, group, words), self._clock.date()
        return screens.PublicChampionship(
            self._games, championship, people, group.settings.pictures, now
        ), words

    async def _rest(self, championship: Championship, message: LiveMessage) -> None:
        """There is nothing more to send for it as it stands."""
        if championship.stage not in OPEN_STAGES:
            await self._messages.forget(message)
        elif await self._message(championship.id) is message:
            message.row.shown_revision = max(message.row.shown_revision, championship.revision)
            await self._database.run_core(message.save)
