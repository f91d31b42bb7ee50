"""Kakajale."""

from telebot.games.card_game import CardGame
from telebot.games.kakajale import lesson, live, review, rules, screens, statistics, typed
from telebot.games.kakajale.achievements import ACHIEVEMENTS
from telebot.games.kakajale.pictures import panel, podium, sprites, table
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
