"""Score summarizers against summaries that people wrote. None of this is sent to a browser."""
