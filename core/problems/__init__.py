"""The problem record, its file readers and the bundled library."""
