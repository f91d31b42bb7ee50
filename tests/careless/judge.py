"""Holds the bot to three promises. It may look at the true tables, which the people may not.

**No suggestion is refused.** A suggestion is:

- a button on a current message, tapped, or typed as it reads in the private chat. A message is current if
  the bot keeps it up to date and owes it no drawing (it saves up a round of bots' moves for one),
  or else if nothing that it is about has changed since it was sent. A group's buttons are the same for all,
  so some are addressed to a part of the group, as `_MEANT_FOR` has it. The keys of a board or an in-group
  panel are a keyboard: the third promise covers those;
- a command, or a button to tap, named in a sentence of a current message or of any answer to that person,
  also to a tap on an old message. It stands until the table's people, status or game change. A button that
  is named must be there under that name, and so must each play after "You can play:" on a current board.

A refusal is an answer that has the words of a `Refused`, or of `_OTHER_REFUSALS`. One kind is excused:
a stated limit on the number of tables, when the judge's own count shows that it has been reached.

**No screen is false when their turn is shown.** Once a board calls a person, every message in which they can
see a hand of that table has their true hand, and offers exactly their legal moves. No clock starts on a turn
that they cannot see. A pop-up's hand is true whenever it comes.

**No legal move is turned down.** Once their turn is shown, a legal move by a button drawn for that turn, by
any in-group panel, or by typing, is made or gets its question.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf

from engine import IllegalMove
from telebot.errors import Refused
from telebot.features.championships import bracket
from telebot.features.championships.screens import AtChampionship
from telebot.features.championships.service import ChampionshipChanged
from telebot.features.invitations.format import MOST_INVITATIONS
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens import callbacks
from telebot.store.game_log import Source
from telebot.table_views import view_of
from telebot.tables.events import TableChanged, TurnShown
from telebot.tables.opening import MOST_TABLES_IN_A_GROUP
from telebot.tables.public import LIVE, Status, Wait
from tests.careless.people import Deed
from tests.careless.reading import after, bare, buttons_of, calls, cards_in, says, verb_of, with_verb
from tests.harness.reading import shows_hand
from tests.harness.table import key_of
from tests.translations.catalogue import strings

REFUSED, FALSE, TURNED_DOWN = "a suggestion was refused", "a screen was false", "a legal move was turned down"

_OTHER_REFUSALS = ("too-late", "typed-unknown", "not-understood", "no-table", "fault", "try-again")
_MEANT_FOR = {
    "newcomers": ("join", "sit", "enter"),
    "players": ("start", "size", "friendly", "hand", "panel", "hint", "resume", "ready", "relieve"),
    "people": ("leave", "again", "retire"),  # seated, waiting for a seat, or signed up
    "the host": ("stop", "deals", "draw", "call-off"),
}
_QUEUE_SECONDS = 15  # that a group's message may be older than its date


@dataclass
class Case:
    """What was so when a deed was done."""

    is_suggested: bool
    situation: object
    table: object = None
    legal_move: str | None = None
    limits: tuple = ()  # the keys of those that had been reached
    refusals: set = field(default_factory=set)  # the keys of those that came up while it was handled
    tables: list = field(default_factory=list)  # the states that its table has been in since


class Judge:
    def __init__(self, world, monkeypatch):
        self.world, self.faults, self.checked = world, {}, Counter()
        self.tables, self.players = {}, {}  # by their ids, and player ids by Telegram's
        self._cases, self._waiting, self._raised = {}, [], set()
        self._revised_at, self._changed_at, self._looked_at = {}, {}, None
        self._language = world.settings.default_language
        self._played = {}  # who has played in each game
        self._illegal = [key for key in strings("en") if key.startswith("illegal-")]
        world.parts.tables.events.listen(TableChanged, self._on_change)
        world.parts.tables.events.listen(TurnShown, lambda shown: self._on_clock_start(shown.table))
        world.championships.events.listen(ChampionshipChanged, self._on_championship)
        usual = Refused.__init__

        def noting(error, key, **variables):
            self._raised.add(key)
            usual(error, key, **variables)

        monkeypatch.setattr(Refused, "__init__", noting)

    def _fault(self, promise, kind, details):
        """The first of each kind is kept."""
        self.faults.setdefault((promise, kind), f"at {self.world.clock.now() % 1e5:.1f} s, {details}")

    def _on_change(self, event):
        before, table, now = self.tables.get(event.table.id), event.table, self.world.clock.now()
        self.tables[table.id] = table
        if table.game:
            self._played[table.game.id] = {one.player for one in table.round.stints if one.seat is not None}
        if before is None or before.revision != table.revision:
            self._revised_at["table", table.id] = now
        if before is None or _situation(before) != _situation(table):
            self._changed_at["table", table.id] = now
        for case in self._waiting:
            if case.table and case.table.id == table.id:
                case.tables.append(table)

    def _on_championship(self, changed):
        subject = "championship", changed.id
        self._revised_at[subject] = self._changed_at[subject] = self.world.clock.now()

    async def _note_language(self):
        """When the group's changes, each of its boards is owed a drawing."""
        group = await self.world.parts.groups.find(self.world.group.id)
        if group.settings.language != self._language:
            self._language, now = group.settings.language, self.world.clock.now()
            self._revised_at |= {("table", one.id): now for one in self.tables.values() if one.group_id}

    async def learn_who(self, user):
        if user.id not in self.players and (player := await self.world.parts.players.find(user.id)):
            self.players[user.id] = player.id

    async def before(self, deed):
        await self.learn_who(deed.user)
        subject = deed.message and _subject([deed.button] if deed.button else buttons_of(deed.message))
        table = self.tables.get(subject[1]) if subject and subject[0] == "table" else None
        case = self._cases[deed] = Case(False, max(self._changed_at.values(), default=0), table)
        case.limits = self._limits_reached(self.players.get(deed.user.id), table)
        if not deed.is_second_half:
            case.is_suggested = await self._is_suggested(deed, case)
            case.legal_move = table and self._legal_move(deed, table)
        self._raised = case.refusals
        if deed.button or deed.text:
            self._waiting.append(case)
        elif case.is_suggested:
            self._fault(REFUSED, f"no button for {deed.advice.sentence!r}", _told(deed))

    async def after(self, deed):
        """The bot has handled it, though its answer may be still to come."""
        self._raised = set()
        await self._note_language()
        if (case := self._cases[deed]).legal_move:
            self._check_move(deed, case)
        if deed.tap and deed.tap.text and case.table and await self._is_current(deed.message, deed.user):
            self._check_listed_plays(deed, self.tables[case.table.id])

    def heard(self, deed):
        case = self._cases[deed]
        self._waiting = [one for one in self._waiting if one is not case]
        if case.is_suggested:
            self.checked["sentences" if deed.advice else "buttons" if deed.button else "labels"] += 1
            keys = [*sorted(case.refusals), *_OTHER_REFUSALS, *self._illegal]
            key = next((key for key in keys if _is_answered_with(deed, key)), None)
            if key and key not in case.limits:
                what = verb_of(deed.button) if deed.button else deed.text if deed.advice else "a typed label"
                self._fault(REFUSED, f"{what!r} got {key}", _told(deed))
        if deed.tap and case.table and says(deed.answer, "your-cards"):
            self.checked["pop-ups"] += 1
            if not any(self._has_hand(deed.answer, one, deed.user) for one in (case.table, *case.tables)):
                self._fault(FALSE, "a pop-up's hand", _told(deed))

    # Suggestions

    async def _is_suggested(self, deed, case):
        if isinstance(deed.adviser, Deed):
            is_about_a_turn = deed.button and (key_of(deed.button) or verb_of(deed.button) == "hint")
            then = self._cases[deed.adviser]
            has_moved_on = then.table and self.tables[then.table.id].decision != then.table.decision
            is_in_doubt = has_moved_on and (is_about_a_turn or not (deed.button or deed.text))
            return then.situation == case.situation and not is_in_doubt
        source = deed.adviser or deed.message
        if source is None or not await self._is_current(source, deed.user):
            return False
        if deed.button is None:
            return True
        if deed.button not in buttons_of(deed.message) or verb_of(deed.button) in ("m", "h"):
            return False
        return deed.message.chat.id > 0 or await self._is_meant_for(deed, case.table)

    def _limits_reached(self, player, table):
        others = [one for one in self.tables.values() if one is not table and one.status in LIVE]
        in_group = [one for one in others if one.group_id]
        invitations = [one for one in others if one.is_private and one.status is Status.LOBBY]
        reached = {
            "group-tables-full": len(in_group) >= MOST_TABLES_IN_A_GROUP,
            "too-many-tables-here": sum(player in one.people for one in in_group) >= MOST_TABLES_IN_A_GROUP,
            "too-many-invitations": sum(one.host == player for one in invitations) >= MOST_INVITATIONS,
        }
        return tuple(filter(reached.get, reached))

    async def _is_current(self, message, user):
        drawn_at, subject = message.edit_date or message.date, _subject(buttons_of(message))
        if message.deleted:
            return False
        if subject and await self._is_kept_up(message, subject, user):
            table = subject[0] == "table" and self.tables[subject[1]]
            awaits_bots = table and table.status is Status.PLAYING and table.clock.wait is Wait.MACHINE
            return drawn_at > self._revised_at[subject] or not (
                awaits_bots or self.world.parts.outbox.waiting
            )
        changes = self._revised_at if any(map(key_of, buttons_of(message))) else self._changed_at
        subjects = {_subject([one]) for one in buttons_of(message)} - {None}  # A list has several.
        changed_at = max((changes.get(one, inf) for one in subjects or changes), default=0)
        is_menu = message.buttons and not subject  # A game to pick, say, is offered whatever happens.
        return is_menu or changed_at <= drawn_at - _QUEUE_SECONDS * (message.chat.id < 0)

    async def _is_kept_up(self, message, subject, user):
        if subject[0] == "championship":
            return not with_verb(message, "dismiss")
        table, player, parts = self.tables[subject[1]], self.players.get(user.id, 0), self.world.parts
        is_at_home = (message.chat.id < 0) == (table.group_id is not None) and not message.receiver
        kept = await (parts.boards if is_at_home else parts.panels).of(table, player)
        return bool(kept) and kept.id == (message.ephemeral_id or message.id)

    async def _is_meant_for(self, deed, table):
        player, verb, data = self.players.get(deed.user.id), verb_of(deed.button), deed.button.data or ""
        if asked := with_verb(deed.message, "dismiss"):
            return asked[0].data.endswith(f":{player}")
        if ":group" in data:
            return deed.user in deed.chat.admins
        if verb == "review":
            return player in self._played[int(data.split(":")[1])]
        audience = next((name for name, verbs in _MEANT_FOR.items() if verb in verbs), None)
        if audience is None:
            return True
        if table:
            host, players, people = table.host, table.players, table.people
        else:
            held = await self.world.championships.get(int(data.split(":")[1]))
            host, players, people = held.organiser, (), bracket.still_in(held)
        if verb in ("relieve", "hint"):  # One is for those who wait, and the other for whom they wait.
            is_on_turn = table.status is Status.PLAYING and table.seats[table.turn].player == player
            return player in players and is_on_turn == (verb == "hint")
        members = {"players": players, "people": people, "the host": [host]}
        return player not in people if audience == "newcomers" else player in members[audience]

    def _check_listed_plays(self, deed, table):
        """Le Truc's board has no cards on its keys, so there is nothing to match."""
        listed, keys = after(deed.tap.text, "you-can-play"), with_verb(deed.message, "m", "h")
        is_comparable = table.kind != "truc" and _is_drawn_for(deed.message, table)
        on_keys = cards_in(" ".join(one.text for one in keys))
        if listed and is_comparable and not all(cards_in(play) & on_keys for play in listed.split(",")):
            self._fault(REFUSED, "a listed play has no button", _told(deed))

    # Screens

    def look(self):
        """At whatever has been drawn since the last look."""
        if self._looked_at == (calls_made := len(self.world.sandbox.calls)):
            return
        self._looked_at = calls_made
        for table in self.tables.values():
            if user := self._user_on_turn(table):
                self._check_screens(table, user)

    def _user_on_turn(self, table):
        player = table.status is Status.PLAYING and table.seats[table.turn].player
        if player and not table.seats[table.turn].played_by_bot:
            return next((one for one in self.world.people if self.players.get(one.id) == player), None)
        return None

    def _screens(self, table, user):
        visible = [one for chat in (self.world.group, user.private) for one in chat.visible_to(user)]
        return [one for one in visible if one.buttons and _subject(buttons_of(one)) == ("table", table.id)]

    def _showing_turn(self, table, user):
        return [one for one in self._screens(table, user) if _is_drawn_for(one, table)]

    def _on_clock_start(self, table):
        if (user := self._user_on_turn(table)) and not self._showing_turn(table, user):
            self._fault(FALSE, "a clock runs on an unseen turn", f"{self._screens(table, user)}")

    def _check_screens(self, table, user):
        showing = self._showing_turn(table, user)
        is_on_board = any(with_verb(one, "m") for one in showing)
        for message in self._screens(table, user) if is_on_board else showing:
            if lie := self._lie_in(message, table, user):
                hand = list(map(str, view_of(table, table.turn).hand))
                self._fault(FALSE, lie, f"{user.name} holds {hand} at {table.decision}, and sees {message}")

    def _lie_in(self, message, table, user):
        view, offered = view_of(table, table.turn), set(map(key_of, with_verb(message, "p")))
        if with_verb(message, "m"):
            is_true = calls(message, user.name) and _is_drawn_for(message, table)
            return None if is_true else "the board's turn"
        if not says(message.text, "your-cards"):
            return None
        kind = "in-group panel" if message.receiver else "private screen"
        self.checked[f"{kind}s"] += 1
        if not self._has_hand(message.text, table, user):
            return f"the {kind}'s hand"
        if message.receiver or with_verb(message, "c") or table.clock.auto_pass_after is not None:
            return None
        legal = set(map(str, view.moves))
        if (
            not _is_drawn_for(message, table) or not legal - {"fold"} <= offered <= legal
        ):  # Refuse can be Fold.
            return f"the {kind}'s moves"
        return None if calls(message, user.name) else f"the {kind}'s turn"

    def _has_hand(self, text, table, user):
        seat = table.seat_of(self.players[user.id])
        if seat is None or table.game is None:
            return False
        shown = after(text, "your-cards") or ""  # Its cards are named as the buttons name them.
        return any(
            shows_hand(f"{words_in(code)('your-cards')} {shown}", table.kind, table.state.view(seat), code)
            for code in LANGUAGES
        )

    # Moves

    def _legal_move(self, deed, table):
        """The key, if it makes a legal move or starts one."""
        button = deed.button or next((one for one in buttons_of(deed.message) if one.text == deed.text), None)
        if not (button and key_of(button)) or self._user_on_turn(table) is not deed.user:
            return None
        showing, key, view = self._showing_turn(table, deed.user), key_of(button), view_of(table, table.turn)
        if verb_of(button) == "h":
            if not any(with_verb(one, "m") for one in showing) or button not in buttons_of(deed.message):
                return None
        elif _decision(button) != table.decision:
            return None
        if verb_of(button) in ("p", "c"):
            return key if key in map(str, view.moves) else None
        asked = self._question(table, deed.user)
        try:
            move = table.rules.read_key(view, key, asked and asked.picked, False).move
        except IllegalMove:
            return None
        return key if move is None or move in map(str, view.moves) else None

    def _question(self, table, user):
        asked = self.world.parts.questions.moves.get((table.id, self.players[user.id]))
        return asked if asked and asked.decision == table.decision else None

    def _check_move(self, deed, case):
        before, how = case.table, verb_of(deed.button) if deed.button else "typed"
        self.checked[f"moves: {how}"] += 1
        same_game = [one for one in (before, *case.tables) if one.game_number == before.game_number]
        made = [(step.seat, step.source) for step in same_game[-1].log[before.step :][:1]]
        is_asked_which = deed.sent and says(deed.chat.messages[-1].text, "typed-which")
        asked = self._question(before, deed.user)
        is_asked = is_asked_which or (
            asked and asked.key == case.legal_move and (asked.warning or asked.picked)
        )
        is_refused = deed.tap and says(deed.tap.text or "", "too-late", *self._illegal)
        if is_refused or not (is_asked or made == [(before.turn, Source.PLAYER)]):
            self._fault(TURNED_DOWN, f"by {how}", _told(deed))


