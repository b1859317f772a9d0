"""Records as styled text, shared by the screens and the command line."""
