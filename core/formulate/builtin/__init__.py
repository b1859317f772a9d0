"""Formulating with the built-in model, one sentence at a time."""
