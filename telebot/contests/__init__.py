"""What is won over many games. It is fed by their stored results."""
