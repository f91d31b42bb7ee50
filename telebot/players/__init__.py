"""Players and groups with their settings, read through a cache. Treat the rows handed out as frozen."""
