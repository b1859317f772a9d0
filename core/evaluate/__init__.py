"""Runs over problem sets: scoring, failure classes and comparison."""
