"""Kakajale's pictures."""
