"""The stated limits on input. Past one, the user gets a quick refusal that names it."""

MAX_WORDS = 1_000_000
MAX_FILE_BYTES = 100_000_000
MAX_NESTING = 500
MAX_PAPER_SENTENCES = 1_000
MAX_TOPICS = 100
