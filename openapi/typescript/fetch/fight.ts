// A short fight. Usage: node dist/fetch/fight.js URL GM_TOKEN

import type { WrmActor, WrmAttackRequest, WrmSheet } from "./client/index.js";
import { CharactersApi, Configuration, ProblemFromJSON, ResponseError, WrmApi } from "./client/index.js";

const [basePath, accessToken] = process.argv.slice(2);
const anyone = new WrmApi(new Configuration({ basePath }));
const asGm = new Configuration({ basePath, accessToken });
const [gm, characters] = [new WrmApi(asGm), new CharactersApi(asGm)];
const grom: WrmSheet = { name: "Grom", attributes: { warrior: 6, rogue: 2, mage: 2 }, skills: ["axes"] };

/** With faces from the table. Leave `dice` out, and the service rolls. */
function swing(target: WrmActor, faces: number[], commit = false): WrmAttackRequest {
  return { attacker: grom, target, weapon: "axe", dice: { faces }, commit };
}

// An inline sheet against a stat line needs no token.
const question = { attacker: grom, target: "npc:bandit", weapon: "axe" };
const odds = await anyone.wrmAttackOdds({ wrmAttackOddsRequest: question });
console.log(`Chance to hit: ${Math.round(100 * (odds.fields.hit?.mean ?? 0))}%`);

const first = await anyone.wrmAttack({ wrmAttackRequest: swing("npc:bandit", [4, 5]) });
console.log(`${first.outcome.total} to hit, ${first.outcome.damage} damage`);

// A returned sheet is valid input. Store this one, and commit the next blow to it.
if (!first.sheets.target) throw new Error("The blow changed nothing.");
const bandit = await characters.createCharacter({
  newCharacter: { name: "Bandit", game: "wrm", sheet: { ...first.sheets.target, game: "wrm" } },
});
await gm.wrmAttack({ wrmAttackRequest: swing(bandit.id, [5, 4], true), idempotencyKey: `${bandit.id}-round-2` });

const { sheet } = await characters.getCharacter({ characterId: bandit.id });
if (sheet.game === "wrm") console.log(`The bandit has ${sheet.hp} HP left`);

// An error is thrown. This blow hits, but has no face for its damage.
try {
  await gm.wrmAttack({ wrmAttackRequest: swing(bandit.id, [5]) });
} catch (error) {
  if (!(error instanceof ResponseError)) throw error;
  const problem = ProblemFromJSON(await error.response.json());
  console.log(`${problem.code}: roll a d${problem.nextDie?.sides}`);
}