def _is_answered_with(deed, key):
    """A refusal is a message of its own. The same words under a heading are the table that was asked for."""
    texts = [(deed.tap and deed.tap.text) or "", *(one.text.split("\n\n")[0] for one in deed.replies)]
    return any(says(text, key) for text in texts)


def _situation(table):
    return table.status, table.game_number, table.people, len(table.seats), table.settings


def _kinds(parent):
    return [one for child in parent.__subclasses__() for one in (child, *_kinds(child))]


_SUBJECTS = {one.prefix: "championship" for one in _kinds(AtChampionship) if one.prefix}
_SUBJECTS |= {one.prefix: "table" for one in _kinds(callbacks.AtTable) if one.prefix}


def _subject(buttons):
    """The table or the championship that they are about, if any."""
    return next(filter(None, (_subject_of(one.data or "") for one in buttons)), None)


@lru_cache(maxsize=10_000)
def _subject_of(data):
    verb, number, *_ = *data.split(":"), "0"
    return (_SUBJECTS[verb], int(number)) if verb in _SUBJECTS and number != "0" else None


def _decision(button):
    return tuple(map(int, button.data.split(":")[2:4]))


def _is_drawn_for(message, table):
    return any(_decision(one) == table.decision for one in with_verb(message, "m", "p", "c"))


def _told(deed):
    what = f"tapped {bare(deed.button.text)!r}" if deed.button else f"sent {deed.text!r}" if deed.text else ""
    why = f", as told by {deed.advice.sentence!r}" if deed.advice else ""
    where = "in private" if deed.chat.id > 0 else "in the group"
    return f"{deed.user.name} {what or 'looked'} {where}{why}, and got {deed.answer!r}. They saw {deed.saw}"
