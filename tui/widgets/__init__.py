"""Widgets announce what happened; screens decide what to do."""
