"""The solver: a problem, its five steps, its equations and the result."""
