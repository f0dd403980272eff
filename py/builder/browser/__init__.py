"""Python files that the build puts into the browser's runtime. Nothing imports them here."""
