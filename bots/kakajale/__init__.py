"""Kakajale's bots."""

from collections.abc import Callable
from random import Random

from bots.kakajale import easy, hard, normal, rivals, steady
from bots.kakajale.normal import REASONS, explain
from engine.kakajale.moves import Move
from engine.kakajale.state import View

__all__ = ["BASELINES", "LEVELS", "REASONS", "explain"]

Policy = Callable[[View, Random], Move]
LEVELS: dict[str, Policy] = {"easy": easy.play, "normal": normal.play, "hard": hard.play}
BASELINES: dict[str, Policy] = {
    "random": rivals.at_random,
    "lowest": rivals.lowest,
    "steady": steady.play,
    "racer": rivals.racer,
    "miser": rivals.miser,
    "appraiser": rivals.appraiser,
    "tallier": rivals.tallier,
    "spoiler": rivals.spoiler,
}
