// Moving to another page of the Table.

/** With no `page`, to the sheet of whoever is up. */
export function goTo(...page) {
  location.hash = ["#/table", ...page].join("/");
}

/** Make the present page afresh. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));
