"""What a ruleset can say: kinds of rule, procedures and options."""
