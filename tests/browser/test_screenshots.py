import pytest

from tests.screenshots import IMAGES, SCENES


@pytest.mark.slow
def test_the_manuals_pictures_can_all_be_retaken(table, tmp_path):
    for take in SCENES:
        take(table, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in IMAGES.iterdir()}
