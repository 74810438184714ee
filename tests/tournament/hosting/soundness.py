from collections import Counter


def assert_sound(results):
    """Half an action would leave a wound with no bout, or a bout with no wounds."""
    ridden = {bout["id"]: bout for bout in results["bouts"] if bout["ending"] and bout["dice"]}
    harm = Counter()
    for wound in results["wounds"]:
        harm[wound["bout"], wound["knight"]] += wound["change"]
    assert {bout for bout, _ in harm} - {None} <= ridden.keys()
    for number, bout in ridden.items():
        for knight, before, after in zip(
            bout["knights"], bout["hp_before"], bout["hp_after"], strict=True
        ):
            assert harm[number, knight] == after - before
