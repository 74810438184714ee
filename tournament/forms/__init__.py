"""Reading what was typed. The rules of play are checked by the actions."""
