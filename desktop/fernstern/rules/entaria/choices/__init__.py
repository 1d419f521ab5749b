"""What a person may do, and what the automatic player picks."""
