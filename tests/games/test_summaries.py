"""A summary is true of every target."""

from tests.playing import play

STATS = {"weapon_skill": 4, "strength": 4, "attacks": 2}


def test_quest_gives_each_target_its_own_hits_and_damage():
    body = {"attacker": {"name": "A", "stats": STATS}, "target": "npc:goblin", "later_targets": ["npc:minotaur"]}
    assert play("quest/attack", body | {"weapon": "sword", "dice": {"faces": [3, 1, 5, 6, 5, 6]}})["summary"] == (
        "A hits Goblin with 1 of 1, for 2 damage. A hits Minotaur with 2 of 2, for 12 damage. Goblin dies."
    )


def test_a_quest_table_names_whoever_it_harms():
    berserker = {"name": "A", "stats": STATS, "skills": ["berserk"]}
    body = {"actor": berserker, "trait": "berserk", "targets": ["npc:orc", "npc:elf"], "dice": {"faces": [1]}}
    assert play("quest/use", body)["summary"].endswith("1 Wounds lost by Orc, 1 Wounds lost by Elf.")


def test_a_wrm_spell_gives_each_target_its_own_damage():
    mage = {"attributes": {"warrior": 1, "rogue": 1, "mage": 8}, "spells": ["chain_lightning"]}
    tough = {"name": "Tough", "attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "talents": ["tough_as_nails"]}
    body = {
        "caster": mage,
        "spell": "chain_lightning",
        "targets": ["npc:bandit", tough],
        "dice": {"faces": [5, 4]},
    }
    assert play("wrm/cast", body)["summary"].endswith("dealing 6 damage to Bandit, dealing 4 damage to Tough.")


def test_quests_least_damage_die_is_in_the_trace():
    feeble = {"id": "quest.flaw.feeble", "kind": "flaw", "name": "Feeble", "gain": 1}
    house = {"rules": [feeble | {"effects": [{"do": "add", "target": "damage_dice", "amount": -3}]}]}
    body = {"attacker": {"flaws": ["feeble"], "stats": STATS}, "target": "npc:orc", "dice": {"faces": [5, 6]}}
    assert any("minimum is one damage die" in line["text"] for line in play("quest/attack", body, house)["trace"])
