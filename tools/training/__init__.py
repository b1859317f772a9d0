"""Train the built-in model's adapter."""
