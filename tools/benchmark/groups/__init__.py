"""One module for each group. Its `measure(bench)` yields the rows."""
