"""What Monopoly is: editions, positions, and the readers of their files."""
