"""A careless and literal person. They know only what the sandbox shows them.

Their life is a generator of steps, each either seconds to let pass or something to do.
"""

import re
from dataclasses import dataclass, field
from itertools import count

from telebot.demo.sandbox import Button, Chat, Message, User
from telebot.demo.sandbox.users import Tap
from tests.careless.reading import (
    Advice,
    advice_in,
    after,
    bare,
    buttons_of,
    calls,
    cards_in,
    says,
    verb_of,
    with_verb,
)
from tests.harness.table import key_of

GLANCE = 0.7  # seconds to read an answer, which is longer than a double tap
PATIENCE = 20  # for a reply, or for a button that they were told to tap
IN_SIGHT = 3  # messages at the bottom of a chat

_ASKS_FOR_A_SECOND_TAP = ("tap-again", "ask-count")
_GIVING_UP = ("leave", "retire", "call-off", "stop", "link")
_OPENING = ("new", "invite", "championship", "learn")
_RARELY = 0.15  # of the times that they think of something drastic, they do it


@dataclass(eq=False)
class Deed:
    """A tap on `button`, or else `text` sent to the chat. With neither, they looked for a button in vain."""

    user: User
    chat: Chat
    message: Message | None = None  # that has the button, or that the words were copied from
    button: Button | None = None
    text: str = ""
    advice: Advice | None = None  # that they are following
    adviser: "Deed | Message | None" = None  # where they read that: in its answer, or in it
    is_second_half: bool = False  # of a double tap
    tap: Tap | None = None
    sent: Message | None = None
    replies: list[Message] = field(default_factory=list)

    def __post_init__(self):
        self.saw = repr(self.message or getattr(self.adviser, "message", self.adviser))

    @property
    def answer(self):
        return "\n".join([(self.tap and self.tap.text) or "", *(one.text for one in self.replies)]).strip()


@dataclass
class Heard:
    """They have stopped waiting for the answer to this."""

    deed: Deed


