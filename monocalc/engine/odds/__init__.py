"""A token's odds, found by putting every throw and every card to the game's own rules."""
