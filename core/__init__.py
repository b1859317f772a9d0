"""The headless engine: no screens and no printing."""
