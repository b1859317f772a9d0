"""Times manyx as people use it. See docs/speed.md."""
