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
    face,
    in_hand,
    in_opening,
    on_table,
    small_face,
    title_name,
)
from telebot.pictures.art.card import CARD_HEIGHT, CARD_WIDTH
from telebot.pictures.art.emblems import cards_left
from telebot.pictures.art.palette import CHALK, FELT_EDGE, GOLD, INK, PAPER, PLATE, RED, WHITE
from telebot.pictures.canvas import CENTRE, WIDTH, Canvas, felt
from telebot.pictures.fan import arc, dimmed, lay
from telebot.pictures.lettering import Name
from telebot.runtime.translations import LANGUAGES, Words, words_in

_ROOMY_RIVALS = 4  # more than this share two rows of smaller plates
_TABLE_Y, _HAND_Y = 248, 500
_MOST_ON_TABLE = 6  # a larger set is told by its count
_LONGEST_FAN = 14  # a longer hand is stacked by rank, and there are 14 with the two of coins
_FAN_SPAN, _FAN_RADIUS, _WIDEST_STEP = 572, 1900, 96
_LIFT = 16


def draw(view: View, names: Sequence[Name], words: Words) -> Canvas:
    canvas, public = Canvas(felt()), view.public
    _rivals(canvas, view, names, words)
    won = _title_won(public, view.seat)
    if public.result is None:
        _table(canvas, public, names, words)
        _own_seat(canvas, view, words)
    if won is not None:
        y = 470 if public.result is None else 250 if view.hand else 350
        canvas.emblem(TITLE_EMBLEMS[won], CENTRE, y - 32, 130)
        canvas.tag(title_name(won, words), CENTRE, y + 68, 40)
    _hand(canvas, view, words)
    return canvas


def warm_up() -> None:
    for language in LANGUAGES:
        for card in CARDS.values():
            small_face(card, words_in(language))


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


