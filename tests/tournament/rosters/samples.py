"""Miniature rosters and character files, and short ways to read them."""

import io
import json
import zipfile

import xlsxwriter

from jousting.rulesets import RULESETS
from tournament.rosters import check, read_file, read_text

GURPS = RULESETS["gurps"]
PITS = RULESETS["pits-and-perils"]

TABLE = [
    ["Name", "Player", "Lance", "Shield", "Riding", "HT"],
    ["Sir Ariosto", "Ann Lee", 15, 14, 13, 12],
    ["Dame Éowyn", "", 12, 11, 14, 10],
]
CSV = "".join(",".join(map(str, row)) + "\n" for row in TABLE)

STAT_BLOCKS = """\
Sir Ariosto (150 points)
A tall man with a scar.

ST 12 [20]; DX 12 [40]; IQ 10 [0]; HT 12 [20].
Damage 1d-1/1d+2; BL 29 lbs.; HP 14 [4].

Advantages: Lifting ST 2 [6].
Skills: Mind Shield-18; Lance (A) DX+2 [8]-14; Riding (Camel)-16; Riding
(Horse)-13; Shield (Buckler)-15; Shield (Shield)-12.
Spells: Shield-19.
Equipment: Lance (ST 12).

## Dame Éowyn
ST: 13  HP: 13  Speed: 6
DX: 12  Will: 10
HT: 11
Lance (14): 2d+3 impaling
Skills: Spear-14, Riding (Horse) (DX+1)-13 [4]
"""


def gcs_skill(name, level, specialization="", **more):
    row = {"id": "s1", "name": name, "specialization": specialization, "calc": {"level": level}}
    return row | more


def gcs(*skills, **more):
    sheet = {
        "version": 5,
        "profile": {"name": "Odo"},
        "attributes": [
            {"attr_id": "dx", "adj": 0, "calc": {"value": 12}},
            {"attr_id": "ht", "adj": 0, "calc": {"value": 11}},
            {"attr_id": "hp", "adj": 0, "calc": {"value": 13, "current": 10}},
        ],
        "skills": list(skills),
    }
    return json.dumps(sheet | more)


GCS_5 = gcs(
    {"id": "S1", "name": "Lance", "children": [gcs_skill("Lance", 14)]},
    gcs_skill("Lance", 19, id="q1"),
    gcs_skill("Shield", 12, "Shield"),
    gcs_skill("Riding", 16, "Camel"),
    gcs_skill("Riding", 13, "@Mount@", replacements={"Mount": "Equines"}),
)
GCS_1 = """{"type": "character", "version": 1, "profile": {"name": "Odo"},
"ST": 12, "DX": 11, "HT": 11, "HP_adj": 1, "hp_damage": 3,
"advantages": [{"type": "advantage_container", "children": [
  {"features": [{"type": "attribute_bonus", "attribute": "dx", "amount": 1}]},
  {"disabled": true, "features": [{"type": "attribute_bonus", "attribute": "dx", "amount": 5}]},
  {"levels": "2", "features": [{"type": "skill_bonus", "amount": 1, "per_level": true,
    "name": {"compare": "starts_with", "qualifier": "rid"}}]}]}],
"skills": [{"type": "skill", "name": "Lance", "difficulty": "DX/A", "points": 8},
  {"type": "technique", "name": "Lance", "difficulty": "DX/A", "points": 40},
  {"type": "skill", "name": "Shield", "difficulty": "DX/E", "points": 1},
  {"type": "skill", "name": "Riding", "difficulty": "DX/A", "points": 1}]}"""
