"""Environments to learn in, their models, and ways to print what was learned."""
