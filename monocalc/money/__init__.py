"""What odds are worth: income, payback, mortgages and the order to build in."""
