"""Lists, tables and character files in, knights out; and the generator. Pure."""
