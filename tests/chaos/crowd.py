"""People who know only what the chat shows, and tap at random."""

import asyncio
import time
from contextlib import suppress

MOVE_VERBS = ("m", "p", "c")
_DOUBLE_TAP_GAP = (0.1, 0.3)


def verb(button):
    return (button.data or "").partition(":")[0]


def keys_of(message, *verbs):
    return [one for row in message.buttons for one in row if verb(one) in verbs]


class People:
    """Some who play together, until `closing` is set."""

    is_busy = False  # with something that the database may not show yet

    def __init__(self, sandbox, number, rng, ledger, count):
        self.sandbox, self.rng, self.ledger, self.closing = sandbox, rng, ledger, False
        self.users = [sandbox.add_user(f"Zipitri{number}x{seat}") for seat in range(count)]
        self.changed_at = self.met_at = time.monotonic()

    def choose(self, keys):
        return self.rng.choice(keys)

    async def take_a_stab(self, board):
        rng = self.rng
        if rng.random() < 0.001:  # Long enough for the clock to run out.
            return await asyncio.sleep(4)
        on_turn = [user for user in self.users if f"Turn: {user.name}" in board.text]
        user = rng.choice(on_turn if on_turn and rng.random() < 0.95 else self.users)
        keys = [one for row in board.buttons for one in row if verb(one) not in ("teach", "learn")]
        likely = [one for one in keys if verb(one) in MOVE_VERBS]
        key = self.choose(likely if likely and rng.random() < 0.93 else keys)
        tap = await self.tap_clumsily(user, board, key)
        if "ap again" in (tap.text or ""):
            await self.tap(user, board, key)
        elif not on_turn or not tap.text or "too fast" in tap.text:
            await asyncio.sleep(0.1)
        return None

    async def tap_clumsily(self, user, board, key):
        """Sometimes twice: both at once, the same button again, or whatever has come under the finger."""
        luck = self.rng.random()
        if luck < 0.13:
            row, column = next((n, keys.index(key)) for n, keys in enumerate(board.buttons) if key in keys)
            across = (column + 0.5) / len(board.buttons[row])
            self.ledger.note(first := user.tap(board, key))
            if luck > 0.03:
                await asyncio.sleep(self.rng.uniform(*_DOUBLE_TAP_GAP))
            if luck > 0.06 and not (key := self.key_at(board, row, across)):
                return first
        return await self.tap(user, board, key)

    def key_at(self, board, row, across):
        """A tap that is heard late counts, so theirs stay within the game that the verdict expects."""
        if row >= len(board.buttons) or not keys_of(board, *MOVE_VERBS):
            return None
        return board.buttons[row][int(across * len(board.buttons[row]))]

    async def tap(self, user, message, key):
        tap = user.tap(message, key)
        self.ledger.note(tap)
        if self.rng.random() < 0.02:
            self.sandbox.redeliver(tap)
        with suppress(TimeoutError):  # The bot may die between committing and answering.
            await tap.answered(timeout=4)
        return tap


class Party(People):
    """The people of one chat. They play game after game."""

    def __init__(self, sandbox, number, rng, ledger):
        self.game = rng.choice(["kakajale", "truc"])
        self.solo = number % 8 == 7
        count = 1 if self.solo else rng.randint(1, 4 if self.game == "kakajale" else 2)
        super().__init__(sandbox, number, rng, ledger, count)
        self.chat = self.users[0].private if self.solo else sandbox.add_group("Chaos", members=self.users)
        self.command = f"/{self.game}@{sandbox.bot_username}"
        self._seen = self._asked_for = self._absent = None
        if not self.solo:
            self.chat.add_bot()

    def board(self):
        """A send that seemed to fail may have arrived, so the lowest board is the one to believe."""
        for message in reversed(self.chat.messages):
            verbs = {verb(button) for row in message.buttons for button in row}
            if message.receiver is None and verbs & {*MOVE_VERBS, "start", "again", "resume"}:
                return message, verbs
        return None, set()

    async def play(self):
        self.users[0].say(self.chat, self.command)
        while True:
            board, verbs = self.board()
            if board and board.text != self._seen:
                self.changed_at, self._seen = time.monotonic(), board.text
            self.is_busy = "again" in verbs and self.key("again")[1].data == self._asked_for
            if board is None:
                await asyncio.sleep(0.2)
            elif "start" in verbs:
                for user in self.users[1:]:
                    for join in keys_of(board, "join"):  # A full lobby has none.
                        await self.tap(user, board, join)
                if "start" in self.board()[1]:
                    await self.tap(self.users[0], *self.key("start"))
                await asyncio.sleep(0.05)
            elif "again" in verbs and self.closing and not self.is_busy:
                await asyncio.sleep(0.2)
            elif "again" in verbs:
                await self.play_again(*self.key("again"))
            elif "resume" in verbs:
                await self.tap(self.rng.choice(self.users), *self.key("resume"))
                await asyncio.sleep(0.05)
            else:
                await self.take_a_stab(board)

    async def play_again(self, board, key):
        """They tap until it deals. Sometimes one has walked away, and the others wait for them."""
        rng = self.rng
        if key.data != self._asked_for:
            self._asked_for, self.is_busy = key.data, True
            self._absent = rng.choice(self.users) if len(self.users) > 1 and rng.random() < 0.2 else None
        for user in rng.sample(self.users, len(self.users)):
            if user is not self._absent or self.closing:
                answer = (await self.tap(user, board, key)).text or ""
                if "Join" in answer and (join := keys_of(board, "join")):
                    await self.tap(user, board, join[0])
        await asyncio.sleep(0.5 if self._absent else 0.05)

    def key(self, *verbs):
        board, _ = self.board()
        return board, keys_of(board, *verbs)[0]
