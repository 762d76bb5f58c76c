// JSON values, and pointers into them.

export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export const isScalar = (value) => typeof value !== "object" || value === null;

/** Null, or a list or an object with nothing in it. */
export const isEmpty = (value) => value == null || (!isScalar(value) && Object.values(value).every(isEmpty));

export const steps = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

export const without = (record, names) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));

export function put(document, path, value) {
  path.slice(0, -1).reduce((parent, step) => parent[step], document)[path.at(-1)] = value;
}
