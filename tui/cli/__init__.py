"""The `manyx` command, one module for each subcommand."""
