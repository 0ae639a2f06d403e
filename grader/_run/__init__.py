"""Runs student code in another process, within limits, and records what it did."""
