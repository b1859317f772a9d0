"""A linear system solved by hand, step by step, as a teacher would write it."""
