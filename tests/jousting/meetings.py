"""Two knights, as the rulesets and the commands take them, and their chances."""


def meeting(ruleset, first=None, second=None, **rules):
    typed = (_stats(knight or {}) for knight in (first, second))
    entries = tuple(ruleset.arriving(ruleset.read_stats(each)) for each in typed)
    return ruleset, ruleset.read_rules(rules), entries


def line(knight):
    stats = " ".join(f"{key}={value}" for key, value in _stats(knight).items())
    return f"{knight['name']}: {stats}"


def figures(chances):
    return chances.first, chances.second, chances.neither, *chances.out


def _stats(knight):
    return {key: str(value) for key, value in knight.items() if key != "name"}
