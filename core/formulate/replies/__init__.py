"""Reading what a model wrote: its steps, its unknowns and its equations."""
