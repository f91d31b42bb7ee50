"""What the host sees: `kakajale check`, the HTTP listener, metrics and the standby."""
