"""The sheet, and everything that follows from it."""
