"""People who meet by invitation, or hold championships. They too know only what their chats show."""

import asyncio
import re
import time
from contextlib import suppress
from itertools import count

from telebot.config import Settings
from telebot.demo.sandbox.content import Button
from tests.chaos.crowd import MOVE_VERBS, People, keys_of, verb
from tests.harness.stage import until

_PATIENCE_SECONDS = 4
_TABLE_VERBS = (*MOVE_VERBS, "teach", "ready", "again", "resume", "start")


def newest(chat, *verbs):
    """The highest number that such a button carries, and the lowest message with it."""
    found = [
        (int(key.data.split(":")[1]), position, message)
        for position, message in enumerate(chat.messages)
        if message.receiver is None
        for key in keys_of(message, *verbs)[:1]
    ]
    number, _, message = max(found, default=(0, 0, None))
    return number, message


async def soon(condition):
    """None if it does not come, as a reply may not."""
    with suppress(TimeoutError):
        return await until(condition, _PATIENCE_SECONDS, every=0.1)
    return None


class Contestants(People):
    """They go from table to table. Each watches their private chat, and all watch the group, if any."""

    group = None

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            for user in self.users:
                tasks.create_task(self.watch(user.private, [user]))
            if self.group:
                tasks.create_task(self.watch(self.group, self.users))
            while not self.closing:
                self.is_busy = True
                await self.organise()
            self.is_busy = False

    async def watch(self, chat, users):
        seen, latest, spent = None, 0, set()
        while True:
            await asyncio.sleep(0.05)
            table, board = newest(chat, *_TABLE_VERBS)
            if board is None or table < latest:
                continue
            if is_new := board.text != seen:
                self.changed_at, seen, latest = time.monotonic(), board.text, table
            if keys := keys_of(board, "ready", "again", "resume"):
                for user in users:
                    if (user, keys[0].data) not in spent and self.wants(user, keys[0]):
                        tap = await self.tap(user, board, keys[0])
                        # A blank answer may be for a tap that was taken as the second half of another.
                        if verb(keys[0]) != "resume" and tap.text and _is_served(tap):
                            spent.add((user, keys[0].data))
            elif keys_of(board, *MOVE_VERBS) and chat is self.group:
                await self.play_in_group(table, board)
            elif keys := keys_of(board, *MOVE_VERBS):
                is_asked = "Your turn" in board.text or keys_of(board, "c")
                if is_asked or (is_new and self.rng.random() < 0.1):
                    await self.play_in_private(users[0], board, keys)

    def wants(self, user, key):
        return True

    async def play_in_group(self, table, board):
        await self.take_a_stab(board)

    async def play_in_private(self, user, board, keys):
        if self.rng.random() < 0.01:  # Long enough for the clock to run out.
            await asyncio.sleep(4)
        else:
            tap = await self.tap_clumsily(user, board, self.choose(keys))
            if not tap.text:  # Nothing happened, so they soon tap again.
                await asyncio.sleep(0.1)
            elif "✔️" not in tap.text:
                await asyncio.sleep(0.3)  # Any faster and they would be throttled.

    async def insist(self, user, message, data, wanted):
        """Returns the answer."""
        while not re.search(wanted, answer := (await self.press(user, message, data)).text or ""):
            await asyncio.sleep(0.3)
        return answer

    async def press(self, user, message, data):
        return await self.tap(user, message, Button("", data))

    async def menu(self, user, chat, command, key):
        """Asks until there is one."""
        while not (menus := [one for one in chat.messages if keys_of(one, key)]):
            user.say(chat, command)
            await soon(lambda: any(keys_of(one, key) for one in chat.messages))
        return menus[-1]


def _is_served(tap):
    return tap.is_answered and not re.search(
        "too fast|try again|table is waiting", tap.text or "", re.IGNORECASE
    )


class Invited(Contestants):
    """After each game they play again, or one of them invites the others to a new table."""

    def __init__(self, sandbox, number, rng, ledger):
        super().__init__(sandbox, number, rng, ledger, rng.randint(2, 3))
        self.table = 0

    def wants(self, user, key):
        return verb(key) != "again"

    async def organise(self):
        game = self.rng.choice(["kakajale", "truc"])
        host, *guests = self.rng.sample(self.users, 2 if game == "truc" else len(self.users))
        lobby = await self.invite(host, game)
        link = re.search(r"https://t\.me/\S+", lobby.text)[0]
        for guest in guests:
            while newest(guest.private, "leave")[0] != self.table:
                guest.open_link(link)
                await soon(lambda guest=guest: newest(guest.private, "leave")[0] == self.table)
        lobbies = {host: lobby} | {guest: newest(guest.private, "leave")[1] for guest in guests}
        self.ledger.invited[self.table] = {user.id for user in lobbies}
        await self.insist(host, lobby, f"start:{self.table}", "started already|is over|is paused")
        for number in count(1):
            again = f"again:{self.table}:{number}"
            await until(lambda again=again: again in self.ledger.finished, None, every=0.1)
            if self.closing or self.rng.random() < 0.6:
                return
            await asyncio.gather(
                *(self.insist(one, own, again, "dealt already") for one, own in lobbies.items())
            )

    async def invite(self, host, game):
        """A second tap would open a second table, so one is enough however late it is heard."""
        menu = await self.menu(host, host.private, "/invite", "invite")
        # So soon after their last move, the bot would rightly take it for the second half of a double tap.
        await asyncio.sleep(Settings.double_tap_seconds)
        tap = await self.press(host, menu, f"invite:{game}")
        while not await soon(lambda: newest(host.private, "start")[0] > self.table):
            if tap.is_answered and not _is_served(tap):
                tap = await self.press(host, menu, f"invite:{game}")
        self.table, lobby = newest(host.private, "start")
        return lobby


