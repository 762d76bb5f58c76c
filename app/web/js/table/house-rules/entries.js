// A rule, as an entry under a document's `rules`.

export const changeOf = (rule) => ({ op: "change", id: rule.id, ...fieldsOf(rule) });

export const removalOf = ({ id }) => ({ op: "remove", id });

/** `isTaken` is asked about ids. */
export function copyOf(rule, isTaken) {
  const { id, kind, name, automation } = rule;
  const { aliases, ...fields } = fieldsOf(rule); // no two rules may answer to one name
  let count = 2;
  while (isTaken(`${id}_${count}`)) count++;
  return {
    id: `${id}_${count}`,
    kind,
    name: `${name} ${count}`,
    ...(automation !== "full" && { automation }),
    ...fields,
  };
}

/** The service spells out each effect in full, and much of that is empty lists. */
function fieldsOf({ text, data }) {
  const isBlank = (value) => Array.isArray(value) && value.length === 0;
  const trimmed = (effect) => Object.fromEntries(Object.entries(effect).filter(([, value]) => !isBlank(value)));
  return { ...(text && { text }), ...data, ...(data.effects && { effects: data.effects.map(trimmed) }) };
}
