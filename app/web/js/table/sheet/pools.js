// Health and the other pools, and changing one by hand.

import { askThen } from "../../attempt.js";
import { button, h } from "../../dom.js";
import { textField } from "../../fields.js";
import { poolContents } from "../status.js";

export function poolsView(sheet) {
  const tile = (pool) =>
    sheet.isMine
      ? button("pool", poolContents(pool), () => adjust(sheet, pool), {
          "aria-label": `Change ${pool.name}: ${pool.current} of ${pool.max}`,
          "data-key": pool.id,
        })
      : h("div.pool", poolContents(pool));
  return h("div.pools", sheet.now().status.pools.map(tile));
}

function adjust({ now, play }, pool) {
  const [down, up] = pool.id === "health" ? ["Harm", "Heal"] : ["Take away", "Add"];
  const contents = [
    textField("Amount", "amount", {
      required: true,
      placeholder: "3, or 2d6",
      autocapitalize: "off",
      pattern: "\\s*[^\\-−\\s].*",
      title: "A number or dice, with no minus sign",
    }),
    textField("Reason", "reason", { placeholder: "Optional", maxlength: 100 }),
  ];
  const buttons = [
    h("button.primary", { name: "sign", value: "-" }, down),
    h("button.plain", { name: "sign", value: "" }, up),
  ];
  askThen(`${now().name}: ${pool.name}`, contents, buttons, ({ amount, reason, sign }) =>
    play("adjust", {
      targets: [now().id],
      pool: pool.id,
      amount: /^\s*\d+\s*$/.test(amount) ? Number(sign + amount.trim()) : `${sign}(${amount})`,
      reason: reason || undefined,
    }),
  );
}
