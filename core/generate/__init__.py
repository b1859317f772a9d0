"""New problems, and stepping a problem up from N to N+1 unknowns."""
