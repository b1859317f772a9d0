"""The generator screen: one story, grown an unknown at a time."""
