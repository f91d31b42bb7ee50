"""Players that turn one seat's view into a move."""
