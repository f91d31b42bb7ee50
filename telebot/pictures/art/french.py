"""French cards, the same either way up."""

from functools import cache

from PIL import Image

from telebot.pictures.art.card import (
    CARD_HEIGHT,
    CARD_WIDTH,
    blank,
    card_pen,
    king_head,
    page_head,
    queen_head,
)
from telebot.pictures.art.palette import BLUE, GOLD, GREEN, INK, RED, WHITE
from telebot.pictures.art.pen import Pen

# The right half of each: spades, hearts, diamonds, clubs.
_OUTLINES = (
    "M0 -50 C14 -26 44 -12 44 12 C44 36 14 40 4 22 Q6 40 18 50 L0 50",
    "M0 -24 C8 -54 46 -50 46 -18 C46 8 14 26 0 48",
    "M0 -50 Q16 -22 38 0 Q16 22 0 50",
    "M0 -48 C24 -48 30 -22 14 -10 C34 -22 48 -6 48 10 C48 36 14 40 4 18 Q6 40 18 50 L0 50",
)
_INKS = (INK, RED, RED, INK)
_COURTS = {"J": (page_head, GREEN), "Q": (queen_head, RED), "K": (king_head, BLUE)}
# The pips above the middle, which are repeated upside down, then those that are not.
_PIPS: dict[str, tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]] = {
    "7": (((-19, -66), (19, -66)), ((0, -33), (-19, 0), (19, 0))),
    "8": (((-19, -66), (19, -66), (0, -33)), ((-19, 0), (19, 0))),
    "9": (((-19, -72), (19, -72), (-19, -28), (19, -28)), ((0, 0),)),
    "10": (((-19, -68), (19, -68), (-19, -19), (19, -19), (0, -44)), ()),
}


@cache
def french_card(rank: str, suit: int) -> Image.Image:
    half, once = card_pen(), card_pen()
    if rank == "10":  # set tight, to clear the pips
        half.write("1", 15, 46, 46, _INKS[suit])
        half.write("0", 37, 46, 46, _INKS[suit])
    else:
        half.write(rank, 27, 50, 54, _INKS[suit])
    _pip(half.at(26, 78, 0.32), suit)
    mirrored, single = (pen.at(CARD_WIDTH / 2, CARD_HEIGHT / 2) for pen in (half, once))
    if rank in _COURTS:
        _bust(mirrored, rank)
    elif rank == "A":
        _pip(single.at(0, 0, 0.84), suit)
    else:
        for pen, places in zip((mirrored, single), _PIPS[rank], strict=True):
            for x, y in places:
                _pip(pen.at(x, y, 0.28), suit)
    top = half.sprite()
    card = blank(WHITE).copy()
    for layer in (top, top.transpose(Image.Transpose.ROTATE_180), once.sprite()):
        card.alpha_composite(layer)
    return card


@cache
def french_tile(rank: str, suit: int) -> Image.Image:
    """A card too small for anything but its index."""
    pen = Pen(52, 88)
    pen.box(1, 1, 50, 86, 8, WHITE, 1)
    pen.write(rank, 26, 40, 42 if len(rank) == 1 else 38, _INKS[suit])
    _pip(pen.at(26, 64, 0.3), suit)
    return pen.sprite()


def _pip(pen: Pen, suit: int) -> None:
    pen.symmetric(_OUTLINES[suit], _INKS[suit], 0)


def _bust(pen: Pen, rank: str) -> None:
    head, coat = _COURTS[rank]
    body = pen.at(4, 0)
    pen.shape("M-50 0 Q-42 -34 4 -40 Q52 -36 50 0", coat)
    body.symmetric("M0 -38 L20 -37 L9 0 L0 0", GOLD, 1.6)
    for side in body.both_sides():
        side.stroke("M27 -31 L18 -3", WHITE, 4, 1.2)
        side.at(35, -13).star(7, 3, 4, GOLD)
    head(body.at(0, -59, 1.04))
