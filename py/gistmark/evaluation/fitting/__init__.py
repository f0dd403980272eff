"""Fit the weights of the gist ranking, and measure what each part of it adds."""
