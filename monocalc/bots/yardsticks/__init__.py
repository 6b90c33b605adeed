"""The fixed bots that all others are measured against. Make them no weaker, no stronger."""
