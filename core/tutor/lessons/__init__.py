"""Lessons: problems with their saved steps, revealed to a class a step at a time."""
