"""Rosters in rows and columns: delimited text, Markdown tables and workbooks."""
