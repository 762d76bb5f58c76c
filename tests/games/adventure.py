"""A strict campaign on a starter ruleset, in which a player states no number: they pick among what is offered."""

from app.common.names import fold
from tests.clients import Member, body_of
from tests.play.fights import status


class Adventure:
    def __init__(self, client, game):
        created = body_of(client.post("/v1/campaigns", json={"name": "The Sunken Keep", "strict": True}), 201)
        self.game, self.ruleset = game, f"{game}-starter@1.0.0"
        self.gm = Member(client, created["token"], created["member"])
        self.gm.patch("/campaign", {"rulesets": {game: self.ruleset}})
        self.player = self.gm.invite("Player one")

    def build(self, *picks):
        """Take each option that `choices` offers under that `pick`, and store the result."""
        asked = self.player.post(f"/{self.game}/choices", {"ruleset": self.ruleset})["outcome"]
        for pick in picks:
            offered = [one for group in asked["groups"] for one in group["options"] if one["pick"] == pick]
            assert offered[0]["available"], offered
            draft = asked["draft"] | offered[0]["patch"]
            asked = self.player.post(f"/{self.game}/choices", {"ruleset": self.ruleset, "sheet": draft})["outcome"]
        assert (asked["legal"], [need for need in asked["needs"] if need["required"]]) == (True, [])
        self.hero = self.player.character("Hero", asked["draft"], self.game)

    @property
    def status(self):
        return status(self.gm, self.hero)

    def moves(self, target=None):
        listed = self.player.get(f"/characters/me/moves{f'?target={target}' if target else ''}")["items"]
        return {move["id"]: move for move in listed}

    def make(self, move_id, answer=None, target=None, by=None):
        """`answer` is for the move's first need, and must be among its choices."""
        move = self.moves(target)[move_id]
        body = dict(move["body"])
        if answer is not None:
            need = next(one for one in move["needs"] if one["choices"])
            body[need["pointer"][1:]] = next(
                one["value"] for one in need["choices"] if fold(str(one["value"])) == fold(answer)
            )
        return (by or self.player).commit(move["path"].removeprefix("/v1/"), **body)

    def fight(self, stat_line, *move_ids):
        """The hero makes the first of these moves that is open, until the foe is down. Returns it, and those made."""
        combatants = [{"actor": self.hero}, {"actor": f"npc:{stat_line}"}]
        encounter = self.gm.post("/encounters", {"game": self.game, "combatants": combatants})
        path, foe, made = f"/encounters/{encounter['id']}", encounter["combatants"][1]["character"], []
        self.gm.post(f"{path}/initiative", {"first_side": "party"})
        while not status(self.gm, foe)["down"]:
            moves = self.moves(foe)
            made.append(next(one for one in move_ids if moves[one]["available"]))
            self.make(made[-1], target=foe)
            self.player.post(f"{path}/next")
            self.gm.post(f"{path}/next")
        self.gm.post(f"{path}/end")
        return foe, made

    def loot(self, body):
        return self.player.commit(f"{self.game}/give", giver=body, receiver="me", everything=True)["outcome"]

    def roll_on(self, table):
        return self.player.commit(f"{self.game}/table", actor="me", table=table)["outcome"]["text"]
