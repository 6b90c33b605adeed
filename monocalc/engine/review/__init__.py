"""What each decision of a played game cost, and how the dice fell."""
