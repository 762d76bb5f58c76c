// In the rule browser, the address names the rule that is open, and Back closes it.

export const ruleAddress = (ruleset, id) => `#/rules/${ruleset.ref}/${encodeURIComponent(id)}`;

let browser;

/** While `element` is on the page, `address` is the one to have when no rule is open. */
export function followOpenRules(element, address) {
  browser = { element, address };
}

export function noteOpenRules() {
  if (!browser?.element.isConnected || !location.hash.startsWith("#/rules")) return;
  const open = [...document.querySelectorAll("dialog[open][data-address]")].at(-1)?.dataset.address;
  if ((open ?? browser.address) === location.hash) return;
  // An entry that a closed rule has left is used again, so that reading ten rules does not cost ten presses of Back.
  if (open && !history.state?.isUsed) history.pushState({ isUsed: true }, "", open);
  else history.replaceState(history.state, "", open ?? browser.address);
}
