"""The stages of reading: characters, lines, tokens, names and grammar."""
