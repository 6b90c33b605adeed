"""What the engine says to people: the codes of messages, with their figures. Hosts only print."""
