"""What a position and a deal are worth."""
