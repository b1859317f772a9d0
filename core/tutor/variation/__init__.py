"""The same problem with other numbers, in its story and its equations alike."""
