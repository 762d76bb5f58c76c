"""What every layer shares: base models, names, errors and limits."""
