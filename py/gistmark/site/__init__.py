"""`gistmark site`: key points for a built site, computed ahead of its readers."""
