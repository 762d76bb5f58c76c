"""What a ruleset can say: kinds of rule, procedures, options, and the handles that the code holds them by."""
