// A character's status, which has the same shape in every game.

import { h } from "../dom.js";
import { counted } from "../words.js";

const LOW = 1 / 3;

function poolBar({ name, current, max }) {
  const share = max > 0 ? Math.min(Math.max(current / max, 0), 1) : 0;
  const meter = { role: "meter", "aria-label": name, "aria-valuenow": current, "aria-valuemax": max };
  return h(share <= LOW ? "span.bar.low" : "span.bar", { ...meter, "--share": share });
}

const poolFigure = ({ current, max }) => h("span.figure", h("b", current), ` / ${max}`);

/** What a tile for a pool holds. */
export const poolContents = (pool) => [h("span.pool-name", pool.name), poolFigure(pool), poolBar(pool)];

export const conditionText = ({ name, rounds_left }) =>
  rounds_left === null ? name : `${name} (${counted(rounds_left, "round")})`;

export const standingBadge = ({ down, can_act }) =>
  (down || !can_act) && h("span.badge.bad", down ? "Down" : "Cannot act");

const conditionBadges = (status) => status.conditions.map((one) => h("span.badge.notable", conditionText(one)));

/** A line in a list of characters. `name` is what to show for it, and `status` is null for a hidden one. */
export const glanceView = (name, status, ...badges) =>
  h(
    "div.at-a-glance",
    name,
    status && [poolFigure(status.pools[0]), poolBar(status.pools[0])],
    h("p.badges", status && [standingBadge(status), conditionBadges(status)], badges),
  );

export const sheetLink = (id, name) => h("a.name", { href: `#/table/character/${id}`, "data-key": id }, name);
