"""The failure inspector."""
