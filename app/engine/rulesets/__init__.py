"""From a document to a ruleset: reading, composing and checking it, and describing it to its readers."""
