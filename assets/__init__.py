"""Bundled data: prompts, demonstrations, the library, scenarios and the model adapter."""

from pathlib import Path

ASSETS = Path(__file__).parent
