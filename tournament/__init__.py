"""The Django project, and the app that stores tournaments."""
