"""The trading guide's card of rules of thumb, and a bot that follows only the card."""
