// Which ruleset a call is played by. A stored character brings the one that it is pinned to.

import { fill, h } from "../dom.js";
import { checkbox } from "../fields.js";

/** `picked` is the page's ruleset. `isOverruled` is whether the caller had asked for it all the same. */
export function pinning(form, picked, { isOverruled, changed }) {
  const text = h("p");
  const overrule = checkbox(`Play by ${picked?.name} all the same`, { checked: isOverruled, oninput: changed });
  const box = overrule.querySelector("input");
  const element = h("div.assumed.pinning", { hidden: true }, text, overrule);
  const stored = () => form.actors().flatMap(({ control }) => control.stored() ?? []);

  return {
    element,
    isOverruled: () => box.checked,

    /** The request's `ruleset`. The service needs one only to choose among several pins, and whoever acts is first. */
    read() {
      const pins = [...new Set(stored().map(({ ruleset }) => ruleset))];
      if (!picked || pins.length === 0 || (box.checked && pins[0] !== picked.ref)) return picked?.ref;
      return pins.length > 1 ? pins[0] : undefined;
    },

    show() {
      const [first] = stored();
      element.hidden = !picked || !first || first.ruleset === picked.ref;
      if (element.hidden) box.checked = false;
      else
        fill(
          text,
          `${first.name} is pinned to `,
          h("code", first.ruleset),
          box.checked ? "." : ", so this call is too.",
        );
    },
  };
}
