"""The only python-telegram-bot code: updates come in to the handlers, and delivery sends screens out."""
