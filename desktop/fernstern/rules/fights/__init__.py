"""What fights have in common under any rules: the protocol, the board, the log and the forecast."""
