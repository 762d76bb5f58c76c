// A line of news or of trouble, over whatever is on show. The next press puts it away.

import { button, fill, h } from "./dom.js";

const NEWS_MS = 6000;

const [news, trouble] = [h("div", { role: "status" }), h("div", { role: "alert" })];
let timer;

export const notices = h("div.notices", news, trouble);

export function tell(text) {
  clearTimeout(timer);
  fill(news, h("p.toast", text));
  timer = setTimeout(() => fill(news), NEWS_MS);
}

export const warn = (...text) =>
  fill(trouble, h("p.toast.bad", h("span", text), button("icon", "×", clearTrouble, { "aria-label": "Dismiss" })));

const clearTrouble = () => fill(trouble);

addEventListener("click", ({ target }) => notices.contains(target) || clearTrouble(), { capture: true });
addEventListener("hashchange", clearTrouble);
