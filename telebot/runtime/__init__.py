"""What any part may need: the clock, background tasks, locks, logs and translations."""
