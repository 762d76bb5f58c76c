// A whole form, made from an object's schema.

import { fill, h } from "../dom.js";
import { roleAt } from "./actor.js";
import { control, walk } from "./control.js";
import { clearFaults, placeFaults } from "./faults.js";
import { askToSwap, swappable } from "./swap.js";

export class Form {
  element = h("div.form");
  #schema;
  #context;
  #root;
  #isRoutine;

  /** `changed` is called after every edit. */
  constructor(schema, { ruleset, characters = [], changed }) {
    this.#schema = schema;
    this.#context = {
      ruleset,
      characters,
      changed: () => {
        this.#offerSwaps();
        changed();
      },
      roles: (filter) => this.#roles(filter),
      swap: (actor) => askToSwap(this, actor, (request) => this.#reload(request)),
    };
    this.element.addEventListener("input", this.#context.changed);
  }

  /** A zero or an empty list counts as set, and so shows, unless `isRoutine` is true of its path. */
  load(value, isRoutine = () => false) {
    this.#root = this.#build(value, { isRoutine });
    this.#isRoutine = isRoutine;
    fill(this.element, this.#root.element);
    this.#offerSwaps();
  }

  #reload(request) {
    this.load(request, this.#isRoutine);
    this.#context.changed();
  }

  #offerSwaps() {
    const able = swappable(this);
    for (const [, found] of walk(this.#root)) {
      if (found.swapper) found.swapper.hidden = able.length < 2 || !able.some(({ control }) => control === found);
    }
  }

  /** Load an example, less the names that this ruleset lacks. */
  loadExample(value) {
    this.load(this.#build(value, { isRoutine: () => false, dropsUnknown: true }).read());
  }

  #build(value, more) {
    return control({ schema: this.#schema, value, path: [], required: true }, { ...this.#context, ...more });
  }

  read() {
    return this.#root.read();
  }

  /** Each actor that is filled in, with its path and the API's name for it. */
  actors() {
    return [...(this.#root ? walk(this.#root) : [])]
      .filter(([, found]) => found.isActor && found.read() !== undefined)
      .map(([path, found]) => ({ path, role: roleAt(path), control: found }));
  }

  #roles({ independentOf } = {}) {
    const isOffered = ({ control }) => !independentOf || (control !== independentOf && !control.namesRole());
    return this.actors()
      .filter(isOffered)
      .map(({ role }) => role);
  }

  /** Show these faults in place of any before. Gives those that belong to no field. */
  showFaults(faults) {
    clearFaults(this.element);
    return placeFaults(this.#root, faults);
  }
}

/** A line that explains whichever field of `form` has the focus. */
export function hintLine(form) {
  const line = h("p.hint-line", { "aria-hidden": "true", tabindex: -1 });
  form.addEventListener("focusin", ({ target }) => {
    const hint = target.closest(".field")?.querySelector(":scope > .hint");
    line.scrollTop = 0;
    fill(line, [...(hint?.cloneNode(true).childNodes ?? [])]);
  });
  return line;
}
