"""The campaigns that a release records: some of everything that can be stored."""

from tests.clients import Member, body_of
from tests.playing import library
from tests.servers import ROOT

_EXAMPLES = ROOT / "docs/examples"
_LISTS = ("/characters", "/encounters", "/events", "/members")


def open_campaign(client):
    """House rules in each Python game. It ends with a blow to undo."""
    gm = Member.founding(client)
    player = gm.invite("Player one")
    for file in sorted(_EXAMPLES.glob("*-house.yaml")):
        game = library().games[file.name.removesuffix("-house.yaml")]
        house = gm.post("/rulesets", {"source": file.read_text("utf-8")})
        sheet = game.action_by_name["validate"].example["sheet"]
        hero = player.character("Hero", sheet, game.id, ruleset=house["ref"])
        foe = gm.character("Foe", sheet, game.id, ruleset=house["ref"], visibility="gm")
        encounter = gm.post("/encounters", {"game": game.id, "combatants": [{"actor": hero}, {"actor": foe}]})
        gm.post(f"/encounters/{encounter['id']}/initiative")
        attack = game.action_by_name["attack"].example
        gm.commit(f"{game.id}/attack", **{**attack, "target": foe, "ruleset": house["ref"]})
    grom = player.character()
    check = player.commit("wrm/check", actor=grom, attribute="rogue", difficulty=13)
    player.post(f"/events/{check['event']}/amend", {"actor": grom, "spend": "fate_bonus"})
    gm.commit("wrm/attack", [5, 4], attacker="npc:bandit", target=grom, weapon="axe")
    return _as_it_stands(gm, hero)


class StrictCampaign:
    """Policies, secrets and a game of its own, stopped in the middle of a turn."""

    def __init__(self, client):
        created = body_of(client.post("/v1/campaigns", json={"name": "The Lantern Road", "strict": True}), 201)
        self.gm = gm = Member(client, created["token"], created["member"])
        invited = gm.post("/members", {"name": "Player one", "role": "player", "external_id": "80351110224678912"})
        self.player = Member(client, invited["token"], invited["id"])
        gm.post("/rulesets", {"source": (_EXAMPLES / "lantern.yaml").read_text("utf-8")})
        gm.patch("/campaign", {"rulesets": {"wrm": "wrm-starter@1.0.0"}})
        self._use_each_newest_ruleset()
        self._start_a_fight()
        roll = {"notation": "1d20+@wits", "actor": "name:Wick", "commit": True, "visibility": "gm"}
        body_of(gm.send("POST", "/roll", roll, {"Idempotency-Key": "leaves-a-receipt"}))

    def _use_each_newest_ruleset(self):
        gm, newest = self.gm, {ref.partition("@")[0]: ref for ref in sorted(library().rulesets)}
        for ref in newest.values():
            game = library().game_of(library().get(ref))
            sheet = game.action_by_name["validate"].example["sheet"]
            if not gm.send("POST", f"/{game.id}/validate", {"sheet": sheet, "ruleset": ref}).is_success:
                continue  # a core ruleset lacks some of what the example has
            one = gm.character(ref, sheet, game.id, ruleset=ref, notes="Met at the ford.")
            gm.commit(f"{game.id}/give", receiver=one, items=[{"name": "Silver locket"}], money=5)
            gm.commit(f"{game.id}/condition", targets=[one], add="Muddy", rounds=3, note="From the ford")
        gm.post("/encounters", {"game": "wrm", "visibility": "gm", "combatants": [{"actor": "npc:bandit"}]})

    def _start_a_fight(self):
        gm, player = self.gm, self.player
        self.wick = wick = player.character("Wick", {"brawn": 3, "wits": 3, "items": ["cudgel"]}, "lantern")
        player.patch("/members/me", {"active_character": wick})
        thugs = [{"actor": "npc:thug", "count": 2}, {"actor": {"name": "Shade"}, "unseen": True}]
        encounter = gm.post("/encounters", {"game": "lantern", "combatants": [{"actor": wick}, *thugs]})
        self.fight = f"/encounters/{encounter['id']}"
        gm.post(f"{self.fight}/initiative", {"dice": {"seed": "a"}, "first_side": "party"})
        self.strike = {"attacker": "me", "target": "name:Thug 1", "weapon": "cudgel", "commit": True}
        player.post("/lantern/strike", self.strike)
        calls = [
            {"path": "/v1/lantern/adjust", "body": {"targets": [wick], "amount": -2}},
            {"path": "/v1/lantern/condition", "body": {"targets": [wick], "add": "Dazzled", "rounds": 1}},
        ]
        gm.post("/batch", {"calls": calls, "commit": True})
        self.gift = gm.commit("lantern/give", receiver=wick, money=7)["event"]

    def as_it_stands(self):
        ruleset = self.gm.get("/rulesets/lantern/1.0.0")
        record = _as_it_stands(self.gm, self.wick)
        record["seen"]["/rulesets/lantern/1.0.0"] = {"digest": ruleset["digest"]}
        record["seen"]["/campaign"] = {
            name: value for name, value in self.gm.get("/campaign").items() if name not in ("id", "you")
        }
        player = {"token": self.player.token, "id": self.player.id, "seen": _seen(self.player, _LISTS[:3])}
        return record | {"player": player}

    def played_on(self):
        """Each step depends on something that was stored: a policy, the turn's tally, a timer, or who made whom."""
        steps = [
            ("player", "/lantern/strike", self.strike, 403),
            ("player", "/lantern/adjust", {"targets": ["me"], "amount": 1, "commit": True}, 403),
            ("gm", f"/events/{self.gift}/undo", None, 200),
            *[("gm", f"{self.fight}/next", None, 200)] * 4,
            ("gm", f"{self.fight}/end", {"remove_npcs": True}, 200),
        ]
        for who, path, body, status in steps:
            body_of(getattr(self, who).send("POST", path, body), status)
            seen = _seen(self.gm, (f"/characters/{self.wick}", self.fight))
            yield {"who": who, "path": path, "body": body, "status": status, "seen": seen}


def _seen(member, paths):
    return {path: member.get(path) for path in paths}


def _as_it_stands(gm, character):
    return {
        "token": gm.token,
        "seen": _seen(gm, _LISTS),
        "export": gm.get("/campaign/export"),
        "character": gm.get(f"/characters/{character}/export"),
    }
