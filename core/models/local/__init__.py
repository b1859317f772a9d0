"""A model that runs on this computer: its download, its conversion and its server."""
