"""Teaches each game by playing it: a short scripted game, with one idea a turn."""
