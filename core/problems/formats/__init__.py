"""One module for each kind of problem file. Each yields records, which `fields` makes problems."""
