"""Le Truc's statistics: what is counted, and how it reads."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bots.truc.odds import chance
from engine.truc.moves import Call
from engine.truc.state import State
from telebot.games.records import Verdict
from telebot.runtime.translations import Words
from telebot.store.game_log import Source, Step
from telebot.tables.outcome import Outcome

BOT_RATINGS: Mapping[str, int] = {"easy": 830, "normal": 1000, "hard": 1090}

_RAISES = (Call.RAISE, Call.REMAINDER)


def count(totals: Counter[str], outcome: Outcome, verdict: Verdict) -> None:
    me = verdict.entrant
    if verdict.placed or verdict.rated:
        won = me.place == 0
        totals["won" if won else "lost"] += 1
        totals["streak"] = totals["streak"] + 1 if won else 0
    if verdict.own_seat:
        winners = [event.seat for event in outcome.states[-1].public.events if event.kind == "hand"]
        totals["hands"] += len(winners)
        totals["hands-won"] += winners.count(me.seat)
        _count_raises(totals, me.seat, outcome.log, outcome.states)


def _count_raises(totals: Counter[str], seat: int, log: Sequence[Step], states: Sequence[State]) -> None:
    """A bluff is a raise from a hand likelier to lose than win. It works if the opponent backs down."""
    for number, step in enumerate(log):
        if step.text not in _RAISES:
            continue
        answer = next((one for one in log[number + 1 : number + 2] if one.seat != step.seat), None)
        accepted = answer is not None and answer.text == Call.ACCEPT
        if step.seat != seat:
            totals["raises-taken"] += accepted and log[number + 1].source is Source.PLAYER
        elif step.source is Source.PLAYER:
            bluff = chance(states[number - 1].view(seat)) < 0.5
            totals["raises"] += 1
            totals["raises-accepted"] += accepted
            totals["bluffs"] += bluff
            totals["bluffs-worked"] += bluff and answer is not None and not accepted


def headline(totals: Counter[str], words: Words) -> str:
    return words("stat-won", won=totals["won"], count=totals["games"])


def lines(totals: Counter[str], words: Words) -> list[str]:
    return [
        words("stat-games-won", won=totals["won"], count=totals["won"] + totals["lost"]),
        words("stat-hands-won", won=totals["hands-won"], count=totals["hands"]),
        words("stat-streak", count=totals["streak"], best=totals["best-streak"]),
        words("stat-raises", count=totals["raises"], accepted=totals["raises-accepted"]),
        words("stat-raises-taken", count=totals["raises-taken"]),
        words("stat-bluffs", worked=totals["bluffs-worked"], count=totals["bluffs"]),
    ]


def bars(totals: Counter[str], words: Words) -> list[tuple[str, int]]:
    return [(words("chart-won"), totals["won"]), (words("chart-lost"), totals["lost"])]


def place_name(place: int, seats: int, words: Words) -> str:
    return words("result-lost" if place else "result-won")
