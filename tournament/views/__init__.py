"""Thin views: check access, call one action or report, render."""
