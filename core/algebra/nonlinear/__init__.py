"""Nonlinear systems, in SymPy. Only the worker imports these modules."""