def _rivals(canvas: Canvas, view: View, names: Sequence[Name], words: Words) -> None:
    """In order of play, starting after the viewer."""
    public, players = view.public, view.public.options.players
    seats = [(view.seat + offset) % players for offset in range(1, players)]
    roomy = len(seats) <= _ROOMY_RIVALS
    columns = len(seats) if roomy else (len(seats) + 1) // 2
    pitch = min(260, (WIDTH - 12) // columns)
    silent = _silent_seats(public)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        x = CENTRE + (column - (min(columns, len(seats) - row * columns) - 1) / 2) * pitch
        note = words(f"picture-{silent[seat]}") if seat in silent else ""
        if roomy:
            _roomy_plate(canvas, public, seat, names[seat], note, words, x, 76, pitch - 8)
        else:
            _tight_plate(canvas, public, seat, names[seat], note, x, 43 + 76 * row, pitch - 8)


def _roomy_plate(
    canvas: Canvas, public: Public, seat: int, name: Name, note: str, words: Words, x: float, y: int, w: int
) -> None:
    fill, ink, soft = (GOLD, INK, INK) if seat == public.turn else (PLATE, PAPER, CHALK)
    title = _title_won(public, seat) or public.options.title(seat)
    canvas.plate(x, y, w, 128, fill, 18)
    canvas.name(name, x, y - (39 if title else 26), 32, w - 14, ink)
    y += 4 if title else 24
    if title:
        canvas.write(title_name(title, words), x, y + 39, 24, soft, w - 10)
    _holdings(canvas, public.left[seat], title, note, x, y, w, 40, ink)


def _tight_plate(
    canvas: Canvas, public: Public, seat: int, name: Name, note: str, x: float, y: int, w: int
) -> None:
    fill, ink = (GOLD, INK) if seat == public.turn else (PLATE, PAPER)
    title = _title_won(public, seat) or public.options.title(seat)
    canvas.plate(x, y, w, 70, fill)
    canvas.name(name, x, y - 17, 26, w - 8, ink)
    _holdings(canvas, public.left[seat], title, note, x, y + 16, w, 28, ink)


def _holdings(
    canvas: Canvas, left: int, title: Title | None, note: str, x: float, y: int, w: int, size: int, ink: str
) -> None:
    """The cards left, and beside them a pass or a skip, or else the title's emblem."""
    beside = x
    if left:
        count = x - min(w * 0.24, size * 1.2) if note or title else x
        canvas.emblem(cards_left, count - size * 0.58, y, size - 2)
        canvas.write(str(left), count + size * 0.5, y, size, ink, size)
        beside += min(w * 0.25, size * 1.4)
    if note:
        canvas.tag(note, beside, y, min(size * 2 // 3 + 2, w // 7 + 1), CHALK, PLATE, w // 2 + 4)
    elif title:
        canvas.emblem(TITLE_EMBLEMS[title], beside, y, size + 4)


def _table(canvas: Canvas, public: Public, names: Sequence[Name], words: Words) -> None:
    if public.top is None:
        canvas.plate(CENTRE, _TABLE_Y, 260, 150, FELT_EDGE, 24)
        canvas.write(words("picture-empty-table"), CENTRE, _TABLE_Y, 32, CHALK, 236)
        return
    play = next(event for event in reversed(public.events) if event.kind == "play")
    shown = on_table(public.top, in_opening(public))[:_MOST_ON_TABLE]
    step = min(70, 170 / max(1, len(shown) - 1))
    lay(canvas, [small_face(card, words) for card in shown], arc(len(shown), CENTRE, _TABLE_Y, step, 2400))
    x = WIDTH - 122
    canvas.name(names[play.seat], x, _TABLE_Y - 46, 30, 220)
    canvas.write(f"×{len(play.cards)}", x, _TABLE_Y + 2, 48, GOLD)
    if play.plost:
        canvas.tag(words("picture-plost"), x, _TABLE_Y + 56, 30, RED, WHITE)


def _own_seat(canvas: Canvas, view: View, words: Words) -> None:
    x, y = 122, _TABLE_Y
    title = view.public.options.title(view.seat) if view.hand else None
    if title:
        canvas.emblem(TITLE_EMBLEMS[title], x, y - 44, 60)
        canvas.write(title_name(title, words), x, y + 4, 26, CHALK, 220)
    if view.public.turn == view.seat:
        canvas.tag(words("picture-your-turn"), x, y + (56 if title else 0), 32, room=224)


def _playing_rank(card: Card) -> int:
    return COINS if card == TWO_OF_COINS else card.rank


def _hand(canvas: Canvas, view: View, words: Words) -> None:
    cards = sorted(in_hand(view.hand), key=_playing_rank)
    stacked = len(cards) > _LONGEST_FAN
    stacks = [list(same) for _, same in groupby(cards, _playing_rank)] if stacked else [[c] for c in cards]
    playable = {move.rank for move in view.moves}
    step = min(_WIDEST_STEP, _FAN_SPAN / max(1, len(stacks) - 1))
    lit = [_playing_rank(stack[0]) in playable for stack in stacks]
    resting = arc(len(stacks), CENTRE, _HAND_Y, step, _FAN_RADIUS)
    places = [place.moved(0, -_LIFT * is_lit) for place, is_lit in zip(resting, lit, strict=True)]
    faces = [face(stack[0], words) for stack in stacks]
    if view.moves:
        faces = [sprite if is_lit else dimmed(sprite) for sprite, is_lit in zip(faces, lit, strict=True)]
    lay(canvas, faces, places)
    for stack, place, is_lit in zip(stacks, places, lit, strict=True):
        if len(stack) > 1:
            badge = place.moved(23 - CARD_WIDTH / 2, -8 - CARD_HEIGHT / 2)
            canvas.plate(badge.x, badge.y, 42, 30, GOLD if is_lit else PLATE)
            canvas.write(f"×{len(stack)}", badge.x, badge.y, 24, INK if is_lit else PAPER, 42)
