"""Reading fifth-edition characters and monsters, for the d20 joust."""
