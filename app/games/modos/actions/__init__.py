"""One file for each action, with its request, its outcome and its example."""
