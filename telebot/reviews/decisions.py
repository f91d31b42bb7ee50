"""What a review is given of a game: the moves that one player made themselves, each with their view."""

from bots.review import Decision
from telebot.store.game_log import Source
from telebot.store.rank_models import Result
from telebot.tables.table import Game


def own_decisions(game: Game, result: Result) -> list[Decision]:
    """A pass asked for ahead of the turn is left out too: the player never saw that position."""
    states = game.states()
    return [
        Decision(number, states[number - 1].view(result.seat), step.text)
        for number, step in enumerate(game.log)
        if step.seat == result.seat and step.source is Source.PLAYER
        if result.first_step < number <= result.last_step  # The first was made before they sat down.
    ]
