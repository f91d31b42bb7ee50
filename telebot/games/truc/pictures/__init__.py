"""Le Truc's pictures."""
