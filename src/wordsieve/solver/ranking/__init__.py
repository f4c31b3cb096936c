"""Settling many openers: on this machine or a cluster, and with a checkpoint."""
