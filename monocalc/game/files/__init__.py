"""Readers for the files that people write. They forgive the form and check the meaning."""
