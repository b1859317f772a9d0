"""Benchmarks and model training; not in the wheel."""
