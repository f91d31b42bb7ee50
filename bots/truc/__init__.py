"""Le Truc's bots: three levels and the baselines they are measured against."""

from bots.truc import easy, hard, normal, rivals, steady
from bots.truc.normal import Reason, explain
from bots.truc.policy import Policy

__all__ = ["BASELINES", "LEVELS", "REASONS", "Policy", "explain"]

LEVELS: dict[str, Policy] = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}
BASELINES: dict[str, Policy] = {
    "random": rivals.random_move,
    "caller": rivals.caller,
    "maniac": rivals.maniac,
    "honest": rivals.honest,
    "steady": steady.choose,
    **rivals.TUNED_ON,
    **rivals.HELD_OUT,
}
REASONS: tuple[str, ...] = tuple(reason.value for reason in Reason)
