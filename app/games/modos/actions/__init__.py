"""A file for each action, named as its route, with its request, its outcome and its example."""
