"""One folder for each game, with all that the bot knows of it."""

from telebot.games import kakajale, truc

# The key is the game's `kind`: in the database, on its buttons and in its words' keys.
GAMES = {"kakajale": kakajale.GAME, "truc": truc.GAME}
