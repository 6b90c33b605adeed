"""The full game as a state machine. `machine` explains the protocol; the rest are its rules."""
