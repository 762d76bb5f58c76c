// What outlives a reload: drafts, kept sheets and results. Each token has its own, which a change of token clears.

import { drawer } from "./token.js";

export const memory = {
  get: (name) => JSON.parse(drawer.storage.getItem(drawer.prefix + name)) ?? undefined,

  /** Undefined forgets it. Gives false if the browser has no room. */
  set(name, value) {
    if (drawer.isShut) return false;
    try {
      if (value === undefined) drawer.storage.removeItem(drawer.prefix + name);
      else drawer.storage.setItem(drawer.prefix + name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
