"""One seat's picture of a Kakajale deal: rivals above, the table between, the hand below."""

from collections.abc import Sequence
from itertools import groupby

from engine.kakajale.cards import CARDS, TWO_OF_COINS, Card
from engine.kakajale.moves import COINS
from engine.kakajale.options import Title, title_for
from engine.kakajale.public import Public
from engine.kakajale.state import View
from telebot.games.kakajale.pictures.cards import (
    TITLE_EMBLEMS,
    in_hand,
    in_opening,
    on_table,
    small_face,
    title_name,
)
from telebot.games.kakajale.screens import move_name
from telebot.pictures.art.card import CARD_HEIGHT, CARD_WIDTH, scaled
from telebot.pictures.art.emblems import cards_left
from telebot.pictures.art.palette import CHALK, FELT_EDGE, GOLD, INK, PAPER, PLATE, RED, WHITE
from telebot.pictures.canvas import CENTRE, PANEL_HEIGHT, WIDTH, Canvas, felt
from telebot.pictures.fan import arc, dimmed, lay
from telebot.pictures.lettering import Name
from telebot.runtime.translations import LANGUAGES, Words, words_in

_ROW_OF_RIVALS = 5  # more than this share two rows
_RIVAL_HEIGHT, _RIVAL_GAP = 60, 4
_TABLE_BOTTOM, _HAND_Y, _LONE_HAND_Y = 218, 320, 190
_HAND_SCALE = 0.72
_MOST_ON_TABLE = 6  # a larger set is told by its name
_LONGEST_FAN = 18  # a longer hand is stacked by rank
_FAN_SPAN, _FAN_RADIUS, _WIDEST_STEP = 650, 5200, 84
_LIFT = 12


def draw(view: View, names: Sequence[Name], words: Words) -> Canvas:
    canvas, public = Canvas(felt(PANEL_HEIGHT)), view.public
    won = _title_won(public, view.seat)
    if names:
        top = _rivals(canvas, view, names, words)
        if public.result is None:
            _table(canvas, public, names, words, top)
            _own_seat(canvas, view, words, (top + _TABLE_BOTTOM) / 2)
    if won is not None:
        y = _LONE_HAND_Y - 20 if view.hand or not names else _HAND_Y - 24
        canvas.emblem(TITLE_EMBLEMS[won], CENTRE - 170, y, 90)
        canvas.tag(title_name(won, words), CENTRE + 60, y, 36)
    _hand(canvas, view, words, _HAND_Y if names else _LONE_HAND_Y)
    return canvas


def warm_up() -> None:
    for language in LANGUAGES:
        for card in CARDS.values():
            small_face(card, words_in(language), _HAND_SCALE)


def _title_won(public: Public, seat: int) -> Title | None:
    players = public.options.players
    if seat == public.stranded:
        return Title.KAKAJALE
    placed = public.result or public.finished
    return title_for(placed.index(seat), players) if seat in placed else None


def _silent_seats(public: Public) -> dict[int, str]:
    """Who has passed or been skipped since the top cards were played."""
    silent = dict.fromkeys(public.passed, "pass")
    for event in reversed(public.events):
        if event.kind not in ("pass", "skip"):
            break
        silent[event.seat] = event.kind
    return silent


