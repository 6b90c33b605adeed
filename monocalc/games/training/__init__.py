"""Learning the valuation from games."""
