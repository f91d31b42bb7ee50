"""The `hard` level: guesses the unseen cards from the rivals' moves, and plays the deal out."""

from bots.kakajale.hard.search import play

__all__ = ["play"]
