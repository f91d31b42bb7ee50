"""What the players saw, to be held against the database afterwards."""

import re
import time
from collections import Counter, defaultdict
from html import unescape
from math import inf

from telebot.runtime.translations import words_in
from tests.chaos.checks import expect
from tests.chaos.crowd import MOVE_VERBS
from tests.chaos.double_taps import DoubleTaps

TURN_SECONDS = 3

_FRENCH = re.compile(r"(10|[789JQKA])([♠♥♦♣])")
_SUITS = dict(zip("♠♥♦♣", "shdc", strict=True))
# Only a hand or a tax ever shows these.
_HAND_MARKS = re.compile("Your cards|You gave|[🗡🪵]|\\w🏆|\\(🪙\\)")
_WAITING = words_in("en")("table-is-parked")


class Ledger:
    def __init__(self):
        self.taps = self.failed_calls = 0
        self.tapped = set()  # decisions, as (table, game, step)
        self.passes_tapped = set()  # (decision, by whom)
        self.acknowledged = []  # (decision, who tapped, what the answer said was played)
        self.told_their_turn = Counter()  # pop-ups, by who read them. Each lets one older button count.
        self.cards_shown = defaultdict(set)  # on group boards, by decision
        self.finished = set()
        self.faults = []  # (what was wrong, the call that showed it)
        self.turned_away = {}  # by decision: a tap in time that was told it came too late
        self.heard_late = 0  # taps in time that were answered after the clock could have run out
        self.closed_while_broken = set()  # tables
        self.told_to_wait = 0  # by a broken release
        self.double_taps = DoubleTaps()
        # People by their Telegram ids.
        self.invited = {}  # by table
        self.entered = {}  # by championship
        self.called_off = {}  # who asked to, by championship
        self.left = set()  # (championship, who asked to)
        self._shown_at = {}  # by decision; no clock starts sooner
        self._in_time = {}  # the earliest deadline of each such tap that has had no answer yet
        self._unanswered = {}
        self._tappers = {}  # by tap
        self._game_in = {}  # the last that each chat showed
        self._rolled_back_at = 0  # infinite while a broken release runs
        self._timed_out_before = set()  # decisions, when it began

    def break_release(self, timeouts):
        self._rolled_back_at, self._timed_out_before = inf, timeouts

    def roll_back(self):
        self._rolled_back_at = time.time()

    def check(self):
        expect(not self.faults, "the chats saw a fault", count=len(self.faults), first=self.faults[:5])
        self.double_taps.check()

    def note(self, tap):
        self.taps += 1
        self._tappers[tap.id] = tap.user.id
        if decision := _decision(tap.data):
            self.tapped.add(decision)
            if tap.data.endswith(":pass"):
                self.passes_tapped.add((decision, tap.user.id))
            self._unanswered[tap.id] = tap
            # A turn that a broken release held up starts afresh.
            held_until = 0 if decision in self._timed_out_before else self._rolled_back_at
            deadline = max(self._shown_at.get(decision, tap.at), held_until) + TURN_SECONDS
            on_turn = rf"Turn: {tap.user.name}|(?s:Your turn.*⏱|👥.*Your turn)"  # Solo games have no clock.
            if re.search(on_turn, tap.message.text) and tap.at < deadline:
                self._in_time[tap.id] = tap, deadline

    def on_call(self, call):
        self.failed_calls += call.injected
        params = call.params
        is_refused = call.status == 400 and not call.injected
        if is_refused and not re.search("not modified|too old|not found|NOT_ADMIN", call.description):
            self.faults.append(("a request was refused", call))
        if params.get("callback_query_id") in self._in_time:
            self._read_answer(params.get("text", ""), *self._in_time.pop(params["callback_query_id"]))
        if call.method == "answerCallbackQuery" and call.result:
            tap, text = self._unanswered.pop(params["callback_query_id"], None), params.get("text", "")
            tapper = self._tappers.pop(params["callback_query_id"], None)
            asks_about_a_move = "ap again" in text and not (tap and tap.data.endswith(":fold"))
            if params.get("show_alert") and ("Your turn!" in text or asks_about_a_move):
                self.told_their_turn[tapper] += 1
            if tap:
                self.double_taps.note(tap, _decision(tap.data))
            if tap and text.startswith("✔️"):
                self.acknowledged.append(
                    (_decision(tap.data), tap.user.id, text.splitlines()[0].removeprefix("✔️ "))
                )
        rows = params.get("reply_markup", {}).get("inline_keyboard", [])
        first = rows[0][0].get("callback_data", "") if rows else ""
        if call.result and (shown := _decision(first)):
            self._shown_at.setdefault(shown, call.at)
            self._game_in[params.get("chat_id")] = "again:{}:{}".format(*shown)
        if first.startswith("again:") and call.result:
            self.finished.add(first)
        words = params.get("text") or params.get("media", params).get("caption") or ""
        self._read_apology(call, unescape(words))
        if first == "rank" and "· finished" in words and (game := self._game_in.get(params["chat_id"])):
            self.finished.add(game)  # A championship's table, with no game to follow.
        if params.get("chat_id", 0) < 0 and "receiver_user_id" not in params:
            self._read_public(call, words, _decision(first))

    def _read_answer(self, text, tap, deadline):
        if re.search("moved on|not your turn", text):
            self.turned_away[_decision(tap.data)] = tap
        self.heard_late += time.time() > deadline

    def _read_apology(self, call, text):
        if self._rolled_back_at == inf:
            self.told_to_wait += _WAITING in text
        elif _WAITING in text or "went wrong" in text:
            self.faults.append(("a release that should play owned up to a mistake", call))

    def _read_public(self, call, text, decision):
        if _HAND_MARKS.search(text):
            self.faults.append(("a hand was shown to a group", call))
        if decision:
            self.cards_shown[decision] |= {rank + _SUITS[suit] for rank, suit in _FRENCH.findall(text)}


def _decision(data):
    verb, *numbers = (data or "").split(":")
    return tuple(map(int, numbers[:3])) if verb in MOVE_VERBS else None
