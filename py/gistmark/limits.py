"""The stated limits on input. Past one, the user gets a quick refusal that names it."""

MAX_WORDS = 1_000_000
MAX_CHARACTERS = 20_000_000  # for text with few spaces, or little else
MAX_SENTENCES = 250_000
MAX_FILE_BYTES = 100_000_000
MAX_NESTING = 500
MAX_PAPER_SENTENCES = 1_000
MAX_PAPER_TERM_PAIRS = 2_000_000  # within sentences: 1,000 sentences of about 45 terms
MAX_TOPICS = 100
