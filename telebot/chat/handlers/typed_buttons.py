"""Takes the words on a button, typed in the private chat, as a tap on that button."""

from collections.abc import Iterable, Sequence
from itertools import chain

from cachetools import LRUCache

from telebot.chat.contents import Entry, Tap
from telebot.chat.context import Context
from telebot.chat.parts import Parts
from telebot.screens import callbacks
from telebot.screens.game import game_buttons
from telebot.screens.screen import Button, Screen
from telebot.screens.typed import bare, labels
from telebot.tables.table import Table

_MESSAGES_IN_SIGHT = 3

_Rows = Sequence[Sequence[Button]]


class TypedButtons:
    def __init__(self, parts: Parts, contents: Iterable[Entry]) -> None:
        self._screens = parts.screens
        self._taps = [one for one in contents if isinstance(one, Tap)]
        self._in_sight: LRUCache[int, dict[int, _Rows]] = LRUCache(1000)  # by chat and message
        parts.sender.on_drawn.append(self._note)

    def _note(self, chat_id: int, message_id: int, screen: Screen) -> None:
        if chat_id > 0:
            messages = self._in_sight.setdefault(chat_id, {})
            messages.pop(message_id, None)
            if screen.buttons:
                messages[message_id] = screen.buttons
            if len(messages) > _MESSAGES_IN_SIGHT:
                del messages[min(messages)]

    async def tap(self, context: Context, text: str, on_screen: Table | None) -> bool:
        """Says whether there was such a button. The lowest message that has one counts."""
        wanted, drawn = bare(text), self._in_sight.get(context.chat_id, {})
        messages = sorted(drawn.items(), reverse=True)
        if wanted in labels("button-confirm") | labels("button-cancel"):
            # It may be meant for a question that has lapsed, and must not settle another, such as an erasure.
            if is_asked := any(bare(one.text) == wanted for _, rows in messages[:1] for one in chain(*rows)):
                context.say(context.words("typed-tap-answer"))
            return is_asked
        if on_screen:  # It may have been drawn before the last restart.
            messages.append((0, (await self._screen_of(context, on_screen)).buttons))
        for message_id, rows in [*messages, (0, [game_buttons(context.games, context.words)])]:
            for button in (one for one in chain(*rows) if wanted and bare(one.text) == wanted):
                if await self._press(context, message_id, button):
                    return True
        return False

    async def _screen_of(self, context: Context, table: Table) -> Screen:
        if table.group_id:
            return await self._screens.panel(table, context.player, is_copy=True)
        return (await self._screens.own_board(table, context.player))[0]

    async def _press(self, context: Context, message_id: int, button: Button) -> bool:
        if not button.data:  # Only a finger can open a link.
            context.reply(Screen(context.words("typed-tap-it"), [[button]]))
            return True
        for tap in self._taps:
            # Moves have a reader of their own, which knows all but the longer words for a pass.
            is_move = issubclass(tap.button, callbacks.Move) and bare(button.text) not in labels(
                "live-pass-ahead"
            )
            if not is_move and (match := tap.button.pattern.match(button.data)):
                context.message_id = message_id  # A menu is edited, as it would be for a tap.
                answer = await tap.handler(context, tap.button.unpack(match))
                if context.has_closed_menu:
                    self._in_sight.get(context.chat_id, {}).pop(message_id, None)
                    context.delete_tapped()
                if answer and answer.text:
                    context.say(answer.text)
                return True
        return False
