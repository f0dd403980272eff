"""Order the sentences, best first."""
