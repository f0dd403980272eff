"""The compared systems. Each ranks a Sample's sentences, best first.

A system that learns has `rank(training, examples)`, and is given labels for the training documents alone.
"""
