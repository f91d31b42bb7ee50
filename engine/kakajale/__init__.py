"""Kakajale: get rid of your cards first. One state is one deal."""

from engine.kakajale.state import start

__all__ = ["start"]
