from random import Random

from telebot.games.truc.rules import STRENGTHS
from telebot.tables.public import Status, Wait
from tests.harness import positions


def key_of(button):
    """What a move's button plays, and None for any other."""
    verb, *fields = (button.data or "").split(":")
    return fields[-1] if verb in ("m", "p", "c", "h") else None


class TableInChat:
    """Plays by tapping the buttons in the chat, and looks behind the scenes only to choose a move.

    To get to a position without playing, use `deal`, `skip`, `skip_until` and `skip_to_end`.
    """

    def __init__(self, world, chat, table_id):
        self.world, self.chat, self.id = world, chat, table_id
        self.rng, self._message_id = Random(table_id), None

    async def get(self):
        return await self.world.parts.tables.get(self.id)

    async def is_drawn(self):
        table = await self.get()
        board = (await self.world.parts.boards.of(table)).row
        self._message_id = board.message_id or self._message_id  # The bot forgets a closed table's.
        return board.shown_revision >= table.revision

    async def board(self):
        await self.is_drawn()
        return next(one for one in reversed(self.chat.messages) if one.id == self._message_id)

    async def text(self):
        return (await self.board()).text

    async def tap(self, user, label):
        """The English label; in another language, the button that does the same."""
        board = await self.board()
        verb = {"Join": "join", "Start": "start", "Leave": "leave", "Play again": "again"}.get(label)
        same = [one for row in board.buttons for one in row if (one.data or "").startswith(f"{verb}:")]
        return await self.world.tap(user, board, same[0] if same else label)

    async def key(self, plays, message=None):
        """The button that plays this, whatever its label."""
        message = message or await self.board()
        return next(one for row in message.buttons for one in row if key_of(one) == plays)

    async def press(self, user, plays, message=None):
        message = message or await self.board()
        return await self.world.tap(user, message, await self.key(plays, message))

    async def user_at(self, seat):
        player = await self.world.parts.players.get((await self.get()).seats[seat].player)
        return self.world.sandbox.users[player.telegram_id]

    async def seat_of(self, user):
        return (await self.get()).seat_of(await self.world.player_id(user))

    async def view_of(self, user):
        return (await self.get()).state.view(await self.seat_of(user))

    async def on_turn(self):
        """Waits until a person's turn is shown and returns them, or None if play has stopped."""

        async def ready():
            drawn, table = await self.is_drawn(), await self.get()
            is_awaited = table.clock.wait is Wait.RUNNING and table.clock.auto_pass_after is None
            return drawn and (table.status is not Status.PLAYING or is_awaited)

        await self.world.until(ready, step=0.25 if self.world.clock else 0.02)
        table = await self.get()
        return await self.user_at(table.turn) if table.status is Status.PLAYING else None

    async def choose(self, user):
        table = await self.get()
        return str(table.rules.BOTS["normal"](await self.view_of(user), self.rng))

    async def move(self, move=None, panel=None):
        """Makes one move for the person on turn, on the board or on a panel."""
        user = await self.on_turn()
        before = await self.get()
        move = move or await self.choose(user)
        if before.solo or (panel and panel.receiver is None):
            await self._move_on_panel(user, move, panel, before.step)
        else:
            await self._move_by_keys(user, move, before, panel or await self.board())
        made = [(one.text, one.source) for one in (await self.get()).log[before.step :]]
        assert made[:1] == [(move, "player")], self.world.sandbox.calls[-1].params
        return user

    async def _move_on_panel(self, user, move, panel, step):
        panel = panel or await self.board()
        await self.press(user, move, panel)
        if (await self.get()).step == step:
            await self.world.until(lambda: any((row[0].data or "").startswith("c:") for row in panel.buttons))
            await self.press(user, move, panel)

    async def _move_by_keys(self, user, move, before, message):
        """On the board, or on a panel in the group. A repeated key confirms."""
        view = before.state.view(before.turn)
        rank, _, count = move.partition("x")
        if move in [key_of(one) for row in message.buttons for one in row]:
            keys = [move] * 2
        elif before.kind == "truc":
            keys = [STRENGTHS[len(view.hand)][list(map(str, sorted(view.hand))).index(move)]] * 2
        elif view.public.top or sum(str(one).startswith(f"{rank}x") for one in view.moves) == 1:
            keys = [rank] * 2
        else:
            keys = [rank, f"x{count}", f"x{count}"]
        for button in [await self.key(key, message) for key in keys]:
            if (await self.get()).step == before.step:
                await self.world.tap(user, message, button)

    async def play_again(self):
        """Everyone who has a seat asks for it."""
        over = await self.get()
        for seat in [index for index, one in enumerate(over.seats) if one.player]:
            if (await self.get()).game_number == over.game_number:
                await self.tap(await self.user_at(seat), "Play again")

    async def play_until(self, condition):
        """Plays until `condition(table)` holds with a person on turn, dealing again as needed."""
        for _ in range(3000):
            if await self.on_turn() is None:
                await self.play_again()
            elif condition(await self.get()):
                return await self.on_turn()
            else:
                await self.move()
        raise AssertionError("that position never came up")

    async def play_until_turn_of(self, user):
        seat = await self.seat_of(user)
        await self.play_until(lambda table: table.turn == seat)

    async def play_out(self):
        while await self.on_turn():
            await self.move()
        assert (await self.get()).status is Status.OVER
        await self.world.wait(0.01)

    async def deal(self, *hands, **options):
        """Starts the lobby's game, or the next in place of this one. Returns the person on turn.

        Each of `hands` is some of a seat's cards, as in "3o 5c 5e". `options` are the engine's.
        """
        await self._arrange(positions.deal, hands, options)
        return await self.on_turn()

    async def skip(self, moves):
        """Makes these moves at once, as in "5x2 pass", bots' included. Returns the person on turn."""
        await self._arrange(positions.make_moves, moves.split())
        return await self.on_turn()

    async def skip_until(self, condition):
        """As `play_until`, but each game's moves are made at once."""
        for _ in range(300):
            if await self.on_turn() is None:
                await self.play_again()
            elif await self._arrange(positions.play, condition, self.rng):
                return await self.on_turn()
        raise AssertionError("that position never came up")

    async def skip_to_turn_of(self, user):
        seat = await self.seat_of(user)
        await self.skip_until(lambda table: table.turn == seat)

    async def skip_to_end(self):
        """As `play_out`, but the moves are made at once."""
        await self._arrange(positions.play, lambda _: False, self.rng)
        await self.play_out()

    async def play_on(self):
        """Shows that the game can still be played to its end: as `play_out`, but it skips the middle."""
        for _ in range(6):
            if await self.on_turn():
                await self.move()
        await self._arrange(positions.near_end, self.rng, 3)
        await self.play_out()

    async def _arrange(self, change, *arguments):
        tables = self.world.parts.tables
        answer = await tables.change(self.id, lambda table: change(table, tables, *arguments))
        await self.world.wait(0.01)
        return answer


class PrivateTable(TableInChat):
    """Each of its players has a board in their own chat."""

    def __init__(self, world, table_id):
        super().__init__(world, None, table_id)
        self.link = None

    async def is_drawn(self):
        await self.world.settle()
        return not self.world.parts.outbox.waiting

    async def board(self, user):
        boards, player = self.world.parts.boards, await self.world.player_id(user)
        message_id = (await boards.of(await self.get(), player)).id
        return next(one for one in reversed(user.private.messages) if one.id == message_id)

    async def tap(self, user, label):
        board, verb = await self.board(user), {"Start": "start", "Play again": "again"}.get(label)
        same = [one for row in board.buttons for one in row if (one.data or "").startswith(f"{verb}:")]
        return await self.world.tap(user, board, same[0] if same else label)

    async def open_link(self, user, link=None):
        """Returns the last thing that the bot has sent them."""
        user.open_link(link or self.link)
        await self.world.wait(0.01)
        await self.world.until(self.is_drawn)
        return self.world.last(user.private)

    async def move(self, move=None, panel=None):
        return await super().move(move, await self.board(await self.on_turn()))
