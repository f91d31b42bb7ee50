"""Kakajale."""

from telebot.games.card_game import CardGame
from telebot.games.kakajale import pictures, rules, screens, statistics, typed

GAME = CardGame(rules, screens, typed, statistics, pictures)
