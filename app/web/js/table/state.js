// The campaign as this member may see it, kept up to date. Every page of the Table reads it, and writes through it.

import { get, list, write } from "../api.js";
import { refill } from "../dom.js";
import { memory } from "../memory.js";

const [LOG_PAGE, LONGEST_PAGE] = [30, 500];
const FAVOURITE = "own character";
const CHANGED = "tablechange";

/** A refusal names its policy for the sake of programs. */
export const plainly = (reason) => reason?.replace(/ In this campaign, \w+ is false\.$/, "");

export class Table {
  campaign;
  /** For a player, only themselves. */
  members = [];
  characters = [];
  /** The encounters that have not ended. */
  fights = [];
  /** The end of the log, oldest first. */
  events = [];
  hasEarlierEvents = false;
  isConnected = true;
  #names = new Map();
  #reading = Promise.resolve();
  #waiting;

  get me() {
    return this.campaign.you;
  }

  get isGm() {
    return this.me.role === "gm";
  }

  /** The `id@version` of each game that is played here: the campaign's default, or else what its characters use. */
  get refs() {
    const pinned = Object.fromEntries(this.characters.map(({ game, ruleset }) => [game, ruleset]));
    const { rulesets } = this.campaign;
    return Object.values({ ...rulesets, ...pinned, ...rulesets });
  }

  character(id) {
    return this.characters.find((one) => one.id === id);
  }

  controls(character) {
    return Boolean(character) && (this.isGm || character.owner === this.me.id);
  }

  /** Of this member's own characters, the one that they last looked at, or else the likeliest. */
  get favourite() {
    const own = this.characters.filter(({ owner }) => owner === this.me.id);
    const named = (wanted) => own.find(({ id }) => id === wanted);
    return (
      named(memory.get(FAVOURITE)) ??
      named(this.me.active_character) ??
      own.find(({ status }) => !status?.down) ??
      own[0]
    );
  }

  favour(id) {
    if (this.character(id)?.owner === this.me.id) memory.set(FAVOURITE, id);
  }

  fightOf(id) {
    const fights = this.fights.filter(({ combatants }) => combatants.some(({ character }) => character === id));
    return fights.find(({ status }) => status === "running") ?? fights[0];
  }

  /** A character or a member, even one that has gone. */
  nameOf(id) {
    return this.#names.get(id) ?? "Someone";
  }

  /** Make a change, and show it without waiting for the stream. A refusal may mean that the page was behind. */
  async write(method, path, body, options) {
    try {
      return await write(method, path, body, options);
    } catch (problem) {
      problem.message = plainly(problem.message);
      throw problem;
    } finally {
      await this.refresh().catch(() => {}); // the feed tries again, and says that the connection is lost
    }
  }

  commit(path, body) {
    return this.write("POST", path, { ...body, commit: true });
  }

  /** Readings never overlap, and all who ask during one share the next. */
  refresh() {
    const read = () => {
      this.#waiting = undefined;
      return this.#read();
    };
    this.#waiting ??= this.#reading.then(read, read);
    this.#reading = this.#waiting;
    return this.#waiting;
  }

  async #read() {
    // The log comes first, so that the sheets are never older than the last event on show.
    const events = await this.#newEvents();
    const campaign = await get("/v1/campaign");
    const [members, characters, running, gathering] = await Promise.all([
      campaign.you.role === "gm" ? list("/v1/members") : [campaign.you],
      list("/v1/characters"),
      list("/v1/encounters", { status: "running" }),
      list("/v1/encounters", { status: "gathering" }),
    ]);
    const fights = [...new Map([...running, ...gathering].map((fight) => [fight.id, fight])).values()];
    // A character that has left a player's sight may now be hidden, and then so is its past.
    const hasLostOne = this.characters.some(({ id }) => !characters.some((one) => one.id === id));
    const again = hasLostOne && !this.isGm && (await this.#eventsAgain(this.events.length + events.length));
    Object.assign(this, { campaign, members, characters, fights });
    this.#show(again || [...this.events, ...events]);
  }

  async #eventsAgain(count) {
    const events = await this.#eventsBefore(undefined, Math.min(Math.max(count, 1), LONGEST_PAGE));
    const same = (event) => this.events.find(({ id, redacted }) => id === event.id && redacted === event.redacted);
    return events.map((event) => same(event) ?? event);
  }

  #newEvents() {
    return this.events.length ? list("/v1/events", { cursor: this.events.at(-1).id }) : this.#eventsBefore();
  }

  async #eventsBefore(event, limit = LOG_PAGE) {
    const query = new URLSearchParams({ order: "newest", limit, ...(event && { cursor: event.id }) });
    const { items, next } = await get(`/v1/events?${query}`);
    this.hasEarlierEvents = Boolean(next);
    return items.toReversed();
  }

  async readEarlierEvents() {
    const earlier = await this.#eventsBefore(this.events[0]);
    this.#show([...earlier, ...this.events]);
  }

  #show(events) {
    const byId = new Map(events.map((event) => [event.id, event]));
    this.events = [...byId.values()];
    for (const { id, undoes, edits } of this.events) {
      if (byId.has(undoes)) byId.get(undoes).undone_by = id;
      for (const edit of edits) if (edit.field === "") this.#names.set(edit.id, (edit.after ?? edit.before)?.name);
    }
    for (const { character, name } of this.fights.flatMap((fight) => fight.combatants))
      this.#names.set(character, name);
    for (const { id, name } of [...this.members, ...this.characters]) this.#names.set(id, name);
    this.announce();
  }

  /** Have each watching element look again. One that has left the page is simply not found. */
  announce() {
    for (const element of document.querySelectorAll("[data-watching]")) element.dispatchEvent(new Event(CHANGED));
  }

  /** Call `react` now, and whenever `pick` gives something new, for as long as `element` is on the page. */
  onChange(element, pick, react) {
    let seen;
    function look() {
      const now = JSON.stringify([pick()]);
      if (now === seen) return;
      seen = now;
      react();
    }
    element.dataset.watching = "";
    element.addEventListener(CHANGED, look);
    look();
    return element;
  }

  /** Keep `element` filled by `draw`. Whatever is being typed belongs outside it. */
  watch(element, pick, draw) {
    return this.onChange(element, pick, () => refill(element, draw()));
  }
}
