"""One character's try at something: whether it is allowed, the actions it takes, and its roll."""

from collections.abc import Iterable

from app.common.errors import Refused
from app.engine.action import Call
from app.engine.rules import Circumstance, Rule
from app.engine.table import refusal
from app.games.modos.mechanics.ability import barring, hindrance, senseless
from app.games.modos.mechanics.bonuses import attribute_bonus, skill_bonus
from app.games.modos.mechanics.dice import extra_dice, roll_or_half
from app.games.modos.mechanics.knowledge import known_skill
from app.games.modos.mechanics.requests import Approach, Skilled
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spends import HERO_POINT, heroic_die
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Skill
from app.games.modos.rules.kinds.inline import Inline, as_held
from app.games.modos.rules.names import TAGS_OF, AttributeWord, counted, dice_of, spoken
from app.games.modos.sheet import ModosSeat
from app.games.modos.traits import traits

PLAINLY = Skilled()


class Effort:
    """Making one refuses a skill that cannot be used, so make them all before the first roll."""

    def __init__(
        self,
        scene: Scene,
        seat: ModosSeat,
        attribute: AttributeWord,
        approach: Approach = PLAINLY,
        *,
        usual_skill: str | None = None,
        tags: Iterable[str] = (),
        using: Rule | Inline | None = None,
        nature: AttributeWord | None = None,
    ) -> None:
        """`nature` is the attribute that the rules call for, where a caller may have it rolled with another."""
        self._nature = nature or attribute
        self.scene, self.seat, self.attribute, self.approach = scene, seat, attribute, approach
        rules = self.rules = scene.rules
        named = approach.skill if isinstance(approach, Skilled) else None
        self.skill = usual_skill
        if named:  # only the request's own skill has a place that is known here
            self.skill = known_skill(seat, named, at="/skill" if isinstance(approach, Call) else None)
        self.tags = {*tags, *TAGS_OF[attribute], *approach.circumstances}
        if self.skill:
            self.tags.add(f"skill:{self.skill}")
        if scene.combat:
            self.tags.add("combat")
        circumstances = rules.held(Circumstance, dict.fromkeys(approach.circumstances))
        self.traits = traits(seat).plus(*circumstances, *([as_held(using)] if using and using.effects else []))
        if approach.take_half:
            rules.rule(handles.TAKE_HALF)
        if named and (locked := self._locked()):
            raise locked
        self.modifier = self.total = 0
        self.face: int | None = None
        """The natural roll. None until it is rolled, and when half is taken."""
        self._purpose = ""

    def _locked(self) -> Refused | None:
        if self.skill and self.rules.has(handles.LOCKED_SKILL) and not self.seat.sheet.skills.get(self.skill):
            rule = self.rules.rule(handles.LOCKED_SKILL)
            if any(f"skill:{skill}" in self.tags for skill in rule.skills):
                return refusal(rule, f"{self.seat} needs a point in {spoken(self.skill)} to use it.")
        return None

    @property
    def bonus_actions(self) -> int:
        left = self.seat.sheet.bonus_actions_left(self.attribute)
        return left if left and self.traits.first("allow", "bonus_action", self.tags) else 0

    @property
    def actions(self) -> int:
        return self.seat.sheet.actions + self.bonus_actions

    @property
    def exerts(self) -> list[AttributeWord]:
        """Rolling with another attribute does not make a sword blow any less Physical."""
        skill = self.rules.find(("skill",), self.skill) if self.skill else None
        exerts = [self.attribute, self._nature, *([skill.attribute] if isinstance(skill, Skill) else [])]
        return [*exerts, "physical"] if "strenuous" in self.tags else exerts

    def obstacle(self, actions: int = 1, *, escaping: bool = False) -> Refused | None:
        """Why this many actions cannot be taken, if they cannot."""
        seat, override = self.seat, self.scene.override
        if refused := hindrance(
            self.rules,
            seat.sheet,
            self.traits,
            self.exerts,
            self.tags,
            who=seat.name,
            escaping=escaping,
            override=override,
        ):
            return refused
        if self.scene.combat and self.actions < actions:
            return refusal(handles.ACTION, f"{seat} has {counted(self.actions, 'action')} left, and needs {actions}.")
        return self._locked()

    def obstacle_to_non_action(self) -> Refused | None:
        return None if self.scene.override else senseless(self.seat)

    def require(self, actions: int = 1, *, escaping: bool = False) -> None:
        if obstacle := self.obstacle(actions, escaping=escaping):
            raise obstacle

    def can_react(self, *, free: bool = False) -> bool:
        """Whether someone can be opposed, with an action unless it is `free`. The trace says why not."""
        if obstacle := self.obstacle_to_non_action() if free else self.obstacle():
            self.seat.note(obstacle.rule or handles.ACTION, obstacle.detail.removesuffix("."))
        return obstacle is None

    def act(self, actions: int = 1) -> None:
        """Spend actions, if they are being counted. Bonus actions go first, as nothing else can use them."""
        seat = self.seat
        if self.scene.override and (barred := barring(self.rules, seat.sheet, self.exerts)):
            seat.note(handles.RULE_ZERO, f"Acts while {barred[0].name}, by the GM's ruling")
        if not self.scene.combat:
            return
        if bonus := min(actions, self.bonus_actions):
            for perk in self.traits.each("allow", "bonus_action", self.tags):
                seat.note(perk.rule, perk.name)
            used = seat.sheet.used.plus(self.attribute, bonus)
            seat.change(handles.BONUS_ACTIONS, f"Spends {counted(bonus, 'bonus action')}", used=used)
        if ordinary := actions - bonus:
            left = seat.sheet.actions - ordinary
            seat.change(handles.ACTION, f"Spends {counted(ordinary, 'action')}: {left} left", actions=left)

    def roll(self, purpose: str, plus: int = 0) -> None:
        """The d20, then a hero point's die, then any rolled modifiers. `plus` is for the caller to trace."""
        seat, halved = self.seat, self.approach.halves("contest")
        self._purpose = purpose
        self.modifier = plus + attribute_bonus(seat, self.attribute)
        if self.skill:
            self.modifier += skill_bonus(seat, self.skill)
        self.modifier += self._situation()
        die = dice_of(self.rules.rule(handles.CONTEST).die)
        self.total = roll_or_half(seat, die, purpose, self.modifier, halved=halved)
        self.face = None if halved else self.total - self.modifier
        self.total += heroic_die(seat, HERO_POINT, purpose)
        if self.approach.modifier_dice:
            self.total += (rolled := seat.roll(self.approach.modifier_dice, f"{purpose} modifier"))
            seat.note(handles.BONUS, f"Rolled modifier {rolled:+}")
        self.total += extra_dice(seat, self.traits, "contest", self.tags, f"{purpose} bonus")
        seat.note(handles.CONTEST, f"{purpose.capitalize()} total {self.total}")

    def again(self) -> bool:
        """Roll the d20 afresh after a Tie, if it was rolled at all. Everything added to it stays."""
        if self.face is None:
            return False
        die = dice_of(self.rules.rule(handles.CONTEST).die)
        face = self.seat.roll(die, f"{self._purpose} again", self.modifier) - self.modifier
        self.total, self.face = self.total - self.face + face, face
        self.seat.note(handles.CONTEST, f"{self._purpose.capitalize()} total {self.total}")
        return True

    def reuse(self) -> None:
        """Keep the last total for a combined action. It has no natural roll, to roll again or to learn from."""
        self.face = None
        self.seat.note(handles.COMBINED_ACTION, f"Reuses the total of {self.total}")

    def _situation(self) -> int:
        if modifier := self.approach.modifier:
            self.seat.note(handles.BONUS, f"Situation {modifier:+}")
        return self.traits.adjust(modifier, "contest", self.tags, self.seat.note)
