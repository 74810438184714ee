from contextlib import suppress
from random import Random
from xml.etree import ElementTree

import pytest

from jousting.refusal import FieldRefusal, Refusal
from tournament.heraldry import PARTS, PLAIN, Arms, svg
from tournament.models import Knight

BLAZONS = {
    "argent": "Argent plain",
    "azure-chevron-or": "Azure, a chevron Or",
    "quarterly-or-gules": "Quarterly Or and Gules",
    "barry-argent-azure-bend-gules": "Barry Argent and Azure, a bend Gules",
    "or-one-eagle-sable": "Or, an eagle displayed Sable",
    "azure-many-fleur-or": "Azure, three fleurs-de-lis Or",
    "or-many-roundel-gules": "Or, three torteaux",
    "gules-one-roundel-or": "Gules, a bezant",
    "sable-chevron-or-many-roundel-or": "Sable, a chevron Or between three bezants",
    "gules-fess-or-many-crosslet-or": "Gules, a fess between three crosses crosslet Or",
    "vert-bend-or-many-lion-argent": "Vert, a bend Or between two lions rampant Argent",
    "azure-cross-or-many-martlet-or": "Azure, a cross between four martlets Or",
    "argent-cross-gules-on-escallop-or": "Argent, on a cross Gules five escallops Or",
    "argent-chief-azure-on-mullet-argent": "Argent, on a chief Azure three mullets Argent",
    "or-pile-vert-on-oak-or": "Or, on a pile Vert an oak leaf Or",
    "gules-chief-or-many-rose-argent": "Gules, three roses Argent and a chief Or",
    "argent-bordure-sable-one-tower-sable": "Argent, a tower within a bordure Sable",
    "per-pale-azure-gules-many-lion-argent": "Per pale Azure and Gules, three lions rampant Argent",
    "per-fess-or-vert-many-roundel-counter": "Per fess Or and Vert, three roundels counterchanged",
    "per-pale-or-sable-chevron-counter-many-bell-counter": (
        "Per pale Or and Sable, a chevron between three bells all counterchanged"
    ),
}

STORED_KEYS = {
    "field": "or argent gules azure vert sable purpure",
    "division": "per-pale per-fess per-bend per-bend-sinister per-chevron quarterly per-saltire "
    "gyronny barry barry-wavy paly bendy chevronny chequy lozengy",
    "ordinary": "chief chief-indented fess fess-wavy fess-dancetty fess-embattled pale bend "
    "chevron cross saltire pall pile bordure",
    "charge": "anchor annulet bell crescent crosslet crown cup eagle escallop fleur heart horse "
    "horseshoe key lion lozenge martlet mullet oak paty rose roundel stag sun sword tower "
    "trefoil wheel",
}


@pytest.fixture(scope="module")
def picked():
    """Whatever the picker accepts, out of many blind choices."""
    rng, accepted = Random(1), [PLAIN]
    for _ in range(2500):
        with suppress(FieldRefusal):
            accepted.append(Arms.from_parts({p.key: rng.choice([*p.options]) for p in PARTS}))
    assert len(accepted) > 100
    return accepted


@pytest.mark.parametrize(("code", "blazon"), BLAZONS.items())
def test_reference_blazons(code, blazon):
    arms = Arms.from_code(code)
    assert (arms.code, arms.blazon) == (code, blazon)


def test_keys_that_databases_hold_are_never_dropped():
    options = {part.key: set(part.options) for part in PARTS}
    for key, stored in STORED_KEYS.items():
        assert set(stored.split()) <= options[key]


def test_arms_come_back_from_their_code_and_their_parts(picked):
    for arms in picked:
        assert Arms.from_code(arms.code) == Arms.from_parts(arms.parts) == arms


def test_different_arms_have_different_blazons(picked):
    assert len({arms.blazon for arms in picked}) == len(set(picked))


def test_the_longest_code_fits_its_column():
    code = "per-bend-sinister-purpure-argent-fess-embattled-counter-many-horseshoe-counter"
    assert len(Arms.from_code(code).code) <= Knight._meta.get_field("arms").max_length


@pytest.mark.parametrize(
    "code",
    [
        "",
        "Azure",
        "azure\n",
        "azure-or",
        "azure-chevron",
        "azure-none-or",
        "azure-chevron-gules",
        "azure-on-mullet-or",
        "per-pale-azure",
        "per-pale-or-or",
        "azure-one-teapot-or",
        "counter",
        "or-" * 5000,
    ],
    ids=lambda code: code[:30],
)
def test_a_bad_code_is_refused(code):
    with pytest.raises(Refusal, match="not a coat of arms"):
        Arms.from_code(code)


@pytest.mark.parametrize(
    ("typed", "part", "explanation"),
    [
        ("ordinary=fess ordinary_tincture=gules", "ordinary_tincture", "Red on blue breaks"),
        ("field=argent charge=lion", "charge_tincture", "Gold on white breaks"),
        ("ordinary=fess charge=lion placing=on", "charge_tincture", "Gold on gold"),
        ("division=per-pale second_tincture=azure", "second_tincture", "two different"),
        ("division=barry second_tincture=vert", "second_tincture", "gold or white"),
        ("division=paly charge=key charge_tincture=azure", "charge_tincture", "vanish"),
        ("charge=key charge_tincture=counter", "charge_tincture", "divided"),
        ("charge=key placing=on", "placing", "no band"),
        ("ordinary=chevron charge=key placing=one", "placing", "Choose several on the field"),
        ("ordinary=pall charge=key", "charge", "no room"),
        (
            "division=paly ordinary=fess ordinary_tincture=counter charge=key placing=on",
            "placing",
            "cannot carry",
        ),
        (
            "ordinary=fess charge=key placing=on charge_tincture=counter",
            "charge_tincture",
            "cannot be counterchanged",
        ),
        ("field=pink", "field", "pink"),
    ],
)
def test_a_bad_choice_is_explained_under_the_part_to_change(typed, part, explanation):
    with pytest.raises(FieldRefusal) as refused:
        Arms.from_parts(dict(pair.split("=") for pair in typed.split()))
    assert list(refused.value.problems) == [part]
    assert explanation in refused.value.problems[part]


def test_parts_that_do_not_apply_are_ignored():
    typed = {"field": "or", "ordinary": "fess", "ordinary_tincture": "vert", "charge": "none"}
    idle = {"charge_tincture": "or", "placing": "nonsense", "second_tincture": "or", "next": "/"}
    assert Arms.from_parts(typed | idle).blazon == "Or, a fess Vert"


def test_pictures_are_titled_plain_paths_with_one_shared_clip(picked):
    clips = set()
    for arms in picked:
        picture = ElementTree.fromstring(svg(arms))
        assert picture.get("viewBox") == "0 0 100 120"
        assert picture.findtext("{*}title") == arms.blazon
        for element in picture.iter():
            assert element.tag.partition("}")[2] in {"svg", "title", "clipPath", "g", "path"}
            assert "style" not in element.attrib
        clips.update(ElementTree.tostring(clip) for clip in picture.findall(".//{*}clipPath"))
    assert len(clips) == 1


def test_different_arms_have_different_pictures(picked):
    assert len({svg(arms).partition("</title>")[2] for arms in picked}) == len(set(picked))
