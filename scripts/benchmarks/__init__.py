"""One module a topic, each with a `measure()` that yields its results."""
