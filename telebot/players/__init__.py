"""Players and groups, with their settings."""
