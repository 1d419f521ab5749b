"""What the GM can change of the rules: a module for each subject, gathered in `registry`."""
