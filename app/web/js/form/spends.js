// A spend names an actor of the call and one of the ruleset's spends. The contract can list neither.

export function withSpendLists(schema, { ruleset }) {
  if (schema.title !== "Spend") return schema;
  const { actor, spend } = schema.properties;
  const description = ruleset.spends.map(({ name, text }) => `\`${name}\`: ${text}`).join(" ");
  const properties = {
    ...schema.properties,
    actor: { ...actor, isRole: true },
    spend: { ...spend, description, enum: ruleset.spends.map(({ name }) => name) },
  };
  return { ...schema, properties };
}
