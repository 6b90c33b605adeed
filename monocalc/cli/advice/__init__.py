"""What `advise` and `trade` say, in words."""
