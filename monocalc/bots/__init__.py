"""Who plays the games: policies, valuation, deals and training."""
