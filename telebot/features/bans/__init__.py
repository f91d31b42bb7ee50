"""Keeps out the users and groups that the host has banned."""