class Person:
    def __init__(self, user, group, rng, habit="board", watches=False, is_restless=False):
        """Their `habit` is "board" or "panel". Someone who `watches` never sets out to get a seat.

        Someone who `is_restless` opens another table whenever a button offers one.
        """
        self._drastic = _GIVING_UP if is_restless else (*_GIVING_UP, *_OPENING)
        self.user, self.rng, self.habit, self.watches = user, rng, habit, watches
        self.group, self.private = group, user.private
        self.errands = []  # steps that the scenario has for them
        self._seen = []  # buttons, with their messages, which a phone that lags would still show

    def live(self):
        whims = {
            self._tap_anything: 8,
            self._tap_something_old: 3,
            self._do_as_a_screen_says: 3,
            self._type_a_label: 2,
            self._look_for_the_table: 0.5,
            self._wander_off: 0.7,
            self._get_on_with_it: 83,
        }
        while True:
            yield self.rng.uniform(GLANCE, 3)
            if self.errands:
                yield from self.errands.pop(0)
            else:
                yield from self.rng.choices(list(whims), list(whims.values()))[0]()

    # Errands, from which nothing distracts them

    def send(self, text, chat):
        yield from self._act(Deed(self.user, chat, text=text))

    def find(self, look):
        """Waits until `look` gives something of a message in sight, and returns the two."""
        for _ in range(PATIENCE):
            for message in self.in_sight(10):
                if found := look(message):
                    return message, found[0]
            yield 1
        return None, None

    def press(self, data):
        """Taps the button whose data fits this pattern, once it is there."""
        message, button = yield from self.find(
            lambda one: [button for button in buttons_of(one) if re.match(data, button.data or "")]
        )
        if button:
            yield from self._act(Deed(self.user, message.chat, message, button))

    def in_sight(self, most=IN_SIGHT):
        """The latest first."""
        shown = [self._shown_in(chat)[-most:] for chat in (self.group, self.private)]
        return sorted(shown[0] + shown[1], key=lambda one: -one.serial)

    def _shown_in(self, chat):
        return [one for one in chat.visible_to(self.user) if one.from_bot and one.text]

    # Doing one thing, and whatever its answer says to do next

    def _tap(self, message, button, **grounds):
        if self._thinks_better_of(message, button):
            return None
        self._seen = [*self._seen[-20:], (message, self.rng.choice(buttons_of(message) or [button]))]
        return (yield from self._do(Deed(self.user, message.chat, message, button, **grounds)))

    def _type(self, text, chat, **grounds):
        yield from self._do(Deed(self.user, chat, text=text, **grounds))

    def _thinks_better_of(self, message, button):
        is_yes = with_verb(message, "dismiss") and verb_of(button) != "dismiss"
        return (is_yes or verb_of(button) in self._drastic) and self.rng.random() > _RARELY

    def _act(self, deed):
        rows, twice = deed.button and deed.message.buttons, None
        yield deed
        if deed.button and self.rng.random() < 0.15:
            yield self.rng.uniform(0.1, 0.4)
            if under := _under_the_finger(rows, deed.button, deed.message):
                yield (twice := Deed(self.user, deed.chat, deed.message, under, is_second_half=True))
        for one in filter(None, (deed, twice)):
            yield from self._await_answer(one)
        if deed.tap and deed.tap.url and deed.button.data:  # The answer has opened a link.
            yield from self.follow_link(deed.tap.url)

    def _do(self, deed):
        yield from self._act(deed)
        if (advice := advice_in(deed.answer)) and self.rng.random() < (0.5 if deed.advice else 0.9):
            yield from self._follow(self.rng.choice(advice), deed, deed.chat)
        elif deed.replies and self.rng.random() < 0.3:
            yield from self._tap_one_of(deed.replies[-1])
        return deed

    def _await_answer(self, deed):
        for waited in count(1):
            yield GLANCE
            if deed.sent:
                later = [one for one in self._shown_in(deed.sent.chat) if one.serial > deed.sent.serial]
                deed.replies = [one for one in later if _answers(one, deed.sent)]
            is_answered = deed.replies or (deed.tap and deed.tap.is_answered)
            if is_answered or waited * GLANCE > (PATIENCE if deed.chat is self.group else 2):
                break
        yield Heard(deed)

    def follow_link(self, url):
        if "?start=" in url and "/share/" not in url:
            yield from self.send(f"/start {url.partition('?start=')[2]}", self.private)

    def _follow(self, advice, adviser, chat):
        grounds = {"advice": advice, "adviser": adviser}
        if advice.is_command:
            chat = {"group": self.group, "private": self.private}.get(advice.place, chat)
            yield from self._type(advice.words, chat, **grounds)
            return

        def named(message):
            return [one for one in buttons_of(message) if bare(one.text).startswith(advice.words)]

        at_hand = adviser.message if isinstance(adviser, Deed) else adviser
        if at_hand and not at_hand.deleted and named(at_hand):
            message, button = at_hand, named(at_hand)[0]
        else:
            message, button = yield from self.find(named)
        if button:
            yield from self._tap(message, button, **grounds)
        else:
            yield Deed(self.user, chat, **grounds)

    # Whims

    def _tap_one_of(self, message):
        if buttons := buttons_of(message):
            yield from self._tap(message, self.rng.choice(buttons))

    def _tap_anything(self):
        if messages := [one for one in self.in_sight() if one.buttons]:
            yield from self._tap_one_of(self.rng.choice(messages))

    def _tap_something_old(self):
        above = [one for chat in (self.group, self.private) for one in self._shown_in(chat)[:-1]]
        if old := self._seen + [(one, button) for one in above for button in buttons_of(one)]:
            yield from self._tap(*self.rng.choice(old))

    def _do_as_a_screen_says(self):
        if advised := [(advice, one, one.chat) for one in self.in_sight() for advice in advice_in(one.text)]:
            yield from self._follow(*self.rng.choice(advised))

    def _type_a_label(self):
        for message in self._shown_in(self.private)[-1:]:
            if buttons := [one for one in buttons_of(message) if one.data and bare(one.text)]:
                button = self.rng.choice(buttons)
                if not self._thinks_better_of(message, button):
                    text = button.text if key_of(button) or self.rng.random() < 0.3 else bare(button.text)
                    yield from self._type(text, self.private, message=message)

    def _look_for_the_table(self):
        if self.rng.random() < 0.5:
            yield from self._type(self.rng.choice(["/table", "/hand"]), self.group)
        else:
            yield from self._type(self.rng.choice(["/hand", "/my_games"]), self.private)

    def _wander_off(self):
        """On coming back they tap what was on the screen when they left."""
        left_open = [(one, button) for one in self.in_sight(1) for button in buttons_of(one)]
        yield self.rng.choice([20, 70, 200])
        if left_open:
            yield from self._tap(*self.rng.choice(left_open))

    # Playing

    def _get_on_with_it(self):
        messages = self.in_sight(8)
        for message in messages:
            if with_verb(message, "m", "p", "c") and calls(message, self.user.name):
                yield from self._take_turn(message, messages)
                return
        for message in [] if self.watches else messages:
            for button in buttons_of(message):
                if self.rng.random() < self._keenness(message, verb_of(button)):
                    yield from self._tap(message, button)
                    return

    def _keenness(self, message, verb):
        """How likely they are to tap it at a glance."""
        if self.user.name not in message.text and message.chat is self.group:
            is_lobby = with_verb(message, "leave", "retire")
            return 0.7 if verb in ("join", "sit", "enter") and is_lobby else 0
        if verb == "ready":
            return 0 if f"✅ {self.user.name}" in message.text else 0.5
        if verb == "panel":
            has_one = any(with_verb(one, "h", "p") for one in self.in_sight(8))
            return 0.3 * (self.habit == "panel" and not has_one)
        is_latest = message is self._shown_in(message.chat)[-1]
        return {"start": 0.04, "draw": 0.1, "resume": 0.3, "again": 0.15 * is_latest}.get(verb, 0)

    def _take_turn(self, message, messages):
        if not with_verb(message, "m"):
            yield from self._play_on_own_screen(message)
            return
        panels = [one for one in messages if with_verb(one, "h")]
        if panels and self.rng.random() < 0.9:
            yield from self._play_by_keys(panels[0], "")
            return
        popup = yield from self._tap(message, with_verb(message, "hand")[0])
        if calls(message, self.user.name):
            yield from self._play_by_keys(message, popup.answer)

    def _play_on_own_screen(self, message):
        if confirm := with_verb(message, "c"):
            yield from self._tap(message, self.rng.choice([*confirm, *buttons_of(message)]))
            return
        button = self.rng.choice(with_verb(message, "p"))
        if message is self._shown_in(self.private)[-1] and self.rng.random() < 0.15:
            yield from self._type(button.text, self.private, message=message)
        else:
            yield from self._tap(message, button)

    def _play_by_keys(self, message, popup):
        """They try a key, and if it is refused, one that the refusal lists."""
        for _ in range(3):
            keys = with_verb(message, "m", "h")
            listed = cards_in(after(popup, "you-can-play") or after(popup, "your-cards") or "")
            passes = [one for one in keys if key_of(one) == "pass"]
            likely = [one for one in keys if cards_in(one.text) & listed]
            if not keys:
                return
            has_no_play = says(popup, "no-play", "passing-for-you")
            button = self.rng.choice((passes if has_no_play else likely) or keys)
            deed = yield from self._tap(message, button)
            if says(deed.answer, *_ASKS_FOR_A_SECOND_TAP) and self.rng.random() < 0.7:
                deed = yield from self._tap(message, button)
            popup = deed.answer
            if not deed.tap.alert or says(popup, "turn"):
                return


def _under_the_finger(rows, button, message):
    """What the message has now where that button was."""
    for row, now in zip(rows, message.buttons, strict=False):
        if button in row:
            return now[int((row.index(button) + 0.5) / len(row) * len(now))]
    return None


def _answers(message, sent):
    is_theirs = sent.chat.id > 0 or message.receiver == sent.sender.id
    return message.reply_to is sent or (is_theirs and not with_verb(message, "h"))
