"""Le Truc's achievements. Those that go by cards which may never have been shown are private."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine.truc.moves import RANKS, Call
from engine.truc.public import Event
from telebot.games.records import (
    Achievement,
    Performance,
    PrivateAchievement,
    PublicAchievement,
    Turn,
    ViewBefore,
)

FAR_BEHIND, SHUTOUT_HANDS, HIGH_STAKE = 8, 4, 6

_JACK, _SEVEN = RANKS.index("J"), RANKS.index("7")
_RAISES = (Call.RAISE, Call.REMAINDER)


class _Hand(NamedTuple):
    turns: list[Turn]
    ending: Event  # the last trick, or the move that gave the hand up

    def accepted(self, *requests: Call) -> bool:
        return any(turn.move == Call.ACCEPT and turn.before.request in requests for turn in self.turns)


def _hands_won(game: Performance) -> list[_Hand]:
    """Those in which every move of the seat was the player's own."""
    events = game.end.events
    ends = [(event.seat, events[n - 1]) for n, event in enumerate(events) if event.kind == "hand"]
    hands = []
    for number, grouped in groupby(game.turns, lambda turn: turn.before.hand_number):
        (winner, ending), turns = ends[number - 1], list(grouped)
        if winner == game.seat and all(turn.own for turn in turns):
            hands.append(_Hand(turns, ending))
    return hands


def winner(game: Performance) -> bool:
    is_own = game.from_the_deal and bool(game.turns) and all(turn.own for turn in game.turns)
    return is_own and game.end.result[0] == game.seat


def remainder(game: Performance) -> bool:
    """Only an accepted one is followed by a card."""
    return any(
        hand.turns[-1].before.remainder and not hand.accepted(Call.REMAINDER) for hand in _hands_won(game)
    )


def nerve(game: Performance) -> bool:
    return any(
        turn.move == Call.ACCEPT and turn.before.request is Call.RAISE and turn.after.stake >= HIGH_STAKE
        for hand in _hands_won(game)
        for turn in hand.turns
    )


def comeback(game: Performance) -> bool:
    scores = (turn.before.score for turn in game.turns)
    return winner(game) and any(score[1 - game.seat] - score[game.seat] >= FAR_BEHIND for score in scores)


def shutout(game: Performance) -> bool:
    """A remainder in the first hand would be one too."""
    return winner(game) and game.end.score[1 - game.seat] == 0 and game.end.hand_number >= SHUTOUT_HANDS


def bluff(game: Performance, view_before: ViewBefore) -> bool:
    return any(
        hand.ending.kind == "move"
        and hand.turns[-1].move in _RAISES
        and max(view_before(hand.turns[-1]).dealt).rank <= _JACK
        for hand in _hands_won(game)
    )


def trap(game: Performance, view_before: ViewBefore) -> bool:
    return any(
        next((turn.move for turn in hand.turns if _is_bet(turn)), None) == Call.ACCEPT
        and sum(card.rank == _SEVEN for card in view_before(hand.turns[-1]).dealt) >= 2
        for hand in _hands_won(game)
        if hand.accepted(*_RAISES)
    )


def _is_bet(turn: Turn) -> bool:
    return turn.move in _RAISES or turn.before.request in _RAISES


# The commonest first.
ACHIEVEMENTS: Sequence[Achievement] = (
    PublicAchievement("winner", "🏆", winner),
    PrivateAchievement("trap", "🦊", trap),
    PublicAchievement("remainder", "🎲", remainder),
    PrivateAchievement("bluff", "🃏", bluff),
    PublicAchievement("comeback", "🧗", comeback),
    PublicAchievement("nerve", "🧊", nerve),
    PublicAchievement("shutout", "🥚", shutout),
)
