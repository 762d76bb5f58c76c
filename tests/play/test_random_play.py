"""Random steps, commits and undos in two encounters that share their characters, against a model of time."""

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.clients import Member
from tests.games.common.heroes import HEROES, each_game

ROUNDS = 50
fights, places = st.integers(0, 1), st.integers(0, 2)


class Table(RuleBasedStateMachine):
    """The model counts the rounds that have ended in each encounter. No duration may have run further than that."""

    def __init__(self, client, game):
        super().__init__()
        self.gm, self.game, self.done = Member.founding(client), game, []
        self.ids = [self.gm.character(name, HEROES[game], game) for name in "ABC"]
        self.gm.commit(f"{game}/condition", targets=self.ids, add="From the start", rounds=ROUNDS)
        combatants = [{"actor": one, "side": f"side{index}"} for index, one in enumerate(self.ids)]
        created = [self.gm.post("/encounters", {"game": game, "combatants": combatants}) for _ in range(2)]
        self.paths = [f"/encounters/{one['id']}" for one in created]
        self.now, self.marked_in = self.read(), {}

    def read(self):
        lists = {name: self.gm.get(f"/{name}")["items"] for name in ("characters", "encounters")}
        return {name: [one | {"revision": 0} for one in items] for name, items in lists.items()}

    def attempt(self, method, path, body=None):
        """Many are refused, as a step of an encounter that has ended is. One that is not is one event."""
        count = self.gm.get("/campaign")["events"]
        response = self.gm.send(method, path, body)
        assert response.status_code < 500
        before, self.now, event = self.now, self.read(), self.gm.last_event()
        assert event["number"] == count + response.is_success
        if response.is_success:
            self.done.append((event["id"], before, dict(self.marked_in)))
        else:
            assert self.now == before
        return response.is_success

    def step(self, fight, name, **body):
        self.attempt("POST", f"{self.paths[fight]}/{name}", body | {"dice": {"seed": str(len(self.done))}})

    @initialize()
    def begin(self):
        for fight in (0, 1):
            self.step(fight, "initiative")

    @rule(fight=fights, times=st.integers(1, 4), skip_down=st.booleans())
    def next(self, fight, times, skip_down):
        for _ in range(times):
            self.step(fight, "next", skip_down=skip_down)

    @rule(fight=fights, name=st.sampled_from(["delay", "delay", "initiative", "initiative", "end"]))
    def change_course(self, fight, name):
        self.step(fight, name, **{"initiative": {"reroll": True}, "end": {"remove_npcs": True}}.get(name, {}))

    @rule(fight=fights, who=places)
    def leave(self, fight, who):
        self.step(fight, "leave", character=self.ids[who])

    @rule(fight=fights, who=places, unseen=st.booleans(), is_new=st.booleans())
    def join(self, fight, who, unseen, is_new):
        self.step(
            fight, "join", combatants=[{"actor": HEROES[self.game] if is_new else self.ids[who], "unseen": unseen}]
        )

    @rule(fight=fights, who=places)
    def reorder(self, fight, who):
        order = [one["character"] for one in self.now["encounters"][fight]["combatants"]]
        self.attempt("PATCH", self.paths[fight], {"order": order[::-1], "turn": self.ids[who]})

    @rule(who=places, amount=st.sampled_from([-3, -99, 99]))
    def harm(self, who, amount):
        self.attempt("POST", f"/{self.game}/adjust", {"targets": [self.ids[who]], "amount": amount, "commit": True})

    @rule(who=places)
    def mark(self, who):
        body = {"targets": [self.ids[who]], "add": "Marked", "rounds": ROUNDS, "commit": True}
        if self.attempt("POST", f"/{self.game}/condition", body):
            self.marked_in[self.ids[who]] = self.rounds()

    @rule(who=places)
    def delete(self, who):
        self.attempt("DELETE", f"/characters/{self.ids[who]}")

    @rule()
    def undo(self):
        if self.done:
            event, self.now, self.marked_in = self.done.pop()
            self.gm.post(f"/events/{event}/undo")
            assert self.read() == self.now

    def rounds(self):
        return [one["round"] for one in self.now["encounters"]]

    @invariant()
    def the_turn_is_a_combatants(self):
        for encounter in self.now["encounters"]:
            combatants = [one["character"] for one in encounter["combatants"]]
            assert encounter["turn"] in (combatants if combatants and encounter["status"] == "running" else [None])

    @invariant()
    def no_round_is_charged_twice(self):
        """One who leaves, or whose fight ends, lives the rest of that round. One who stays has lived every round."""
        for character in (one for one in self.now["characters"] if one["id"] in self.ids):
            spent = {
                one["name"]: ROUNDS - one["rounds_left"]
                for one in character["status"]["conditions"]
                if one["rounds_left"]
            }
            is_in_both = all(
                one["status"] != "ended" and character["id"] in (each["character"] for each in one["combatants"])
                for one in self.now["encounters"]
            )
            most = max(self.rounds())
            assert most - 1 <= spent["From the start"] or not is_in_both
            assert spent["From the start"] <= most
            if began := self.marked_in.get(character["id"]):
                assert spent["Marked"] <= max(now - then for now, then in zip(self.rounds(), began, strict=True)) + 1

    def teardown(self):
        while self.done:
            self.undo()


@pytest.mark.slow
@each_game
def test_random_play(stored, game):
    budget = settings(max_examples=5, stateful_step_count=20, deadline=None, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(lambda: Table(stored, game), settings=budget)
