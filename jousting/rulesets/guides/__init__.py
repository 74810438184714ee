"""Released under this name. It is now `jousting.rulesets.guide`."""

from jousting.rulesets.guide import BOTH_DOWN, Authority, Credit, Guide, Topic

__all__ = ["BOTH_DOWN", "Authority", "Credit", "Guide", "Topic"]
