// The rulesets that the caller can see, each fetched once.

import { get, list, Problem } from "./api.js";
import { loadContract } from "./contract.js";
import { token } from "./token.js";
import { fold } from "./words.js";

const loaded = new Map();

export const listRulesets = () => list("/v1/rulesets");

export const listCharacters = async (game) => (token.get() ? list("/v1/characters", game && { game }) : []);

export const summaryOf = (rulesets, ref) => rulesets.find(({ id }) => id === ref.split("@")[0]);

export const newestRef = ({ id, versions }) => `${id}@${versions.at(-1)}`;

/** The ruleset that is easiest to start each game with. */
export const isStarter = ({ id, game }, rulesets) =>
  id === `${game}-starter` || (id === game && !rulesets.some((other) => other.id === `${game}-starter`));

/** A ruleset and the contract of its calls. `name` is `id@version`, or an id for its newest version. */
export async function openRuleset(rulesets, name) {
  const [id, wanted] = name.split("@");
  const summary = summaryOf(rulesets, name);
  if (!summary) throw new Problem({ detail: `There is no ruleset '${id}'. A house ruleset needs its campaign token.` });
  const ruleset = await loadRuleset(`${id}@${wanted ?? summary.versions.at(-1)}`);
  await loadContract(ruleset);
  return ruleset;
}

/** `ref` is `id@version`. */
export function loadRuleset(ref) {
  if (!loaded.has(ref)) {
    loaded.set(ref, fetched(`/v1/rulesets/${ref.split("@").map(encodeURIComponent).join("/")}`));
    loaded.get(ref).catch(() => loaded.delete(ref));
  }
  return loaded.get(ref);
}

async function fetched(path) {
  const [version, rules] = await Promise.all([get(path), list(`${path}/rules`)]);
  return new Ruleset({ ...version, path }, rules);
}

/** One version, as the API describes it, with all its rules. */
class Ruleset {
  #byId;

  constructor(version, rules) {
    Object.assign(this, version);
    this.rules = rules.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
    this.#byId = new Map(rules.map((rule) => [rule.id, rule]));
  }

  rule(id) {
    return this.#byId.get(id);
  }

  pathOf(action) {
    return this.actions.find(({ name }) => name === action).path;
  }

  ofKind(kind) {
    return this.rules.filter((rule) => rule.kind === kind);
  }

  /** The rule that a sheet or a request means by a name. */
  find(kinds, name) {
    const spellings = (rule) => [rule.key, rule.name, ...(rule.data.aliases ?? [])].map(fold);
    const rules = kinds.flatMap((kind) => this.ofKind(kind));
    return rules.find((rule) => rule.key === name) ?? rules.find((rule) => spellings(rule).includes(fold(name)));
  }
}
