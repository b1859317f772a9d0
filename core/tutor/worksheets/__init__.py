"""Worksheets: chosen problems, in several versions, with a separate key."""
