"""The screen that chooses the model."""
