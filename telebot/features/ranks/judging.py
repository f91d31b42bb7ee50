"""What a game means for each person in it: whom they are measured against, and which cards were theirs."""

from collections.abc import Sequence

from telebot.games.records import Duel, Limit, Verdict
from telebot.store.game_log import Source, Step
from telebot.tables.outcome import Entrant, Outcome

# Starting a game for a friend to stop at once must not be quicker than beating them.
MOVES_TO_EARN_A_FORFEIT = 5
PLAYS_TO_BE_WORTH_BEATING = 2  # of cards: as many as the shortest hand of Le Truc takes


def lineup(outcome: Outcome) -> list[int | None]:
    """By seat: whoever was dealt it, or else whoever took it over."""
    people = {one.seat: one.player for one in reversed(outcome.entrants) if one.player is not None}
    return [people.get(seat) for seat in range(outcome.seats)]


def verdicts(outcome: Outcome) -> list[Verdict]:
    """Someone who was expelled has one only if they had already been beaten."""
    seats: dict[int, list[Entrant]] = {}
    for one in outcome.entrants:
        seats.setdefault(one.seat, []).append(one)
    played = {seat: _was_played(outcome, holders[0]) for seat, holders in seats.items()}

    def judge(me: Entrant, player: int) -> Verdict:
        others = [] if me.took_over else [seat for seat in seats if seat != me.seat]
        forfeits_count = outcome.played_out or len(_own_moves(outcome, me)) >= MOVES_TO_EARN_A_FORFEIT
        duels = list(filter(None, (_duel(me, seats[seat], played[seat], forfeits_count) for seat in others)))
        return Verdict(
            player,
            me,
            duels,
            no_gain=_why_no_gain(outcome, me, duels),
            steps=me.steps or range(len(outcome.log)),
            own_seat=not me.took_over and len(seats[me.seat]) == 1 and not me.mostly_stand_in,
            placed=me.gave_up or (outcome.played_out and not me.expelled),
        )

    everyone = [judge(one, one.player) for one in outcome.entrants if one.player]
    return [one for one in everyone if one.rated or not one.entrant.expelled]


def _duel(me: Entrant, holders: Sequence[Entrant], played: bool, forfeits_count: bool) -> Duel | None:
    """A seat is one opponent, however many hands it went through. None if nothing was decided."""
    first, last = holders[0], holders[-1]
    rival = None if first.took_over else first.player
    if me.gave_up:
        return Duel(rival, False, personal=not first.expelled)
    if last.place < me.place and not last.gave_up:
        return Duel(rival, False, personal=first is last)
    if me.expelled:
        return None
    if (forfeits_count and (first.gave_up or last.gave_up)) or (me.place < last.place and not last.gave_up):
        return Duel(rival, True, played, personal=not first.expelled)
    return None


def _was_played(outcome: Outcome, first_holder: Entrant) -> bool:
    if first_holder.player is None:
        return True
    if first_holder.took_over or first_holder.expelled or first_holder.mostly_stand_in:
        return False
    plays = sum(step.text not in outcome.calls for step in _own_moves(outcome, first_holder))
    return plays >= PLAYS_TO_BE_WORTH_BEATING


def _own_moves(outcome: Outcome, one: Entrant) -> list[Step]:
    log = outcome.log[one.steps.start : one.steps.stop] if one.steps else outcome.log
    return [step for step in log if step.seat == one.seat and step.source is Source.PLAYER]


def _why_no_gain(outcome: Outcome, me: Entrant, duels: Sequence[Duel]) -> Limit | None:
    if outcome.hinted:
        return Limit.HINTED
    if me.mostly_stand_in:
        return Limit.STAND_IN
    # The rating against bots has no daily limit, so nobody may lend a hand to it.
    had_company = any(one.took_over for one in outcome.entrants)
    return Limit.LATECOMER if had_company and not any(one.rival for one in duels) else None
