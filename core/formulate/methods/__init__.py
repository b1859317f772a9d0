"""The published methods: each a prompt, a source of demonstrations and a way to read a reply."""
