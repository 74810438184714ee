from django.conf import settings

from tournament import folders


def test_their_address_changes_when_one_of_them_does(tmp_path, monkeypatch):
    assert folders.static_fingerprint() in settings.STATIC_URL
    monkeypatch.setattr(folders, "ASSETS", tmp_path)
    font = tmp_path / "static" / "fonts" / "serif.woff2"
    font.parent.mkdir(parents=True)
    fingerprints = []
    for content in (b"old", b"new", b"old"):
        font.write_bytes(content)
        fingerprints.append(folders.static_fingerprint())
    assert fingerprints[0] == fingerprints[2] != fingerprints[1]
