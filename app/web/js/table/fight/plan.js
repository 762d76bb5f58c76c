// Who is picked for a fight. It outlives a reload.

import { Problem } from "../../api.js";
import { memory } from "../../memory.js";

const CONCEALMENT = { hidden: { visibility: "gm" }, unseen: { unseen: true } };

export class Plan {
  /** By a stat line's key: how many, and what players know of them. */
  counts = {};
  secrecy = {};
  /** By a stored character's id, where the GM has chosen. */
  sides = {};
  #table;
  #name;

  /** With a `fightId`, it is of those who will join that fight. */
  constructor(table, ruleset, fightId) {
    this.#table = table;
    this.#name = `fight plan ${fightId ?? ruleset.ref}`;
    Object.assign(this, { ruleset, fightId }, memory.get(this.#name));
  }

  set(part, key, value) {
    this[part][key] = value;
    memory.set(this.#name, { counts: this.counts, secrecy: this.secrecy, sides: this.sides });
  }

  forget() {
    memory.set(this.#name, undefined);
  }

  #present() {
    return this.#table.fights.find(({ id }) => id === this.fightId)?.combatants ?? [];
  }

  #characters() {
    return this.#table.characters.filter(({ game }) => game === this.ruleset.game);
  }

  /** The stored characters who could take part. */
  candidates() {
    return this.#characters().filter(({ id }) => !this.#present().some(({ character }) => character === id));
  }

  /** A new fight has the players' characters, unless they are in the thick of one. With none, it has whoever is fit and free. */
  sideOf({ id, owner, status, visibility }) {
    const isFree = !status?.down && visibility === "all" && !this.#table.fightOf(id);
    const isFighting = this.#table.fightOf(id)?.status === "running";
    const isLikely = this.#characters().some((one) => one.owner) ? owner && !isFighting : isFree;
    return this.sides[id] ?? (isLikely && !this.fightId ? "party" : "");
  }

  monsters() {
    return this.ruleset.ofKind("npc").filter(({ key }) => this.counts[key] > 0);
  }

  #picked() {
    return [
      ...this.candidates()
        .map((one) => ({ actor: one.id, side: this.sideOf(one) }))
        .filter(({ side }) => side),
      ...this.monsters().map(({ key }) => ({
        actor: `npc:${key}`,
        side: "foes",
        count: this.counts[key],
        ...CONCEALMENT[this.secrecy[key]],
      })),
    ];
  }

  /** As an encounter takes them. */
  newcomers() {
    if (this.#picked().length === 0) throw new Problem({ detail: "Pick someone to fight first." });
    return this.#picked();
  }

  /** Those who are in it and those who are picked, as the odds of a fight take them. */
  everyone() {
    const sides = {};
    for (const { actor, character, side, count } of [...this.#present(), ...this.#picked()]) {
      sides[side] = [...(sides[side] ?? []), count ? { actor, count } : (actor ?? character)];
    }
    return sides;
  }

  revisions() {
    return this.#characters().map(({ id, revision }) => [id, revision]);
  }
}
