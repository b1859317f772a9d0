"""Marking, hints, mastery, lessons and worksheets."""
