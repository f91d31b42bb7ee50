"""What the players saw, to be held against the database afterwards."""

import re
import time
from collections import defaultdict

from tests.chaos.crowd import MOVE_VERBS

TURN_SECONDS = 3

_FRENCH = re.compile(r"(10|[789JQKA])([♠♥♦♣])")
_SUITS = dict(zip("♠♥♦♣", "shdc", strict=True))
# Only a hand or a tax ever shows these.
_HAND_MARKS = re.compile("Your cards|You gave|[🗡🪵]|\\w🏆|\\(🪙\\)")


class Ledger:
    def __init__(self):
        self.taps = self.failed_calls = 0
        self.tapped = set()  # decisions, as (table, game, step)
        self.acknowledged = []  # (decision, what the answer said was played)
        self.cards_shown = defaultdict(set)  # on group boards, by decision
        self.finished = set()
        self.faults = []  # (what was wrong, the call that showed it)
        self.turned_away = {}  # by decision: a tap in time that was told it came too late
        self.heard_late = 0  # taps in time that were answered after the clock could have run out
        # People by their Telegram ids.
        self.invited = {}  # by table
        self.entered = {}  # by championship
        self.called_off = {}  # who asked to, by championship
        self.left = set()  # (championship, who asked to)
        self._shown_at = {}  # by decision; no clock starts sooner
        self._in_time = {}  # the earliest deadline of each such tap that has had no answer yet
        self._unanswered = {}
        self._game_in = {}  # the last that each chat showed

    def note(self, tap):
        self.taps += 1
        if decision := _decision(tap.data):
            self.tapped.add(decision)
            self._unanswered[tap.id] = decision
            deadline = self._shown_at.get(decision, tap.at) + TURN_SECONDS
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
            decision, text = self._unanswered.pop(params["callback_query_id"], None), params.get("text", "")
            if decision and text.startswith("✔️"):
                self.acknowledged.append((decision, text.splitlines()[0].removeprefix("✔️ ")))
            if "went wrong" in text:
                self.faults.append(("a tap was told that something went wrong", call))
        rows = params.get("reply_markup", {}).get("inline_keyboard", [])
        first = rows[0][0].get("callback_data", "") if rows else ""
        if call.result and (shown := _decision(first)):
            self._shown_at.setdefault(shown, call.at)
            self._game_in[params.get("chat_id")] = "again:{}:{}".format(*shown)
        if first.startswith("again:") and call.result:
            self.finished.add(first)
        words = params.get("text") or params.get("media", params).get("caption") or ""
        if first == "rank" and "· finished" in words and (game := self._game_in.get(params["chat_id"])):
            self.finished.add(game)  # A championship's table, with no game to follow.
        if params.get("chat_id", 0) < 0 and "receiver_user_id" not in params:
            self._read_public(call, words, _decision(first))

    def _read_answer(self, text, tap, deadline):
        if re.search("moved on|not your turn", text):
            self.turned_away[_decision(tap.data)] = tap
        self.heard_late += time.time() > deadline

    def _read_public(self, call, text, decision):
        if _HAND_MARKS.search(text):
            self.faults.append(("a hand was shown to a group", call))
        if decision:
            self.cards_shown[decision] |= {rank + _SUITS[suit] for rank, suit in _FRENCH.findall(text)}


def _decision(data):
    verb, *numbers = (data or "").split(":")
    return tuple(map(int, numbers[:3])) if verb in MOVE_VERBS else None
