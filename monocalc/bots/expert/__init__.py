"""The bot `expert` and its lower levels: compiled kernels on top of the valuation."""
