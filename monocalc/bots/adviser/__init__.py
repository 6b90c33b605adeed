"""One adviser for every decision: the model answers at once, and rollouts refine the answer."""