def _rivals(canvas: Canvas, view: View, names: Sequence[Name], words: Words) -> int:
    """In order of play, starting after the viewer. Returns the height taken."""
    public, players = view.public, view.public.options.players
    seats = [(view.seat + offset) % players for offset in range(1, players)]
    rows = 1 if len(seats) <= _ROW_OF_RIVALS else 2
    columns = -(-len(seats) // rows)
    pitch = min(260, (WIDTH - 4) // columns)
    silent = _silent_seats(public)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        x = CENTRE + (column - (min(columns, len(seats) - row * columns) - 1) / 2) * pitch
        y = (row + 1) * (_RIVAL_HEIGHT + _RIVAL_GAP) - _RIVAL_HEIGHT // 2
        note = words(f"picture-{silent[seat]}") if seat in silent else ""
        _plate(canvas, public, seat, names[seat], note, x, y, pitch - _RIVAL_GAP)
    return rows * (_RIVAL_HEIGHT + _RIVAL_GAP) + _RIVAL_GAP


def _plate(
    canvas: Canvas, public: Public, seat: int, name: Name, note: str, x: float, y: int, w: int
) -> None:
    """The cards left, and beside them a pass or a skip, or else the title's emblem."""
    fill, ink = (GOLD, INK) if seat == public.turn else (PLATE, PAPER)
    title = _title_won(public, seat) or public.options.title(seat)
    canvas.plate(x, y, w, _RIVAL_HEIGHT, fill)
    canvas.name(name, x, y - 15, 26, w - 8, ink)
    beside, y = x, y + 14
    if left := public.left[seat]:
        count = x - 34 if note or title else x
        canvas.emblem(cards_left, count - 16, y, 24)
        canvas.write(str(left), count + 14, y, 26, ink, 32)
        beside += 30
    if note:
        canvas.write(note, beside, y, 24, CHALK if ink == PAPER else INK, 58)
    elif title:
        canvas.emblem(TITLE_EMBLEMS[title], beside, y, 28)


def _table(canvas: Canvas, public: Public, names: Sequence[Name], words: Words, top: int) -> None:
    y, height = (top + _TABLE_BOTTOM) / 2, _TABLE_BOTTOM - top
    if public.top is None:
        canvas.plate(CENTRE, y, 260, height - 12, FELT_EDGE, 24)
        canvas.write(words("picture-empty-table"), CENTRE, y, 32, CHALK, 236)
        return
    number, play = [one for one in enumerate(public.events) if one[1].kind == "play"][-1]
    shown = on_table(public.top, in_opening(public))[:_MOST_ON_TABLE]
    cards = [
        scaled(small_face(card, words, _HAND_SCALE), height / CARD_HEIGHT / _HAND_SCALE) for card in shown
    ]
    lay(canvas, cards, arc(len(shown), CENTRE, y, min(70, 150 / max(1, len(shown) - 1)), 2400))
    x = WIDTH - 136
    canvas.name(names[play.seat].at(number), x, y - 22, 28, 250)
    canvas.write(move_name(str(public.top), words), x, y + 18, 36, GOLD, 250)
    if play.plost:
        canvas.tag(words("picture-plost"), CENTRE, y + height / 2 - 20, 26, RED, WHITE)


def _own_seat(canvas: Canvas, view: View, words: Words, y: float) -> None:
    x, is_on_turn = 136, view.public.turn == view.seat
    title = view.public.options.title(view.seat) if view.hand else None
    if title:
        canvas.write(title_name(title, words), x, y - 24 * is_on_turn, 28, CHALK, 240)
    if is_on_turn:
        canvas.tag(words("picture-your-turn"), x, y + 18 * bool(title), 28, room=240)


def _playing_rank(card: Card) -> int:
    return COINS if card == TWO_OF_COINS else card.rank


def _hand(canvas: Canvas, view: View, words: Words, y: int) -> None:
    cards = sorted(in_hand(view.hand), key=_playing_rank)
    stacked = len(cards) > _LONGEST_FAN
    stacks = [list(same) for _, same in groupby(cards, _playing_rank)] if stacked else [[c] for c in cards]
    playable = {move.rank for move in view.moves}
    step = min(_WIDEST_STEP, _FAN_SPAN / max(1, len(stacks) - 1))
    lit = [_playing_rank(stack[0]) in playable for stack in stacks]
    resting = arc(len(stacks), CENTRE, y, step, _FAN_RADIUS)
    places = [place.moved(0, -_LIFT * is_lit) for place, is_lit in zip(resting, lit, strict=True)]
    faces = [small_face(stack[0], words, _HAND_SCALE) for stack in stacks]
    if view.moves:
        faces = [sprite if is_lit else dimmed(sprite) for sprite, is_lit in zip(faces, lit, strict=True)]
    lay(canvas, faces, places)
    for stack, place, is_lit in zip(stacks, places, lit, strict=True):
        if len(stack) > 1:
            badge = place.moved(22 - _HAND_SCALE * CARD_WIDTH / 2, -6 - _HAND_SCALE * CARD_HEIGHT / 2)
            canvas.plate(badge.x, badge.y, 34, 34, GOLD if is_lit else PLATE, 17)
            canvas.write(str(len(stack)), badge.x, badge.y, 24, INK if is_lit else PAPER, 30)
