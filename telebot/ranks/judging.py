"""What a game means for each person in it: whom they are measured against, and which cards were theirs."""

from typing import NamedTuple

from telebot.ranks.outcome import Entrant, Outcome
from telebot.store.game_log import Source

# Starting a game for a friend to stop at once must not be quicker than beating them.
MOVES_TO_EARN_A_FORFEIT = 5


class Verdict(NamedTuple):
    player: int
    entrant: Entrant
    people: dict[int, bool]  # opponents, and whether the player finished ahead of each
    bots: list[bool]
    steps: range  # of the log, in which the seat's cards were this player's
    own_seat: bool  # nobody else had the seat

    @property
    def rated(self) -> bool:
        return bool(self.people or self.bots)


def lineup(outcome: Outcome) -> list[int | None]:
    """By seat: whoever was dealt it, or else whoever took it over."""
    people = {one.seat: one.player for one in reversed(outcome.entrants) if one.player is not None}
    return [people.get(seat) for seat in range(outcome.seats)]


def judge(outcome: Outcome, me: Entrant, player: int) -> Verdict:
    people, bots = {}, []
    for other in _opponents(outcome, me):
        ahead = not me.gave_up and (other.gave_up or me.place < other.place)
        if other.player is None or other.took_over:  # A latecomer plays what a bot left them.
            bots.append(ahead)
        else:
            people[other.player] = ahead
    own_seat = not me.took_over and sum(one.seat == me.seat for one in outcome.entrants) == 1
    return Verdict(player, me, people, bots, me.steps or range(len(outcome.log)), own_seat)


def _opponents(outcome: Outcome, me: Entrant) -> list[Entrant]:
    if outcome.hinted or me.took_over:
        return []
    others = [one for one in outcome.entrants if one.seat != me.seat]
    if outcome.played_out or me.gave_up:
        return others
    moves = sum(step.seat == me.seat and step.source is Source.PLAYER for step in outcome.log)
    return [one for one in others if one.gave_up] if moves >= MOVES_TO_EARN_A_FORFEIT else []
