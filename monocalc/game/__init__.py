"""What Monopoly is: the board, the cards, the dice, the rules and positions."""
