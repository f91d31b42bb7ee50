from telebot.features.championships import bracket
from telebot.tables.public import Status
from tests.harness.table import PrivateTable, TableInChat


def message_with(chat, *verbs):
    """The lowest one that has such a button."""
    for message in reversed(chat.messages):
        if any((one.data or "").partition(":")[0] in verbs for row in message.buttons for one in row):
            return message
    return None


class ChampionshipInChat:
    """Played by its buttons, with looks behind the scenes to find its tables."""

    def __init__(self, world, chat, championship_id):
        self.world, self.chat, self.id = world, chat, championship_id

    @classmethod
    async def open(cls, world, game, organiser, *guests, chat=None, **options):
        chat = chat or world.group
        await world.say(organiser, "/tournament", chat, **options)
        await world.until(lambda: message_with(chat, "championship"))
        await world.tap(organiser, message_with(chat, "championship"), data=f"championship:{game}")
        group = await world.parts.groups.find(chat.id)
        opened = cls(world, chat, (await world.championships.in_group(group.id)).id)
        await world.until(lambda: opened.message)
        for guest in guests:
            await opened.tap(guest, "enter")
        return opened

    @classmethod
    async def start(cls, world, game, organiser, *guests, **options):
        opened = await cls.open(world, game, organiser, *guests, **options)
        await opened.tap(organiser, "draw")
        return opened

    @property
    def message(self):
        return message_with(self.chat, "call-off")

    async def get(self):
        return await self.world.championships.get(self.id)

    async def tap(self, user, verb, *fields):
        return await self.world.tap(user, self.message, data=":".join(map(str, (verb, self.id, *fields))))

    async def confirm(self, user, verb):
        await self.tap(user, verb)
        question = self.world.last(self.chat)
        return await self.world.tap(user, question, "Confirm")

    async def matches(self):
        """Those under way, by number."""
        found = {}
        for match, table_id in (await self.get()).tables.items():
            is_private = (await self.world.parts.tables.get(table_id)).is_private
            found[match] = (
                PrivateTable(self.world, table_id)
                if is_private
                else TableInChat(self.world, self.chat, table_id)
            )
            await self.world.until(found[match].is_drawn)
        return found

    async def users(self, players):
        return [
            self.world.sandbox.users[(await self.world.parts.players.get(one)).telegram_id] for one in players
        ]

    async def still_in(self):
        return set(await self.users(bracket.still_in(await self.get())))

    async def turn_up(self, table, *users):
        """Without `users`, all who are called."""
        for user in users or await self.users((await table.get()).players):
            if (await table.get()).status is Status.LOBBY:
                await table.tap(user, "I'm here")
