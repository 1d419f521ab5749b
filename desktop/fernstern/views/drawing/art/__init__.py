"""Pictures of space, ships and effects. Each is a pure function of public facts, and all are our own."""
