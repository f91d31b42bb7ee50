"""Makes Telegram show the newest state, within each chat's budget."""
