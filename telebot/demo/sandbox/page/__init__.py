"""The chat page: a small messenger for playing against the sandbox in a browser."""

from telebot.demo.sandbox.page.routes import Page

__all__ = ["Page"]
