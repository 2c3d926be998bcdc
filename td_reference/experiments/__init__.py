"""The chapter's experiments: many runs of the reference functions, boiled down to data."""
