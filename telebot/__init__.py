"""The Telegram bot. Private: only `engine` and `bots` are public."""
