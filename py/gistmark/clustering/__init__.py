"""Sentence clustering by discrete differential evolution. It sees sets of term numbers, never text."""
