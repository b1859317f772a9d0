"""The story checks: evidence of whether a system says what its story says."""
