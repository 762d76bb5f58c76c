// A character in the making: its draft, the way back, and what the service makes of it.

import { ask } from "../api.js";
import { without } from "../json.js";
import { latest } from "../latest.js";
import { memory } from "../memory.js";
import { warn } from "../notices.js";
import { answered, rolled } from "./drafts.js";

const MOST_UNDONE = 40;
const BLANK = { name: "", draft: null, line: null };

export class Build {
  /** The outcomes of `choices` and `validate`. While there is a `problem`, they are of an earlier draft. */
  choices;
  verdict;
  problem;
  /** Goes up whenever the draft is replaced by another character's. */
  generation = 0;
  #ruleset;
  #place;
  #now;
  #past;
  #typingIn;
  #judge;
  #judging;
  #picks = Promise.resolve();

  /** `element` is marked busy while the service is asked, and `show` is called with each answer. */
  constructor(ruleset, draftName, element, show) {
    this.#ruleset = ruleset;
    this.#place = `draft ${ruleset.game} ${draftName}`;
    const { now = BLANK, past = [] } = memory.get(this.#place) ?? {};
    [this.#now, this.#past] = [now, past];
    this.#judge = latest(element, {
      ask: async () => {
        const choices = await this.#call("choices", { sheet: this.draft ?? undefined });
        return [choices.outcome, (await this.#call("validate", { sheet: choices.outcome.draft })).outcome];
      },
      answered: ([choices, verdict]) => {
        Object.assign(this, { choices, verdict, problem: undefined });
        this.#now = { ...this.#now, draft: choices.draft };
        show();
      },
      refused: (problem) => {
        this.problem = problem;
        show();
      },
    });
  }

  get name() {
    return this.#now.name;
  }

  set name(name) {
    this.#now = { ...this.#now, name };
    this.#remember();
  }

  get draft() {
    return this.#now.draft;
  }

  /** The ready-made character that it began as, if any. */
  get line() {
    return this.#ruleset.rule(this.#now.line);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Where the newest change was typed, if it was. */
  get typingIn() {
    return this.#typingIn;
  }

  get unanswered() {
    return this.choices.needs.filter(({ required }) => required);
  }

  /** The `problem`, with the label of the field that it is in where that has one. */
  get complaint() {
    const [first] = this.problem.errors;
    const need = this.choices?.needs.find(({ pointer }) => first?.pointer === `/sheet${pointer}`);
    return need ? `${need.label}: ${first.detail}` : this.problem.message;
  }

  judge(when) {
    this.#judging = this.#judge(when);
    return this.#judging;
  }

  /** Wait until the answers are of the draft as it stands. Gives false if there are none to be had. */
  async settled() {
    await this.#picks;
    return this.#caughtUp();
  }

  async #caughtUp() {
    for (let seen; seen !== this.#judging; await seen) seen = this.#judging;
    if (this.problem && !this.problem.isRefusal) await this.judge();
    return !this.problem;
  }

  /** A patch holds whole fields, so each press waits its turn, and takes its patch from the newest answer. */
  pick(group, pick, patchOf) {
    this.#picks = this.#picks.then(async () => {
      if (!(await this.#caughtUp())) return warn(this.complaint);
      const options = this.choices.groups.find(({ id }) => id === group)?.options;
      const option = options?.find((one) => one.pick === pick);
      const patch = option && patchOf(option);
      if (!patch) return;
      await this.#change({ draft: { ...this.draft, ...patch } });
      if (!this.problem?.isRefusal) return;
      warn(this.problem.errors[0]?.detail ?? this.problem.message);
      await this.undo();
    });
    return this.#picks;
  }

  answer(pointer, value) {
    return this.type(pointer, answered(this.draft, pointer, value));
  }

  /** All that is typed in one place at a stretch is undone as one. */
  type(where, draft) {
    return this.#change({ draft }, where);
  }

  /** The sheet as it is written, so that health, money and so on follow any change. */
  recruit(line) {
    const isNamed = this.name !== "" && this.name !== this.line?.name;
    const draft = without(line.data.sheet, ["name"]);
    return this.#change({ draft, line: line.id, ...(!isNamed && { name: line.name }) });
  }

  /** Gives what was rolled, in words. */
  async roll() {
    const { action, pointers } = this.choices.roll;
    const { outcome, summary } = await this.#call(action, {});
    await this.#change({ draft: rolled(this.draft, pointers, outcome) });
    return summary;
  }

  open(name, sheet) {
    return this.#change({ ...BLANK, name, draft: without(sheet, ["name", "derived"]) });
  }

  startAgain() {
    return this.#change(BLANK);
  }

  undo() {
    this.#typingIn = undefined;
    this.#now = { ...this.#now, ...this.#past.pop() };
    this.#remember();
    return this.judge();
  }

  forget() {
    [this.#now, this.#past, this.#typingIn] = [BLANK, [], undefined];
    memory.set(this.#place, undefined);
    return this.judge();
  }

  #change(parts, typingIn) {
    if (!typingIn || typingIn !== this.#typingIn) {
      const before = Object.fromEntries(Object.keys(parts).map((part) => [part, this.#now[part]]));
      this.#past = [...this.#past, before].slice(-MOST_UNDONE);
    }
    this.#typingIn = typingIn;
    if ("line" in parts) this.generation += 1;
    this.#now = { ...this.#now, ...parts };
    this.#remember();
    return this.judge({ afterPause: Boolean(typingIn) });
  }

  #remember() {
    memory.set(this.#place, { now: this.#now, past: this.#past });
  }

  #call(action, body) {
    return ask(this.#ruleset.pathOf(action), { ruleset: this.#ruleset.ref, ...body });
  }
}
