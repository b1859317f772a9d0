"""Practice: the learner writes, and each line is marked."""
