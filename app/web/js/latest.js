// Answers can arrive out of order. Only the one to the newest question may reach the page.

import { Problem } from "./api.js";

const PAUSE_MS = 180;

/** Gives a function that calls `ask`, and then `answered` or `refused`. `element` is marked busy meanwhile. */
export function latest(element, { ask, answered, refused }) {
  let newest;
  return async ({ afterPause = false } = {}) => {
    const mine = Symbol();
    newest = mine;
    element.setAttribute("aria-busy", "true");
    if (afterPause) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (mine !== newest) return;
    try {
      const answer = await ask();
      if (mine === newest) answered(answer);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (mine === newest) refused(error);
    } finally {
      if (mine === newest) element.setAttribute("aria-busy", "false");
    }
  };
}
