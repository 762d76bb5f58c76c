"""What both example programs must print.

Grom rolls Warrior 6 + Axes 2 + 1d6 against a bandit's Defense of 10 + 2 for leather, so he hits on a 4 or more.
An axe deals 1d6, and the bandit has 11 HP.
"""

FIGHT = f"""\
Chance to hit: {3 / 6:.0%}
{6 + 2 + 4} to hit, 5 damage
The bandit has {11 - 5 - 4} HP left
dice_needed: roll a d6
"""
