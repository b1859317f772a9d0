"""Read, solve, verify, explain and compare systems of equations."""
