"""What every layer needs: errors, user folders, files and settings."""
