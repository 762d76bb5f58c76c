// One row of the list: an option, or all the options that are one rule with different choices.

import { button, fill, h, option as listed, refill, uniqueId } from "../dom.js";
import { tell } from "../notices.js";
import { cited, showRule } from "../rules/rule.js";
import { title } from "../words.js";
import { withChoice } from "./drafts.js";
import { showNeeds } from "./needs.js";
import { isAmong } from "./rows.js";
import { keepInStep } from "./steady.js";

export function offerRow({ name, options: [first], hasChoice, facts }, groupId, { ruleset, build }) {
  const rule = ruleset.rule(first.rule);
  const chooser = hasChoice && (first.choice ? freeChooser(name, first, rule, ruleset, take) : listChooser(name, rule));
  const [price, text, reasons] = [h("span.price"), h("p.muted"), h("ul.cited.reasons")];
  const [deal, held, fields] = [dealer(), h("ul.held"), h("div.typed-in")];
  const element = h(
    "li.offer",
    { "aria-label": name, "data-anchor": true, tabindex: -1 },
    h(
      "div.about-offer",
      h(
        "h3",
        rule.name === name
          ? button("name", name, () => showRule(ruleset, rule.id), { "aria-label": `About ${name}` })
          : name,
        price,
      ),
      text,
      h("p.footnote", facts.join(" · ")),
    ),
    h("div.deal", { oninput: () => show(offer) }, chooser?.element, deal.element),
    reasons,
    hasChoice ? held : fields,
  );
  let offer;
  let reasonsShown;

  const current = () => (chooser ? chooser.current(offer.options) : offer.options[0]);
  const needsOf = ({ pick }) => build.choices.needs.filter((need) => need.group === groupId && need.pick === pick);
  const drop = ({ pick }) => build.pick(groupId, pick, (one) => one.drop);

  function take() {
    if (!current().available) return tell(current().reasons[0].detail);
    const typed = first.choice ? chooser.take() : undefined;
    if (typed === "") return;
    build.pick(groupId, current().pick, (one) => one.available && (typed ? withChoice(one.patch, typed) : one.patch));
  }

  function dealer() {
    const count = h("output.count", { "aria-label": `${name}: now` });
    const stepper = (sign, verb, act) =>
      button("plain.step", sign, act, { "aria-label": `${verb} ${name}`, "data-repeats": true });
    const [less, more] = [stepper("−", "Less", () => drop(current())), stepper("+", "More", take)];
    const toggle = button("plain.toggle", "", () => (isDropped(current()) ? drop(current()) : take()));
    const isDropped = (one) => one.taken && one.drop && !one.choice;

    function show(one) {
      const isCounted = one.count != null && !hasChoice;
      for (const part of [less, count, more]) part.hidden = !isCounted;
      toggle.hidden = isCounted;
      if (count.value !== String(one.count)) count.value = one.count;
      less.ariaDisabled = one.drop ? null : "true";
      more.ariaDisabled = one.available ? null : "true";
      const verb = isDropped(one)
        ? "Drop"
        : one.available
          ? one.choice
            ? "Add"
            : "Take"
          : one.taken
            ? "Granted"
            : "Closed";
      if (toggle.textContent !== verb) fill(toggle, verb);
      toggle.ariaLabel = `${verb} ${name}`;
      toggle.ariaDisabled = isDropped(one) || one.available ? null : "true";
    }

    return { element: h("div.row", less, count, more, toggle), show };
  }

  function heldRow(one) {
    const own = h("div.typed-in");
    const remove = button("icon", "×", () => drop(one).then(keepFocus), { "aria-label": `Remove ${one.name}` });
    const again = () => build.pick(groupId, one.pick, (now) => now.available && now.patch);
    const more = button("icon", "+", again, { "aria-label": `More ${one.name}`, "data-repeats": true });
    const label = h("b");
    function show(now) {
      fill(label, now.name, now.count > 1 && ` × ${now.count}`);
      remove.hidden = !now.drop;
      more.hidden = now.count === null || !now.available;
      showNeeds(own, needsOf(now), build);
    }
    return { element: h("li", { role: "group", "aria-label": one.name }, h("p", label, more, remove), own), show };
  }

  function keepFocus() {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  }

  function show(now) {
    offer = now;
    chooser?.offer?.(offer.options);
    const one = current();
    const taken = offer.options.filter((other) => other.taken);
    const why = one.taken && one.count == null ? [] : one.reasons.filter((found) => !isAmong(found, offer.common));
    element.dataset.state = taken.length ? "taken" : offer.options.some((other) => other.available) ? "open" : "closed";
    fill(price, one.taken && !one.drop ? "" : priceOf(one));
    fill(text, offer.hidesText ? "" : one.text);
    deal.show(one);
    if (reasonsShown !== JSON.stringify(why)) refill(reasons, why.map(reason));
    reasonsShown = JSON.stringify(why);
    if (!hasChoice) return showNeeds(fields, needsOf(one), build);
    const chosen = taken.filter((other) => !other.choice);
    keepInStep(held, chosen, (other) => `${other.pick} ${other.name}`, heldRow);
  }

  const reason = (found) => cited(ruleset, found.rule, found.detail);

  return { element, show };
}

const priceOf = ({ price }) => (price ? (price > 0 ? `costs ${price}` : `gives ${-price}`) : "");

function listChooser(name, rule) {
  const element = h("select", { "aria-label": `${name}: ${rule.data.choice?.of ?? "choice"}` });
  let offered;

  function offer(options) {
    const isPricedAlike = options.every(({ price }) => price === options[0].price);
    const words = (one) => title(one.name.slice(name.length).replace(/^ \((.*)\)$/, "$1"));
    const entries = options.map((one) => [one.pick, isPricedAlike ? words(one) : `${words(one)}, ${priceOf(one)}`]);
    if (offered === JSON.stringify(entries)) return;
    offered = JSON.stringify(entries);
    const likeliest = options.find(({ pick }) => pick === element.value) ?? options.find(({ taken }) => taken);
    fill(
      element,
      entries.map((entry) => listed(...entry)),
    );
    element.value = (likeliest ?? options.find(({ available }) => available) ?? options[0]).pick;
  }

  return { element, offer, current: (options) => options[element.selectedIndex] };
}

/** A choice such as "weapon" takes any text, but one of the ruleset's is the likeliest. */
function freeChooser(name, { choice }, rule, ruleset, take) {
  const known = h(
    "datalist",
    { id: uniqueId() },
    ruleset.ofKind(choice).map((one) => listed(one.name)),
  );
  const input = h("input", {
    list: known.id,
    maxlength: 60,
    type: rule.data.choice?.number ? "number" : "text",
    "aria-label": `${name}: ${choice}`,
    placeholder: title(choice),
    autocomplete: "off",
    onkeydown: ({ key }) => key === "Enter" && take(),
  });
  return {
    element: [input, known],
    current: (options) => ({ ...options[0], taken: false }),
    /** Gives what was typed, and is ready for the next. With nothing typed, it asks. */
    take() {
      const typed = input.value.trim();
      if (typed === "") input.focus();
      input.value = "";
      return typed;
    },
  };
}
