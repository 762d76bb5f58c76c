// The document that is being written, which outlives a reload.

import { memory } from "../../memory.js";

const NAME = "house rules draft";

// For a browser that has no room, so that a look at another page does not lose it.
let unstored;

export const draft = {
  /** `{text, isOnlyCopy}`, or undefined. */
  get: () => unstored ?? memory.get(NAME),

  /** Gives false if it will not outlive a reload. */
  set(value) {
    const isStored = memory.set(NAME, value);
    unstored = isStored ? undefined : value;
    return isStored;
  },
};
