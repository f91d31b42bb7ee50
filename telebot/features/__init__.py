"""One folder for each optional thing. `base` says what a feature is, and `telebot.app` lists them."""
