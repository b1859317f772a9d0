"""Language models, all behind one OpenAI-compatible client."""
