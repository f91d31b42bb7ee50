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
from telebot.pictures.canvas import CENTRE, HEIGHT, WIDTH, Canvas, felt
from telebot.pictures.fan import arc, dimmed, lay
from telebot.pictures.lettering import Name
from telebot.runtime.translations import Words

_SLOT_X, _SLOT_Y = (104, 292, 480), 222
_SLOT_WIDTH, _SLOT_HEIGHT = 178, 228
_RIVAL_X = 686
_TABLE_SCALE, _LED_SCALE = 0.6, 0.7


def draw(view: View, names: Sequence[Name], words: Words) -> Canvas:
    canvas, public = Canvas(felt()), view.public
    _score(canvas, view, names, words)
    last_hand = _last_hand(public.events)
    if last_hand and not public.tricks:
        _tricks(canvas, view, names, words, slots=1)
        _recap(canvas, last_hand, view.seat, names, words)
    else:
        _tricks(canvas, view, names, words, slots=3)
    if public.result is None:
        _rival_cards(canvas, view)
        _hand(canvas, view, words)
        _request(canvas, view, words)
    else:
        canvas.emblem(crown, _RIVAL_X, _SLOT_Y, 130)
        canvas.write(words("picture-winner"), CENTRE, 400, 34, CHALK)
        canvas.name(names[public.result[0]], CENTRE, 464, 60, 700, GOLD)
    _card_order(canvas, view, words)
    return canvas


def warm_up() -> None:
    _small(None, _TABLE_SCALE)
    for card in CARDS.values():
        _small(card, _TABLE_SCALE)
        french_tile(RANKS[card.rank], card.suit)


def _face(card: Card) -> Image.Image:
    return french_card(RANKS[card.rank], card.suit)


@cache
def _small(card: Card | None, scale: float) -> Image.Image:
    return scaled(back() if card is None else _face(card), scale)


def _score(canvas: Canvas, view: View, names: Sequence[Name], words: Words) -> None:
    public = view.public
    for seat, side in ((view.seat, -1), (1 - view.seat, 1)):
        fill, ink = (GOLD, INK) if seat == public.turn else (PLATE, PAPER)
        canvas.plate(CENTRE + side * 236, 52, 298, 80, fill, 18)
        canvas.name(names[seat], CENTRE + side * 272, 52, 32, 208, ink)
        canvas.write(str(public.score[seat]), CENTRE + side * 128, 52, 58, ink)
    stake = words("picture-whole-game") if public.remainder else str(public.stake)
    canvas.plate(CENTRE, 52, 156, 80, RED if public.remainder or public.stake > 1 else FELT_EDGE, 18)
    canvas.write(words("picture-stake"), CENTRE, 30, 24, PAPER, 144)
    canvas.write(stake, CENTRE, 66, 34 if public.remainder else 44, WHITE, 144)


def _tricks(canvas: Canvas, view: View, names: Sequence[Name], words: Words, slots: int) -> None:
    public = view.public
    for number, x in enumerate(_SLOT_X[:slots], 1):
        canvas.plate(x, _SLOT_Y, _SLOT_WIDTH, _SLOT_HEIGHT, FELT_EDGE, 18)
        if number > len(public.tricks) + (public.led is not None):
            canvas.write(str(number), x, _SLOT_Y, 72, "#1c6644")
    for x, trick in zip(_SLOT_X, public.tricks, strict=False):
        cards = {trick.leader: trick.led, 1 - trick.leader: trick.followed}
        for seat, across, down in ((view.seat, -32, -12), (1 - view.seat, 32, -28)):
            sprite = _small(cards[seat], _TABLE_SCALE)
            canvas.put(sprite if seat == trick.winner else dimmed(sprite), x + across, _SLOT_Y + down)
        if trick.winner is None:
            canvas.tag(words("picture-spoiled"), x, _SLOT_Y + 88, 26, SILVER, INK, _SLOT_WIDTH - 8)
        else:
            mine = trick.winner == view.seat
            canvas.plate(x, _SLOT_Y + 88, _SLOT_WIDTH - 12, 39, GOLD if mine else RED, 20)
            canvas.name(names[trick.winner], x, _SLOT_Y + 88, 26, _SLOT_WIDTH - 28, INK if mine else WHITE)
    if public.led is not None:
        x = _SLOT_X[len(public.tricks)]
        canvas.put(_small(public.led, _LED_SCALE), x, _SLOT_Y - 18)
        canvas.name(names[_leader(public)], x, _SLOT_Y + 90, 26, _SLOT_WIDTH - 16, CHALK)


