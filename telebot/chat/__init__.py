"""The chat front end, and the only python-telegram-bot code. `application` lists all that it does."""
