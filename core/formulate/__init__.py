"""From a word problem to a checked system, as a stream of events."""
