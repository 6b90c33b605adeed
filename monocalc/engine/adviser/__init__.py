"""One adviser for every decision: the model answers at once, and trials refine the answer."""
