"""The writer that needs no model: stories grown from scenario files, one unknown at a time."""
