"""What the players saw, to be held against the database afterwards."""

import re
from collections import Counter, defaultdict

from tests.chaos.crowd import MOVE_VERBS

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
        self.faults = Counter()
        self._unanswered = {}

    def note(self, tap):
        self.taps += 1
        if decision := _decision(tap.data):
            self.tapped.add(decision)
            self._unanswered[tap.id] = decision

    def on_call(self, call):
        self.failed_calls += call.injected
        params = call.params
        if call.status == 400 and not re.search("not modified|too old|not found|NOT_ADMIN", call.description):
            self.faults[f"{call.method}: {call.description}"] += 1
        if call.method == "answerCallbackQuery" and call.result:
            decision, text = self._unanswered.pop(params["callback_query_id"], None), params.get("text", "")
            if decision and text.startswith("✔️"):
                self.acknowledged.append((decision, text.splitlines()[0].removeprefix("✔️ ")))
            if "went wrong" in text:
                self.faults[text] += 1
        rows = params.get("reply_markup", {}).get("inline_keyboard", [])
        first = rows[0][0].get("callback_data", "") if rows else ""
        if first.startswith("again:") and call.result:
            self.finished.add(first)
        if params.get("chat_id", 0) < 0 and "receiver_user_id" not in params:
            caption = params.get("media", params).get("caption")
            self._read_public(params.get("text") or caption or "", _decision(first))

    def _read_public(self, text, decision):
        if _HAND_MARKS.search(text):
            self.faults["a hand was shown to a group"] += 1
        if decision:
            self.cards_shown[decision] |= {rank + _SUITS[suit] for rank, suit in _FRENCH.findall(text)}


def _decision(data):
    verb, *numbers = (data or "").split(":")
    return tuple(map(int, numbers[:3])) if verb in MOVE_VERBS else None
