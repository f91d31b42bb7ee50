"""One seat's picture of Le Truc: the score, the tricks, the hand and the order of the cards."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from engine.truc.moves import CARDS, RANKS, Call, Card
from engine.truc.public import Event, Public
from engine.truc.state import View
from telebot.pictures.art.card import back, scaled
from telebot.pictures.art.emblems import crown
from telebot.pictures.art.french import french_card, french_tile
from telebot.pictures.art.palette import CHALK, FELT_EDGE, GOLD, INK, PAPER, PLATE, RED, SILVER, WHITE
from telebot.pictures.canvas import CENTRE, PANEL_HEIGHT, WIDTH, Canvas, felt
from telebot.pictures.fan import arc, dimmed, lay
from telebot.pictures.lettering import Name
from telebot.runtime.translations import Words

_SLOT_X, _SLOT_Y = (104, 292, 480), 142
_SLOT_WIDTH, _SLOT_HEIGHT = 178, 136
_SCORE_Y, _SCORE_HEIGHT = 37, 62
_RIVAL_X, _RIVAL_SCALE = 686, 0.48
_HAND_Y, _LONE_HAND_Y, _STRIP_HEIGHT = 340, 166, 50


def draw(view: View, names: Sequence[Name], words: Words) -> Canvas:
    canvas, public = Canvas(felt(PANEL_HEIGHT)), view.public
    if names:
        _position(canvas, view, names, words)
    if public.result is None:
        # By strength, as its text and buttons are.
        x, y = (CENTRE - 108, _HAND_Y) if names else (CENTRE, _LONE_HAND_Y)
        lay(canvas, [_face(card) for card in sorted(view.hand)], arc(len(view.hand), x, y, 150, 3600))
    _card_order(canvas, view, words)
    return canvas


def warm_up() -> None:
    _back()
    for card in CARDS.values():
        _face(card)
        _tile(card)


def _face(card: Card) -> Image.Image:
    return french_card(RANKS[card.rank], card.suit)


def _tile(card: Card) -> Image.Image:
    return french_tile(RANKS[card.rank], card.suit)


@cache
def _back() -> Image.Image:
    return scaled(back(), _RIVAL_SCALE)


def _position(canvas: Canvas, view: View, names: Sequence[Name], words: Words) -> None:
    public = view.public
    _score(canvas, view, names, words)
    last_hand = _last_hand(public.events)
    # One that was given up has no cards to keep in view, and its last word would seem to answer a new call.
    is_superseded = (
        last_hand and last_hand[-2][1].kind != "trick" and last_hand[-1][0] + 2 < len(public.events)
    )
    if last_hand and not (public.tricks or is_superseded):
        _tricks(canvas, view, names, words, slots=1)
        _recap(canvas, last_hand, view.seat, names, words)
    else:
        _tricks(canvas, view, names, words, slots=3)
    if public.result is None:
        _rival_cards(canvas, view)
        _call(canvas, view, words)
    else:
        canvas.emblem(crown, _RIVAL_X, _SLOT_Y, 110)
        canvas.write(words("picture-winner"), CENTRE, 236, 30, CHALK)
        canvas.name(names[public.result[0]], CENTRE, 282, 48, 700, GOLD)


def _score(canvas: Canvas, view: View, names: Sequence[Name], words: Words) -> None:
    public, y = view.public, _SCORE_Y
    for seat, side in ((view.seat, -1), (1 - view.seat, 1)):
        fill, ink = (GOLD, INK) if seat == public.turn else (PLATE, PAPER)
        canvas.plate(CENTRE + side * 236, y, 298, _SCORE_HEIGHT, fill, 18)
        canvas.name(names[seat], CENTRE + side * 272, y, 32, 208, ink)
        canvas.write(str(public.score[seat]), CENTRE + side * 128, y, 52, ink)
    stake = words("picture-whole-game") if public.remainder else str(public.stake)
    canvas.plate(
        CENTRE, y, 156, _SCORE_HEIGHT, RED if public.remainder or public.stake > 1 else FELT_EDGE, 18
    )
    canvas.write(words("picture-stake"), CENTRE, y - 16, 24, PAPER, 144)
    canvas.write(stake, CENTRE, y + 13, 32, WHITE, 144)


def _tricks(canvas: Canvas, view: View, names: Sequence[Name], words: Words, slots: int) -> None:
    public, card_y, name_y = view.public, _SLOT_Y - 20, _SLOT_Y + 46
    for number, x in enumerate(_SLOT_X[:slots], 1):
        canvas.plate(x, _SLOT_Y, _SLOT_WIDTH, _SLOT_HEIGHT, FELT_EDGE, 18)
        if number > len(public.tricks) + (public.led is not None):
            canvas.write(str(number), x, _SLOT_Y, 72, "#1c6644")
    taken = [number for number, event in enumerate(public.events) if event.kind == "trick"]
    for x, trick, number in zip(_SLOT_X, public.tricks, taken[-len(public.tricks) :], strict=False):
        cards = {trick.leader: trick.led, 1 - trick.leader: trick.followed}
        for seat, across in ((view.seat, -32), (1 - view.seat, 32)):
            sprite = _tile(cards[seat])
            canvas.put(sprite if seat == trick.winner else dimmed(sprite), x + across, card_y)
        if trick.winner is None:
            canvas.tag(words("picture-spoiled"), x, name_y, 24, SILVER, INK, _SLOT_WIDTH - 8)
        else:
            mine = trick.winner == view.seat
            canvas.plate(x, name_y, _SLOT_WIDTH - 12, 36, GOLD if mine else RED, 18)
            canvas.name(
                names[trick.winner].at(number), x, name_y, 26, _SLOT_WIDTH - 28, INK if mine else WHITE
            )
    if public.led is not None:
        x, (number, leader) = _SLOT_X[len(public.tricks)], _lead(public)
        canvas.put(_tile(public.led), x, card_y)
        canvas.name(names[leader].at(number), x, name_y, 26, _SLOT_WIDTH - 16, CHALK)


def _lead(public: Public) -> tuple[int, int]:
    """The event and the seat of the card led. Requests make the turn no guide to that."""
    number, event = [one for one in enumerate(public.events) if isinstance(one[1].move, Card)][-1]
    assert event.seat is not None
    return number, event.seat


def _last_hand(events: Sequence[Event]) -> Sequence[tuple[int, Event]]:
    """The events of the latest hand to have ended, with their numbers."""
    ends = [-1, *(index for index, event in enumerate(events) if event.kind == "hand")]
    return list(enumerate(events))[ends[-2] + 1 : ends[-1] + 1] if len(ends) > 1 else ()


def _recap(
    canvas: Canvas, numbered: Sequence[tuple[int, Event]], viewer: int, names: Sequence[Name], words: Words
) -> None:
    """A new hand is dealt at once, so the last one stays in view until a trick needs its room."""
    x, card_y, name_y = (_SLOT_X[1] + _SLOT_X[2]) / 2, _SLOT_Y - 20, _SLOT_Y + 46
    events = [event for _, event in numbered]
    canvas.plate(x, _SLOT_Y, 366, _SLOT_HEIGHT, PLATE, 18)
    played = [(event.seat, event.move) for event in events if isinstance(event.move, Card)]
    winners = [event.seat for event in events if event.kind == "trick"]
    tricks = [played[first : first + 2] for first in range(0, len(played), 2)]
    for index, trick in enumerate(tricks):
        middle = x + (index - (len(tricks) - 1) / 2) * 119
        for seat, card in trick:
            lost = index < len(winners) and winners[index] != seat
            side = -1 if seat == viewer else 1
            canvas.put(dimmed(_tile(card)) if lost else _tile(card), middle + 26 * side, card_y)
    ending, (number, outcome) = events[-2].move, numbered[-1]
    if not tricks:
        canvas.write(
            words("picture-folded" if ending is Call.FOLD else "picture-refused"), x, card_y, 34, PAPER, 340
        )
    canvas.write(words("picture-last-hand"), x - 116, name_y, 24, CHALK, 120)
    if outcome.seat is None:
        canvas.write(words("picture-no-points"), x + 60, name_y, 28, PAPER, 220)
    else:
        canvas.name(names[outcome.seat].at(number), x + 30, name_y, 28, 160)
        canvas.tag(f"+{outcome.points}", x + 146, name_y, 26)


def _rival_cards(canvas: Canvas, view: View) -> None:
    public = view.public
    has_led = public.led is not None and _lead(public)[1] != view.seat
    held = 3 - len(public.tricks) - has_led if view.dealt else 0
    lay(canvas, [_back()] * held, arc(held, _RIVAL_X, _SLOT_Y - 4, 40, -600))


def _call(canvas: Canvas, view: View, words: Words) -> None:
    """A request's speech bubble points up at the rival's cards, or sideways at the viewer's."""
    public, x, y = view.public, 676, 266
    if public.request is None:
        if public.turn == view.seat:
            canvas.tag(words("picture-your-turn"), x, y, 30, room=230)
        return
    canvas.bubble(x, y, 230, 86, "above" if public.turn == view.seat else "left")
    call = words(f"picture-call-{public.request}")
    if public.request is Call.RAISE:
        canvas.write(call, x, y - 18, 32, RED, 212)
        canvas.write(words("picture-stake-asked", stake=public.next_stake or 0), x, y + 20, 28, INK, 212)
    else:
        canvas.write(call, x, y, 32, RED, 212)


def _card_order(canvas: Canvas, view: View, words: Words) -> None:
    """The ranks the viewer holds are picked out."""
    y, held = PANEL_HEIGHT - _STRIP_HEIGHT // 2, {card.rank for card in view.hand}
    canvas.plate(CENTRE, y, WIDTH, _STRIP_HEIGHT, PLATE, 1)
    canvas.write(words("picture-weakest"), 72, y, 24, CHALK, 130)
    canvas.write(words("picture-strongest"), WIDTH - 72, y, 24, CHALK, 130)
    for rank, text in enumerate(RANKS):
        x = CENTRE + (rank - 3.5) * 66
        if rank in held:
            canvas.plate(x, y, 46, 42, PAPER, 8)
        canvas.write(text, x, y, 34, INK if rank in held else PAPER)
        if rank:
            canvas.write("‹", x - 33, y, 26, CHALK)