class Championship(Contestants):
    """They play their first one through. In later ones somebody may come late, leave, or call it off."""

    def __init__(self, sandbox, number, rng, ledger, game, people):
        super().__init__(sandbox, number, rng, ledger, people)
        self.game, self.id, self.held, self.absent = game, 0, 0, None
        self.group = sandbox.add_group("Chaos", members=self.users, admins=self.users[:1])
        self.group.add_bot()

    def wants(self, user, key):
        return user is not self.absent or self.closing

    async def organise(self):
        rng, organiser = self.rng, self.users[0]
        board = await self.sign_up()
        mishap = rng.choice([None, "latecomer", "leaver", "leaver", "call-off"]) if self.held else None
        self.absent = rng.choice(self.users) if mishap == "latecomer" else None
        await self.insist(organiser, board, f"draw:{self.id}", "started already|is over")
        due = time.monotonic() + rng.uniform(0, 20)
        while "is over" not in ((await self.press(organiser, board, f"enter:{self.id}")).text or ""):
            await asyncio.sleep(1)
            if self.held and (self.closing or (mishap == "call-off" and time.monotonic() > due)):
                self.ledger.called_off[self.id] = organiser.id
                await self.insist(organiser, board, f"calling-off:{self.id}:1", "called off|is over")
            elif mishap == "leaver" and time.monotonic() > due:
                await self.leave(rng.choice(self.users), board)
                mishap = None
            elif time.monotonic() > due:
                self.absent = None
        self.held += 1

    async def sign_up(self):
        organiser, command = self.users[0], f"/tournament@{self.sandbox.bot_username}"
        menu = await self.menu(organiser, self.group, command, "championship")
        await self.insist(organiser, menu, f"championship:{self.game}", "signed up|one at a time")
        await until(lambda: newest(self.group, "enter")[0] > self.id, None, every=0.1)
        self.id, board = newest(self.group, "enter")
        await asyncio.gather(
            *(self.insist(one, board, f"enter:{self.id}", "signed up") for one in self.users)
        )
        self.ledger.entered[self.id] = {user.id for user in self.users}
        await self.prepare(board)
        return board

    async def leave(self, user, board):
        self.ledger.left.add((self.id, user.id))
        last = self.group.messages[-1].serial

        def questions():
            return [one for one in self.group.messages if one.serial > last and keys_of(one, "retiring")]

        await self.press(user, board, f"retire:{self.id}")
        if asked := await soon(questions):
            await self.tap(user, asked[-1], keys_of(asked[-1], "retiring")[0])


class Knockout(Championship):
    """One has no private chat, so some matches are played in the group. Five or six make for byes."""

    def __init__(self, sandbox, number, rng, ledger):
        super().__init__(sandbox, number, rng, ledger, "truc", 4 + number // 10 % 3)

    def choose(self, keys):
        """High stakes make for short games, and a knockout's come one after another."""
        bold = [key for key in keys if re.search("^c:|:(remainder|accept)$", key.data or "")]
        return self.rng.choice(bold if bold and self.rng.random() < 0.6 else keys)

    async def prepare(self, board):
        for user in () if self.held else self.users[1:]:
            user.say(user.private, "/start")


class Evening(Championship):
    """They mostly play from private panels, and every other group makes its own passes, which is quicker."""

    def __init__(self, sandbox, number, rng, ledger):
        super().__init__(sandbox, number, rng, ledger, "kakajale", 2 + number // 10 % 4)
        self.auto_pass = "always" if number // 10 % 2 else "never"
        self._panels = {}  # the table of each

    async def play_in_group(self, table, board):
        for user in self.users:
            if self._panels.get(user) != table:
                self._panels[user] = table
                user.say(user.private, f"/start hand_{table}")
        if self.rng.random() < 0.1:
            await self.take_a_stab(board)

    async def prepare(self, board):
        if not self.held:
            menu = await self.menu(
                self.users[0], self.group, f"/settings@{self.sandbox.bot_username}", "setting"
            )
            await self.press(self.users[0], menu, f"set:group:auto_pass:{self.auto_pass}")
        await self.insist(self.users[0], board, f"deals:{self.id}:3", "evening of 3")
