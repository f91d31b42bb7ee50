"""Kakajale's lesson. The learner holds the two of coins until late, so no pass is ever made for them."""

from telebot.games.card_game import Idea, Script

_HANDS = (
    "3o 4o 5o 5c 6o 7o Jo Jc Ao 2o",
    "4c 5e 7c 7e Je No Nc Ne Ko Kc",
    "4e 4b 5b Nb Ke Ac Ae Ab 2c 2e",
    "3c 3e 3b 6c 6e 6b 7b Jb Kb 2b",
)

# fmt: off
SCRIPT = Script(len(_HANDS), {}, (
    "|".join(_HANDS),
    Idea("goal", "3x1", ("kakajale-goal", "three-of-coins")), "4x1", "5x1", "6x1",
    Idea("follow", "7x1"), "Jx1", "Nx1", "Kx1",
    Idea("order", "Ax1"), "pass", "pass", "pass",
    Idea("cleared", "4x1"), "5x1", "pass", "6x1",
    Idea("plost", "6x1", ("plost",)), "Kx1", "2x1",
    Idea("pass", "pass"), "pass", "pass", "3x2",
    Idea("sets", "5x2"), "7x2", "Ax2", "pass",
    Idea("coins", "2o"),
    Idea("last", "Jx2", ("two-of-coins", "tax")),
    "Nx3", "pass", "pass", "Kx2", "4x2", "pass", "2x2", "pass", "Ax1",
))
# fmt: on
