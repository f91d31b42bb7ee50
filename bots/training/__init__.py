"""Trains the bots and audits the review. It runs from a checkout, and is not in the wheel."""
