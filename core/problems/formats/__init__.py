"""One module for each kind of problem file: it yields records, which `fields` makes problems."""
