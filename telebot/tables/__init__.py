"""What can happen at a table: lobby, seats, moves and deadlines. Nothing here knows Telegram."""
