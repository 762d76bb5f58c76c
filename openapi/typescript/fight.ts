// A short fight. Usage: node dist/fight.js URL GM_TOKEN

import createClient from "openapi-fetch";
import type { Problem, paths, WrmAttackRequest, WrmSheet } from "./referee.js";

function ok<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const [baseUrl, token] = process.argv.slice(2);
const anyone = createClient<paths>({ baseUrl });
const gm = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
const grom: WrmSheet = { name: "Grom", attributes: { warrior: 6, rogue: 2, mage: 2 }, skills: ["axes"] };

/** With faces from the table. Leave `dice` out, and the service rolls. */
function swing(target: WrmSheet | string, faces: number[], commit = false): WrmAttackRequest {
  return { attacker: grom, target, weapon: "axe", dice: { faces }, commit };
}

// An inline sheet against a stat line needs no token.
const question = { attacker: grom, target: "npc:bandit", weapon: "axe" };
const odds = ok(await anyone.POST("/v1/wrm/attack/odds", { body: question }));
console.log(`Chance to hit: ${Math.round(100 * (odds.fields.hit?.mean ?? 0))}%`);

const first = ok(await anyone.POST("/v1/wrm/attack", { body: swing("npc:bandit", [4, 5]) }));
console.log(`${first.outcome.total} to hit, ${first.outcome.damage} damage`);

// A returned sheet is valid input. Store this one, and commit the next blow to it.
if (!first.sheets.target) throw new Error("The blow changed nothing.");
const wounded = { name: "Bandit", game: "wrm", sheet: first.sheets.target };
const bandit = ok(await gm.POST("/v1/characters", { body: wounded }));
const header = { "Idempotency-Key": `${bandit.id}-round-2` };
ok(await gm.POST("/v1/wrm/attack", { body: swing(bandit.id, [5, 4], true), params: { header } }));

const path = { character_id: bandit.id };
const { sheet } = ok(await gm.GET("/v1/characters/{character_id}", { params: { path } }));
if (sheet.game === "wrm") console.log(`The bandit has ${sheet.hp} HP left`);

// An error is a value. This blow hits, but has no face for its damage.
const { error } = await gm.POST("/v1/wrm/attack", { body: swing(bandit.id, [5]) });
if (error?.next_die) console.log(`${error.code}: roll a d${error.next_die.sides}`);
