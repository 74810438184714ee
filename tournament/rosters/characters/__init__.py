"""GURPS characters, from the programs that keep them and from typed stat blocks."""
