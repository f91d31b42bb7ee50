"""A third game, with the least that `telebot` asks of one. Each class stands for a real game's module."""

from telebot.games.card_game import CardGame
from telebot.pictures import Pictures
from telebot.pictures.art.characters import citizen
from telebot.pictures.art.spanish import number_card
from telebot.pictures.canvas import CENTRE, Canvas, felt
from telebot.screens.live import Finisher, Happening, Held, Laid, Play, Standing
from telebot.tables.game import Choice
from tests.games.high_card.engine import CARDS, start


def highest(view, rng):
    return max(view.moves)


class Rules:
    SEATS, USUAL_SEATS, SLOW_LEVELS, OFF_TURN_MOVES, CALLS = range(2, 4), 3, (), (), ()
    IS_ONE_DEAL = False

    def __init__(self):
        self.ENGINES = {1: start}
        self.BOTS = dict.fromkeys(("easy", "normal", "hard"), highest)
        self.HOUSE_RULES = {"cards": (3, 2)}

    def options(self, chosen, seats, previous, rng):
        return {"seats": seats, **chosen}

    def in_play(self, public, seat):
        return public.result is None

    def places_so_far(self, public):
        return [0] * public.seats

    def owes_tax(self, place, seats):
        return False

    def may_pass(self, public):
        return False

    must_pass = may_pass

    def safe_move(self, view, rng):
        return min(view.moves)

    def explain(self, view, rng):
        return highest(view, rng), "highest"

    def warning(self, view, move):
        return None

    def read_key(self, view, key, picked, again):
        return Choice(key)


class Screens:
    ICON, RULE_PAGES, ORDER_KEY = "🔝", 1, ""

    def situation(self, public, names, words):
        return [
            words("high_card-seat", name=name, count=n) for name, n in zip(names, public.tricks, strict=True)
        ]

    summary = final_places = situation

    def prologue(self, public, name_of, words):
        return []

    def passages(self, public, since, merged):
        return [[number] for number in range(since, len(public.events))]

    def event_line(self, events, names, words):
        return f"{names[0]}: {events[0].move}"

    def prompt(self, public, words):
        return words("high_card-prompt")

    def tally(self, first, last):
        return str(first)

    def board_keys(self, public, words):
        return [[(card, card) for card in row] for row in (CARDS[:5], CARDS[5:])]

    def panel_keys(self, view, words):
        return [[(card, card) for card in view.moves]]

    def hand_keys(self, view, words):
        return [[(card, card) for card in view.hand]]

    def move_label(self, move, words, public=None):
        return move

    def hand(self, view, words):
        return list(view.hand)

    def private_news(self, view, words):
        return ""

    def lessons(self, view):
        return []

    def rule_variables(self, rules, words):
        return rules


def read_move(text, view):
    return [card for card in CARDS if card == text]


class Statistics:
    def __init__(self):
        self.BOT_RATINGS = dict.fromkeys(("easy", "normal", "hard"), 1000)

    def count(self, totals, outcome, verdict):
        totals["won"] += verdict.entrant.place == 0

    def headline(self, totals, words):
        return words("stat-won", won=totals["won"], count=totals["games"])

    def lines(self, totals, words):
        return [self.headline(totals, words)]

    def bars(self, totals, words):
        return [(self.place_name(0, 0, words), totals["won"])]

    def place_name(self, place, seats, words):
        return words("high_card-place", number=place + 1)


class Painter:
    def draw(self, position, names, words):
        canvas = Canvas(felt())
        canvas.write(" ".join(getattr(position, "hand", ())) or words("game-over"), CENTRE, 300, 90)
        return canvas

    def warm_up(self):
        felt()


class TablePainter(Painter):
    def subject(self, public):
        return max(public.played[len(public.played) // public.seats * public.seats :], default="-")

    def draw(self, subject, words):
        canvas = Canvas(felt())
        canvas.write(subject, CENTRE, 300, 90)
        return canvas


class Sprites:
    def __init__(self):
        self.EMBLEMS, self.FIGURES = {}, {"citizen": citizen}

    def face(self, card, words):
        return number_card(int(card), 0)


class Live:
    LAYOUT, SHOUTS = "pile", ("well-played",)

    def deck(self, words):
        return {card: card for card in CARDS}

    def standings(self, public, words):
        held = [public.cards - len(public.played[seat :: public.seats]) for seat in range(public.seats)]
        return [Standing(cards, score=tricks) for cards, tricks in zip(held, public.tricks, strict=True)]

    def stakes(self, public, words):
        return ""

    def spots(self, public, view):
        return [[Laid(seat, [card]) for seat, card in public.events[-public.seats :]]]

    def happening(self, public, view, line, words):
        seat, card = public.events[line.event]
        return Happening(line.text, seat, "play", [card])

    def hand(self, view, words):
        return [Held([card], card, [Play(card, 1, card)] * (card in view.moves)) for card in view.hand]

    def calls(self, view, words):
        return []

    def podium(self, public, words):
        return [Finisher(seat, "", "citizen") for seat in public.result]


PICTURES = Pictures(Painter(), Painter(), TablePainter(), Sprites())
GAME = CardGame(Rules(), Screens(), read_move, Statistics(), PICTURES, Live())
