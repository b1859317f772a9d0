"""Stepping up a problem that no scenario wrote: by the program alone, or with a model."""
