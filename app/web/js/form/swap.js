// Has two of a call's characters change places, as when a target strikes back.

import { button, dialog, h } from "../dom.js";
import { put } from "../json.js";
import { namesOf } from "../result/names.js";
import { roleTitle } from "../words.js";

export const swappable = (form) => form.actors().filter(({ control }) => control.swapper && !control.namesRole());

/** `load` is given the request as it is after the swap. With only one other character there is nothing to ask. */
export function askToSwap(form, control, load) {
  const [actors, names] = [swappable(form), namesOf(form.actors())];
  const one = actors.find((actor) => actor.control === control);
  const others = actors.filter((actor) => actor !== one);

  function swap(other) {
    const request = form.read();
    put(request, one.path, other.control.read());
    put(request, other.path, one.control.read());
    load(request);
    swappable(form)
      .find(({ role }) => role === one.role)
      .control.swapper.focus();
  }

  if (others.length === 1) return swap(others[0]);
  const choice = (other) =>
    button("plain", `${names[other.role]} (${roleTitle(other.role)})`, () => {
      element.close();
      swap(other);
    });
  const element = dialog("Swap", h("h2", `Swap ${names[one.role]} with…`), h("div.row", others.map(choice)));
}