def _leader(public: Public) -> int:
    """Who played the card that waits for an answer; requests make the turn no guide to that."""
    seat = next(event.seat for event in reversed(public.events) if isinstance(event.move, Card))
    assert seat is not None
    return seat


def _last_hand(events: Sequence[Event]) -> Sequence[Event]:
    """The events of the latest hand to have ended."""
    ends = [-1, *(index for index, event in enumerate(events) if event.kind == "hand")]
    return events[ends[-2] + 1 : ends[-1] + 1] if len(ends) > 1 else ()


def _recap(canvas: Canvas, events: Sequence[Event], viewer: int, names: Sequence[Name], words: Words) -> None:
    """A new hand is dealt at once, so the last one stays in view until a trick needs its room."""
    x, room = (_SLOT_X[1] + _SLOT_X[2]) / 2, 340
    canvas.plate(x, _SLOT_Y, 366, _SLOT_HEIGHT, PLATE, 18)
    canvas.write(words("picture-last-hand"), x, _SLOT_Y - 88, 26, CHALK, room)
    played = [(event.seat, event.move) for event in events if isinstance(event.move, Card)]
    winners = [event.seat for event in events if event.kind == "trick"]
    tricks = [played[first : first + 2] for first in range(0, len(played), 2)]
    for index, trick in enumerate(tricks):
        middle = x + (index - (len(tricks) - 1) / 2) * 119
        for seat, card in trick:
            sprite = french_tile(RANKS[card.rank], card.suit)
            lost = index < len(winners) and winners[index] != seat
            side = -1 if seat == viewer else 1
            canvas.put(dimmed(sprite) if lost else sprite, middle + 26 * side, _SLOT_Y - 6 - 5 * side)
    ending, outcome = events[-2].move, events[-1]
    if not tricks:
        key = "picture-folded" if ending is Call.FOLD else "picture-refused"
        canvas.write(words(key), x, _SLOT_Y - 6, 34, PAPER, room)
    if outcome.seat is None:
        canvas.write(words("picture-no-points"), x, _SLOT_Y + 82, 32, PAPER, room)
    else:
        canvas.name(names[outcome.seat], x - 46, _SLOT_Y + 82, 32, room - 100)
        canvas.tag(f"+{outcome.points}", x + 124, _SLOT_Y + 82, 32)


def _rival_cards(canvas: Canvas, view: View) -> None:
    public = view.public
    has_led = public.led is not None and _leader(public) != view.seat
    held = 3 - len(public.tricks) - has_led if view.dealt else 0
    lay(canvas, [_small(None, _TABLE_SCALE)] * held, arc(held, _RIVAL_X, _SLOT_Y - 10, 40, -600))


def _hand(canvas: Canvas, view: View, words: Words) -> None:
    lay(canvas, [_face(card) for card in view.hand], arc(len(view.hand), CENTRE - 108, 474, 138, 1300))
    if view.public.turn == view.seat:
        canvas.tag(words("picture-your-turn"), 670, 490, 32, room=236)


def _request(canvas: Canvas, view: View, words: Words) -> None:
    """A speech bubble, pointing up at the rival's cards or sideways at the viewer's."""
    public = view.public
    if public.request is None:
        return
    x, y = 670, 396 if public.turn == view.seat else 440
    canvas.bubble(x, y, 236, 100, "above" if public.turn == view.seat else "left")
    call = words(f"picture-call-{public.request}")
    if public.request is Call.RAISE:
        canvas.write(call, x, y - 20, 34, RED, 216)
        canvas.write(words("picture-stake-asked", stake=public.next_stake or 0), x, y + 22, 28, INK, 216)
    else:
        canvas.write(call, x, y, 34, RED, 212)


def _card_order(canvas: Canvas, view: View, words: Words) -> None:
    """The ranks the viewer holds are picked out."""
    y, held = HEIGHT - 28, {card.rank for card in view.hand}
    canvas.plate(CENTRE, y, WIDTH, 56, PLATE, 1)
    canvas.write(words("picture-weakest"), 72, y, 24, CHALK, 130)
    canvas.write(words("picture-strongest"), WIDTH - 72, y, 24, CHALK, 130)
    for rank, text in enumerate(RANKS):
        x = CENTRE + (rank - 3.5) * 66
        if rank in held:
            canvas.plate(x, y, 46, 44, PAPER, 8)
        canvas.write(text, x, y, 34, INK if rank in held else PAPER)
        if rank:
            canvas.write("‹", x - 33, y, 26, CHALK)
