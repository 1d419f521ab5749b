"""How a map changes under the editor. Each function returns something new, or raises `Refusal`."""
