// The careers, feats, flaws and skills on offer, each with its price and the reasons it is closed.

import { button, fill, h, option, segments } from "../dom.js";
import { choiceControl } from "../form/pick.js";
import { cited, showRule } from "../rules/rule.js";
import { fold, matches, signed, title } from "../words.js";

const KINDS = ["feat", "flaw", "skill", "career"];

/** `build` has `take(kind, pick)`, `drop(kind, pick)` and `chosen(kind)`. */
export function offersPanel(ruleset, build) {
  const filter = { kind: KINDS[0], search: "", onlyOpen: false };
  const list = h("ul.offers");
  let choices;

  function show(answer = choices) {
    choices = answer;
    const { kind, search, onlyOpen } = filter;
    const isWanted = (offer) =>
      matches(`${offer.name} ${offer.text}`, search) && (!onlyOpen || offer.available || offer.taken);
    const offers = choices?.[`${kind}s`].filter(isWanted) ?? [];
    const focused =
      list.contains(document.activeElement) && document.activeElement.closest("[data-rule]")?.dataset.rule;
    fill(
      list,
      offers.length
        ? offers.map((offer) => offerView(offer, kind, ruleset, build))
        : h("li.waiting", "Nothing matches."),
    );
    if (focused)
      list.querySelector(`[data-rule="${CSS.escape(focused)}"] .deal button`)?.focus({ preventScroll: true });
  }

  function narrow(change) {
    Object.assign(filter, change);
    show();
  }

  const tools = h(
    "div.tools",
    segments(
      "Kind",
      KINDS.map((kind) => [kind, `${title(kind)}s`]),
      filter.kind,
      (kind) => narrow({ kind }),
    ),
    h("input", {
      type: "search",
      "aria-label": "Search the offers",
      placeholder: "Search",
      oninput: ({ target }) => narrow({ search: target.value }),
    }),
    h(
      "label.check",
      h("input", { type: "checkbox", oninput: ({ target }) => narrow({ onlyOpen: target.checked }) }),
      "Only open",
    ),
  );
  return { element: h("section.market", { "aria-label": "Offers" }, tools, list), show };
}

function offerView(offer, kind, ruleset, build) {
  const mine = build.chosen(kind).filter((pick) => pick.split(":")[0] === offer.pick);
  const chooser =
    offer.choice && (offer.variants.length ? variantChooser(offer, mine) : freeChooser(offer, mine, ruleset));
  const [price, action, reasons] = [h("span.price"), h("span.contents"), h("ul.cited.reasons")];
  const element = h(
    "li.offer",
    { "data-rule": offer.id, "aria-label": offer.name, oninput: update },
    h(
      "h2",
      button("name", offer.name, () => showRule(ruleset, offer.id)),
      price,
    ),
    h("p.muted", offer.text),
    h("div.deal", chooser?.element, action),
    reasons,
  );

  function update() {
    const one = chooser ? chooser.current() : offer;
    const isMine = mine.includes(one.pick);
    const state = isMine || one.taken ? "taken" : one.available ? "open" : "closed";
    element.dataset.state = state;
    fill(price, signed(one.points));
    fill(reasons, state === "closed" && one.reasons.map(reason));
    fill(action, isMine ? dropButton(one) : one.taken ? h("span.badge.good", "Granted") : takeButton(one));
  }

  const reason = ({ rule, detail }) => (rule === offer.id ? h("li", detail) : cited(ruleset, rule, detail));

  const dropButton = (one) =>
    button("plain", "Drop", () => build.drop(kind, one.pick), { "aria-label": `Drop ${offer.name}` });

  /** What is only too dear may still be taken, as a flaw can pay for it afterwards. */
  function takeButton({ pick, available, eligible }) {
    const take = () => (pick ? eligible && build.take(kind, pick) : chooser.element.focus());
    const text = available ? "Take" : eligible ? "Overspend" : "Closed";
    return button("plain", text, take, { "aria-label": `${text} ${offer.name}`, "aria-disabled": !eligible && "true" });
  }

  update();
  return element;
}

function variantChooser({ name, choice, variants }, mine) {
  const options = variants.map(({ pick }) => option(pick, title(pick.split(":")[1])));
  const element = h("select", { "aria-label": `${name}: ${choice}` }, options);
  const likeliest =
    variants.find(({ pick }) => mine.includes(pick)) ?? variants.find((one) => one.taken || one.available);
  element.value = (likeliest ?? variants[0]).pick;
  return { element, current: () => variants[element.selectedIndex] };
}

/** A choice with no list of values. It cannot be taken until it is filled in. */
function freeChooser(offer, mine, ruleset) {
  const { choice } = ruleset.rule(offer.id).data;
  const { element, read } = choiceControl(choice, `${offer.name}: ${offer.choice}`, mine[0]?.split(":")[1], {
    ruleset,
  });

  function current() {
    const typed = String(read() ?? "");
    const pick = fold(typed) && `${offer.pick}:${typed}`;
    return { ...offer, taken: offer.taken && !mine.length, pick: mine.find((one) => fold(one) === fold(pick)) ?? pick };
  }

  return { element, current };
}
