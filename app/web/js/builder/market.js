// The groups of `choices`, one at a time, and a search over them all.

import { button, fill, h, refill } from "../dom.js";
import { checkbox } from "../fields.js";
import { cited } from "../rules/rule.js";
import { matches, signed } from "../words.js";
import { showNeeds } from "./needs.js";
import { offerRow } from "./offers.js";
import { isOpen, offersOf, ordering, reasonsInCommon } from "./rows.js";
import { keepInStep } from "./steady.js";

export const amount = (left) => (left < 0 ? signed(left) : String(left));

export function marketPanel(context) {
  const { ruleset, build } = context;
  const [steps, sections] = [h("nav.build-steps", { "aria-label": "Steps" }), h("div.stack")];
  const search = h("input", { type: "search", "aria-label": "Search every step", placeholder: "Search every step" });
  const onlyOpen = checkbox("Only open");
  const nothing = h("p.waiting", { hidden: true }, "Nothing matches.");
  const element = h(
    "section.market",
    { "aria-label": "Choices" },
    steps,
    h("div.tools", { oninput: () => show() }, search, onlyOpen),
    sections,
    nothing,
  );
  let chosen;
  let order;
  let generation;

  const groups = () => build.choices.groups;
  const current = () => groups().find(({ id }) => id === chosen) ?? groups()[0];
  const following = () => groups()[groups().indexOf(current()) + 1];
  const isSearching = () => search.value.trim() !== "";
  const needsOf = ({ id }) => build.choices.needs.filter(({ group }) => group === id);

  /** `andFocus` is for coming from elsewhere on the page. */
  function go(id, andFocus) {
    [chosen, search.value, order] = [id, "", ordering()];
    show();
    if (!andFocus) return;
    element.scrollIntoView();
    sections.querySelector("h2").focus({ preventScroll: true });
  }

  function step({ id }) {
    const [label, count] = [h("span"), h("span.count")];
    const element = button("chip", [label, count], () => go(id));
    function show(group) {
      const missing = needsOf(group).filter(({ required }) => required).length;
      if (label.textContent !== group.name) fill(label, group.name);
      const isShared = groups().some((other) => other !== group && other.budget && other.budget === group.budget);
      const note = missing ? `${missing} to fill in` : group.left && !isShared ? `${amount(group.left)} left` : "";
      if (count.textContent !== note) fill(count, note);
      element.ariaLabel = group.name;
      element.ariaDescription = note;
      element.ariaCurrent = !isSearching() && id === current().id ? "step" : null;
    }
    return { element, show };
  }

  function section({ group: { id, name } }) {
    const [left, text, fields, list] = [
      h("p.left", { role: "status" }),
      h("p.muted"),
      h("div.typed-in"),
      h("ul.offers"),
    ];
    const [next, closed] = [button("onward", "Next ›", () => go(following().id, true)), h("ul.cited.reasons")];
    const head = h("header", h("h2", { tabindex: -1 }, name), left, next);
    function show({ group, offers, needs, shared, common }) {
      const what = group.budget && group.budget !== name ? `${group.budget}: ` : "";
      const budget = group.left === null ? "" : `${what}${amount(group.left)} left`;
      if (left.textContent !== budget) fill(left, budget);
      next.hidden = isSearching() || !following();
      next.ariaLabel = `Next: ${following()?.name}`;
      refill(
        closed,
        common.map(({ rule, detail }) => cited(ruleset, rule, detail)),
      );
      left.classList.toggle("over", group.left < 0);
      fill(text, [group.text, shared].filter(Boolean).join(" "));
      showNeeds(fields, needs, build);
      keepInStep(
        list,
        offers,
        ({ key }) => key,
        (offer) => offerRow(offer, id, context),
      );
    }
    return { element: h("section.choice-group", { "aria-label": name }, head, text, closed, fields, list), show };
  }

  function narrowed(group) {
    const [all, common] = [order(group.id, offersOf(group, ruleset)), reasonsInCommon(group)];
    const isFound = (text) => matches(`${group.name} ${text}`, search.value.trim());
    const isWanted = ({ options }) =>
      options.some((one) => isFound(`${one.name} ${one.text}`) && (!onlyOpen.control.checked || isOpen(one)));
    // Scores are all one rule, which need be read only once.
    const shared = all.length > 1 && group.options.every(({ text }) => text === group.options[0].text);
    return {
      group,
      common,
      shared: shared ? group.options[0].text : undefined,
      offers: all.filter(isWanted).map((offer) => ({ ...offer, hidesText: shared, common })),
      needs: needsOf(group).filter(({ pick, label }) => !pick && isFound(label)),
    };
  }

  function show() {
    element.hidden = !build.choices?.groups.length;
    if (element.hidden) return;
    if (generation !== build.generation) [generation, order] = [build.generation, ordering()];
    const hasAny = ({ offers, needs }) => offers.length + needs.length > 0;
    const shown = isSearching() ? groups().map(narrowed).filter(hasAny) : [narrowed(current())];
    keepInStep(steps, groups(), ({ id }) => id, step);
    keepInStep(sections, shown, ({ group }) => group.id, section);
    nothing.hidden = shown.some(hasAny);
  }

  element.hidden = true;
  return { element, show, go };
}