GCS_XML = """<?xml version="1.0" encoding="US-ASCII" ?>
<character version="3"><profile><name>Odo</name></profile>
<HP>1</HP><current_hp>10</current_hp><ST>12</ST><DX>11</DX><HT>11</HT>
<advantage_list><advantage_container>
  <advantage><attribute_bonus><attribute>dx</attribute><amount>1</amount></attribute_bonus>
    <attribute_bonus><attribute limitation="lifting only">st</attribute><amount>4</amount>
    </attribute_bonus>
    <modifier enabled="no">
      <attribute_bonus><attribute>dx</attribute><amount>5</amount></attribute_bonus></modifier>
  </advantage>
  <advantage><levels>2</levels><skill_bonus><name compare="is">riding</name>
    <specialization compare="is anything"/><amount per_level="yes">1</amount></skill_bonus>
  </advantage></advantage_container></advantage_list>
<skill_list><skill_container>
  <skill><name>Lance</name><difficulty>DX/A</difficulty><points>8</points></skill>
  </skill_container>
  <skill><name>Shield</name><difficulty>DX/E</difficulty><points>1</points></skill>
  <skill><name>Riding</name><difficulty>DX/A</difficulty><points>1</points></skill>
</skill_list></character>"""
GCA = """<gca5 xmlns="gca5"><character><author><name>GCA</name></author><name>Odo</name>
<traits><attributes><trait><name>DX</name><score>12</score></trait>
  <trait><name>HT</name><score>11</score><level>1</level></trait>
  <trait><name>Hit Points</name><score>13</score></trait></attributes>
<skills><trait><name>Combat Sport</name><nameext>Lance</nameext><level>14</level></trait>
  <trait><name>Shield</name><nameext>Buckler</nameext><level>16</level></trait>
  <trait><name>Shield</name><nameext>Shield</nameext><level>12</level></trait>
  <trait><name>Riding</name><nameext>Horse</nameext><level>13</level></trait></skills>
<spells><trait><name>Shield</name><level>19</level></trait></spells></traits>
</character></gca5>"""
FOUNDRY = """{"name": "Odo", "system": {"HP": {"max": 13, "value": 10},
"attributes": {"DX": {"import": 12, "value": 10}, "HT": {"import": "11", "value": 10}},
"skills": {"00000": {"name": "Arms", "import": "",
    "contains": {"00000": {"name": "Lance Sport", "import": "14"}},
    "collapsed": {"00000": {"name": "Shield (Shield)", "import": 12}}},
  "00001": {"name": "Mind Shield", "import": 19},
  "00002": {"name": "Riding (Horse)", "level": 13}}}}"""
FOUNDRY_1 = """{"name": "Odo", "system": {"HP": {"max": 13, "damage": 3, "value": 0},
"attributes": {"DX": {"importedValue": 12, "value": 10}, "HT": {"importedValue": 11, "value": 10}},
"profile": {"player": ""}}, "items": [
{"name": "Arms", "type": "skill", "system": {"importedLevel": 0}},
{"name": "Lance", "type": "skill", "system": {"importedLevel": 14, "specialization": null}},
{"name": "Shield (Shield)", "type": "skill", "system": {"importedLevel": 12}},
{"name": "Shield", "type": "spell", "system": {"importedLevel": 19}},
{"name": "Riding", "type": "skill", "system": {"importedLevel": 16, "specialization": "Camel"}},
{"name": "Riding", "type": "skill", "system": {"importedLevel": 13, "specialization": "Horse"}}]}"""
FANTASY_GROUNDS = """<?xml version="1.0" encoding="iso-8859-1"?>
<root><character><name>Odo</name><attributes><dexterity>12</dexterity><health>11</health>
<hitpoints>13</hitpoints><hps>10</hps></attributes><abilities><skilllist>
<id-1><name>Lance</name><level>14</level></id-1>
<id-2><name>Shield (Shield)</name><level>12</level></id-2>
<id-3><name>Riding (Horse)</name><level>13</level></id-3>
</skilllist></abilities></character></root>"""
FANTASY_GROUNDS_NPC = (
    FANTASY_GROUNDS.replace("character>", "npc>")
    .replace("skilllist", "abilitieslist")
    .replace("<hps>10</hps>", "<injury>3</injury>")
)


def xlsx(rows, *, hidden=(), corner=(0, 0), **other_sheets):
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        for name, table in {"First": rows, **other_sheets}.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(table):
                sheet.write_row(corner[0] + number, corner[1], row)
            if name in hidden:
                sheet.hide()
    return output.getvalue()


def ods(rows, after=""):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        kind = ' office:value-type="string"' if value else ""
        return f"<table:table-cell{kind}><text:p>{value}</text:p></table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="First">{body}{after}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def packed(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as package:
        for name, part in parts.items():
            package.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def unpacked(content):
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        return {name: package.read(name) for name in package.namelist()}


def read(given, ruleset=GURPS):
    """Text as if pasted, bytes as a file."""
    if isinstance(given, str):
        return read_text(given, ruleset)
    return read_file("knights.csv", given, ruleset)


def knights(given, ruleset=GURPS):
    rows = check(read(given, ruleset).drafts, ruleset)
    assert not [row.problems for row in rows if row.problems]
    return [row.recruit for row in rows]


def names(given):
    return [knight.name for knight in knights(given)]


def problems(given, ruleset=GURPS):
    """Each problem by its origin and cell."""
    return {
        (row.draft.origin, key): problem
        for row in check(read(given, ruleset).drafts, ruleset)
        for key, problem in row.problems.items()
    }
