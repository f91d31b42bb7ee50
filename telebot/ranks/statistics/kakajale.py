"""What is counted at Kakajale."""

from collections import Counter
from collections.abc import Sequence

from engine.kakajale.options import Title, title_for
from engine.kakajale.state import State
from telebot.ranks.judging import Verdict
from telebot.ranks.outcome import Outcome
from telebot.store.game_log import Source


def count(totals: Counter[str], outcome: Outcome, verdict: Verdict, states: Sequence[State]) -> None:
    me, public = verdict.entrant, states[-1].public
    if verdict.own_seat:
        moves = [event for event in public.events if event.move is not None]
        totals["plosts"] += sum(
            move.plost and step.seat == me.seat and step.source is Source.PLAYER
            for move, step in zip(moves, outcome.log[1:], strict=True)
        )
    if outcome.played_out or me.gave_up:
        title = title_for(me.place, outcome.seats)
        totals[title.value] += 1
        totals["last-place"], totals["last-seats"] = me.place, outcome.seats
        totals["streak"] = totals["streak"] + 1 if title is Title.PRESIDENT else 0
        came_as_kakajale = verdict.own_seat and public.options.title(me.seat) is Title.KAKAJALE
        totals["escapes"] += came_as_kakajale and title is not Title.KAKAJALE
