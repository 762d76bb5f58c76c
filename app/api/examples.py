"""An example body for each route that is written out. A test sends every one."""

_SHEET = {"game": "wrm", "attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "skills": ["axes"]}
_GROM = {"name": "Grom", "game": "wrm", "sheet": _SHEET}
_BANDITS = [{"actor": "npc:bandit", "count": 3}]
_GRIM = {
    "id": "grim",
    "version": "1.0.0",
    "extends": "wrm@1.0.0",
    "options": {"ritual_time": "linear"},
    "rules": [{"op": "add", "id": "wrm.race.gnome", "kind": "race", "name": "Gnome", "grants": ["tinkerer", "weak"]}],
}

EXAMPLES: dict[str, object] = {
    "roll": {"notation": "4d6kh3+2"},
    "roll_odds": {"notation": "4d6kh3+2"},
    "batch": {
        "calls": [
            {"path": "/v1/wrm/attack", "body": {"attacker": _SHEET, "target": "npc:bandit", "weapon": "axe"}},
            {"path": "/v1/wrm/adjust", "body": {"targets": ["call:0.target"], "amount": "-1d6", "reason": "A fall"}},
        ]
    },
    "publish_ruleset": _GRIM,
    "diff_ruleset_draft": _GRIM,
    "create_campaign": {"name": "The Sunken Keep"},
    "import_campaign": {
        "format": "referee.campaign",
        "version": 1,
        "name": "The Sunken Keep",
        "players_may_undo": False,
        "players_may_supply_dice": False,
        "members": [{"id": "mem_1", "name": "GM", "role": "gm"}],
        "characters": [{"id": "chr_1", "revision": 1, **_GROM}],
        "encounters": [],
    },
    "patch_campaign": {"players_may_undo": True},
    "move_campaign": {"ruleset": "wrm-core@1.0.0", "dry_run": True},
    "create_member": {"name": "Player one", "role": "player"},
    "patch_member": {"external_id": "80351110224678912"},
    "create_character": _GROM,
    "import_character": {"format": "referee.character", "version": 1, "ruleset": "wrm@1.0.0", **_GROM},
    "replace_character": {"name": "Grom the Bold", "sheet": _SHEET},
    "patch_character": {"sheet": {"hp": 7}},
    "move_character": {"ruleset": "wrm-core@1.0.0", "dry_run": True},
    "amend_event": {"actor": "actor", "spend": "fate_bonus"},
    "create_encounter": {"name": "Ambush at the ford", "game": "wrm", "combatants": _BANDITS},
    "roll_initiative": {},
    "patch_encounter": {"name": "The ford"},
    "next_turn": {},
    "delay_turn": {},
    "join_encounter": {"combatants": _BANDITS},
    "leave_encounter": {"character": "chr_1"},
    "end_encounter": {},
    "encounter_odds": {"trials": 20},
}
