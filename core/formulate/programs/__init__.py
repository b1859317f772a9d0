"""Running the SymPy programs that models write, without `exec`."""
