"""The considerations that choose `normal`'s moves. Each has a hint in the locales."""

from enum import StrEnum, auto


class Reason(StrEnum):
    KEEP_GOOD_HAND = auto()
    WORTH_THE_RISK = auto()
    NOT_WORTH_THE_RISK = auto()
    STRONG_HAND = auto()
    ALMOST_SURE = auto()
    LEAD_HIGH = auto()
    SPOIL = auto()
    WIN_CHEAPLY = auto()
    CANNOT_WIN = auto()
