"""The chat page: a small messenger for playing against the sandbox in a browser."""

from telebot.devtools.sandbox.page.routes import Page

__all__ = ["Page"]
