"""The steps that several actions share."""
