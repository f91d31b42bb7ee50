"""The `hard` level: weighs its moves, guesses the unseen cards from the rivals', and plays the deal out."""

from bots.kakajale.hard.search import play

__all__ = ["play"]
