"""The chat page: a small messenger for playing against the sandbox in a browser."""

from .routes import Page

__all__ = ["Page"]
