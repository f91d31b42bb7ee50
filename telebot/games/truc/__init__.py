"""Le Truc."""

from telebot.games.card_game import CardGame
from telebot.games.truc import lesson, live, review, rules, screens, statistics, typed
from telebot.games.truc.achievements import ACHIEVEMENTS
from telebot.games.truc.pictures import panel, podium, sprites, table
from telebot.pictures import Pictures

GAME = CardGame(
    rules,
    screens,
    typed.read,
    statistics,
    Pictures(panel, podium, table, sprites),
    live,
    ACHIEVEMENTS,
    review=review,
    lesson=lesson.SCRIPT,
)
