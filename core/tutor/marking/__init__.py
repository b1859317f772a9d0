"""Marking a learner's lines against an answer key. `work.Marker` is the way in."""
