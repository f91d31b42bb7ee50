"""Measures the review against play-outs that share no code with it: the real engine, and the real bots."""
