"""What stands between uvicorn and Django: event streams, shared answers and bounds."""
