"""Presenting: a lesson on a projector, a step at a time."""
