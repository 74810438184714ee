"""The ASGI layers between uvicorn and Django: event streams, a page cache and limits on load."""
