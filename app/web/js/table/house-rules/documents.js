// The documents that a GM can start from.

import { get, Problem } from "../../api.js";
import { summaryOf } from "../../library.js";
import { applied, versionEdit } from "./edits.js";
import { mappingLines } from "./yaml.js";

const NEW_GAME = `name: My game
define:
  # The numbers on a character's sheet.
  sheet:
    might: {default: 1, min: 0, max: 5}
    wits: {default: 1, min: 0, max: 5}
  pools:
    health: {name: Health, max: 6 + might}
  initiative: "1d6 + {wits}"
  # Each action becomes a button on the sheet.
  actions:
    strike:
      text: Roll 2d6 and add Might. On 8 or more, the target takes 2 damage.
      roles: {attacker: acts, target: target}
      outcome: {hit: {type: bool, shown: always}}
      move: attack
      steps:
        - {roll: "2d6 + {attacker.might}", as: total}
        - let: {hit: total >= 8}
        - {if: not hit, stop: true, say: "{attacker} misses {target}."}
        - change: {target.health: target.health - 2}
          say: "{attacker} hits {target} for 2."
rules:
  - {id: ID.npc.thug, kind: npc, name: Thug, sheet: {might: 2, wits: 0}}
`;

export function nextVersion({ versions }) {
  const [major, minor] = versions.at(-1).split(".").map(Number);
  return `${major}.${minor + 1}.0`;
}

/** Each is `{label, text()}`, the likeliest first: the next version of what is in play. */
export function startingPoints(table, rulesets) {
  const played = table.refs.map((ref) => ({ ref, ...summaryOf(rulesets, ref) })).filter(({ id }) => id);
  const closeness = ({ id, game }) => played.some((one) => one.id === id) + played.some((one) => one.game === game);
  const own = rulesets.filter(({ house }) => house).toSorted((one, other) => closeness(other) - closeness(one));
  const next = (one) => ({ label: `The next version of ${one.name} (${one.id})`, text: () => nextDocument(one) });
  return [
    ...own.filter(closeness).map(next),
    ...played.map(({ ref, name }) => ({
      label: `New house rules for ${name} (${ref})`,
      text: () => houseDocument(freeId(rulesets, "house"), ref),
    })),
    ...own.filter((one) => !closeness(one)).map(next),
    { label: "A whole new game", text: () => gameDocument(freeId(rulesets, "mygame")) },
  ];
}

function freeId(rulesets, wanted) {
  let id = wanted;
  for (let count = 2; summaryOf(rulesets, id); count++) id = `${wanted}${count}`;
  return id;
}

const houseDocument = (id, ref) => `id: ${id}
version: 1.0.0
name: Our house rules
extends: ${ref}

# Every rule stays as it is, unless this document says otherwise.
# Find a rule and press Change: it is written in below, for you to edit.
`;

const gameDocument = (id) => `id: ${id}\nversion: 1.0.0\n${NEW_GAME.replace("ID", id)}`;

async function nextDocument(summary) {
  const { source } = await get(`/v1/rulesets/${summary.id}/${summary.versions.at(-1)}/source`);
  return withVersion(editable(source), nextVersion(summary));
}

export function withVersion(text, version) {
  const edit = versionEdit(text, version);
  return edit ? applied(text, edit) : text;
}

/** A ruleset may be JSON, perhaps all on one line. */
function editable(source) {
  const text = source.replace(/^\ufeff/, "");
  try {
    return /^\s*\{/.test(text) ? `${mappingLines(JSON.parse(text)).join("\n")}\n` : text;
  } catch {
    return text;
  }
}

/** The browser reads UTF-8, and UTF-16 that has its mark. Anything else it would garble without a word. */
export async function documentIn(file) {
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsText(file));
  if (reader.error) throw new Problem({ detail: `${file.name} cannot be read.` });
  const line = reader.result.split("\n").findIndex((one) => one.includes("\ufffd") || one.includes("\0")) + 1;
  if (line) throw new Problem({ detail: `Line ${line} of ${file.name} is not UTF-8 text. Save the file as UTF-8.` });
  return editable(reader.result);
}
