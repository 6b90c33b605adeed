"""One token: its chain, the long run, the next turns and waiting times."""
