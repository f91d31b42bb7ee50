"""Kakajale on the live table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.kakajale.cards import CARDS, SPECIAL, THREE_OF_COINS, TWO_OF_COINS, Card, stand_ins
from engine.kakajale.moves import COINS, PASS, Move
from engine.kakajale.options import title_for
from engine.kakajale.public import Public
from engine.kakajale.state import View
from engine.kakajale.tax import swaps
from telebot.games.kakajale.pictures.cards import in_hand
from telebot.games.kakajale.screens import move_label, rank_label
from telebot.runtime.translations import Words
from telebot.screens.live import Call, Finisher, Happening, Held, Laid, Play, Standing, Style
from telebot.screens.story import Line

LAYOUT = "pile"
SHOUTS: tuple[str, ...] = ("plost", "well-played", "ouch", "hurry", "enjoy", "good-game")
_PLAYS_IN_SIGHT = 3


def deck(words: Words) -> dict[str, str]:
    named = {THREE_OF_COINS: words("live-three-of-coins"), TWO_OF_COINS: words("live-two-of-coins")}
    return {text: named.get(card) or rank_label(card.rank, words) for text, card in CARDS.items()}


def standings(public: Public, words: Words) -> list[Standing]:
    places = {seat: place for place, seat in enumerate(public.finished, 1)}
    if public.stranded is not None:
        places[public.stranded] = public.options.players

    def standing(seat: int, cards: int) -> Standing:
        title = public.options.title(seat)
        note = words("button-pass") if seat in public.passed else ""
        note = words("seat-finished", place=places[seat]) if seat in places else note
        return Standing(cards, words(f"title-{title}") if title else "", title or "", note)

    return [standing(seat, cards) for seat, cards in enumerate(public.left)]


def stakes(public: Public, words: Words) -> str:
    return ""


def spots(public: Public, view: View | None) -> list[list[Laid]]:
    events = public.events
    cleared = max((number for number, event in enumerate(events) if event.kind == "lead"), default=-1)
    in_sight = [n for n in range(cleared + 1, len(events)) if events[n].cards][-_PLAYS_IN_SIGHT:]
    faces = _faces(public, view, in_sight)
    return [[Laid(events[number].seat, faces[number], event=number) for number in in_sight]]


def _faces(public: Public, view: View | None, wanted: Iterable[int]) -> dict[int, Sequence[str]]:
    """The cards of the wanted plays, and of all others of their ranks, by their events' numbers.

    The real suits would tell what is left in a hand. So the others' cards take each rank's suits in the
    fixed order, and the viewer's keep those that they had in the hand, from the far end of it.
    """
    ranks = {card.rank for number in wanted for card in public.events[number].cards[:1]}
    plays = {
        number: (event, sum(card not in SPECIAL for card in event.cards))
        for number, event in enumerate(public.events)
        if event.cards and event.cards[0].rank in ranks
    }
    held = view.hand if view else ()
    own = Counter(card.rank for card in held if card.rank in ranks and card not in SPECIAL)
    for event, count in plays.values():
        if view and event.seat == view.seat:
            own[event.cards[0].rank] += count
    faces: dict[int, Sequence[str]] = {}
    others: Counter[int] = Counter()
    for number, (event, count) in plays.items():
        rank = event.cards[0].rank
        if view and event.seat == view.seat:
            cards, own[rank] = stand_ins(rank, count, -own[rank]), own[rank] - count
        else:
            cards, others[rank] = stand_ins(rank, count, others[rank]), others[rank] + count
        faces[number] = [str(card) for card in (*event.cards[: len(event.cards) - count], *cards)]
    return faces


def happening(public: Public, view: View | None, line: Line, words: Words) -> Happening:
    text = line.text
    if line.event < 0:
        poor, rich, count = list(swaps(public.options.previous))[line.event]
        return Happening(text, poor, "give", to=rich, count=count, banner=words("live-tax"))
    event = public.events[line.event]
    if event.kind == "play":
        cards = _faces(public, view, [line.event])[line.event]
        return Happening(
            text, event.seat, "play", cards, banner=words("picture-plost") if event.plost else ""
        )
    if event.kind == "lead":
        return Happening(text, event.seat, "clear")
    return Happening(text, event.seat, says=words("button-pass" if event.move else f"live-{event.kind}"))


def hand(view: View, words: Words) -> list[Held]:
    def rank_of(card: Card) -> int:
        return COINS if card == TWO_OF_COINS else card.rank

    def play(move: Move) -> Play:
        label, size = move_label(str(move), words, view.public), words("button-count", count=move.size)
        return Play(str(move), move.size, label, size)

    def held(rank: int, cards: list[str]) -> Held:
        plays = [play(move) for move in view.moves if move.rank == rank]
        return Held(cards, move_label(str(Move(rank, len(cards))), words), plays)

    groups = groupby(sorted(in_hand(view.hand), key=rank_of), rank_of)
    return [held(rank, list(map(str, cards))) for rank, cards in groups]


def calls(view: View, words: Words) -> list[Call]:
    style: Style = "primary" if view.moves == (PASS,) else ""
    return [Call(str(PASS), words("button-pass"), style)] if PASS in view.moves else []


def podium(public: Public, words: Words) -> list[Finisher]:
    result = public.result or ()
    titles = {seat: title_for(place, len(result)) for place, seat in enumerate(result)}
    return [Finisher(seat, words(f"title-{title}"), title) for seat, title in titles.items()]
