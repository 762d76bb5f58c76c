// Calls to the service. Addresses are relative, so the pages work under a proxy's path prefix too.

import { memory } from "./memory.js";
import { tell } from "./notices.js";
import { token } from "./token.js";

const [UNSETTLED, REVOKED] = ["unsettled writes", "referee.revoked"];

/** An `application/problem+json` answer, or a failure to get any, which has no `status`. */
export class Problem extends Error {
  constructor({ detail, status = null, code = null, errors = [], rule = null, next_die = null, event = null }) {
    super(detail);
    Object.assign(this, { status, code, errors, rule, nextDie: next_die, event });
  }

  /** The service refused it, so nothing was changed and the same request would fare no better. */
  get isRefusal() {
    return this.status !== null && this.status < 500 && this.status !== 429;
  }
}

export const address = (path) => new URL(`.${path}`, document.baseURI).href;

/** `bearer` stands in for the tab's token. */
export const get = (path, { bearer } = {}) => send("GET", path, { bearer });

/** A question that changes nothing, such as odds or a call that is not committed. */
export const ask = (path, body) => send("POST", path, { body });

const underWay = new Map();

/**
 * A change, made once. Until the service has settled it, the same write keeps its idempotency key, even over a reload.
 * `revision` is sent as If-Match. A `body` that is a file goes as it is.
 */
export function write(method, path, body, { revision, bearer } = {}) {
  const name = JSON.stringify([method, path, revision, body instanceof File ? [body.name, body.lastModified] : body]);
  if (!underWay.has(name)) {
    const headers = { "Idempotency-Key": keyFor(name), ...(revision && { "If-Match": `"${revision}"` }) };
    underWay.set(name, settled(name, send(method, path, { body, headers, bearer })));
  }
  return underWay.get(name);
}

function keyFor(name) {
  // Not `randomUUID`, which a phone on the table's own network, with no TLS, does not have.
  const keys = { [name]: crypto.getRandomValues(new Uint32Array(4)).join("-"), ...memory.get(UNSETTLED) };
  memory.set(UNSETTLED, keys);
  return keys[name];
}

async function settled(name, answer) {
  try {
    const body = await answer;
    // Whoever has gone on to something else is not trying an older write again, so the same press is then a new one.
    const waiting = Object.entries(memory.get(UNSETTLED) ?? {}).filter(
      ([other]) => other !== name && underWay.has(other),
    );
    memory.set(UNSETTLED, Object.fromEntries(waiting));
    return body;
  } catch (problem) {
    if (problem.isRefusal) memory.set(UNSETTLED, { ...memory.get(UNSETTLED), [name]: undefined });
    else problem.message += " Try again: nothing will be done twice.";
    throw problem;
  } finally {
    underWay.delete(name);
  }
}

/** The items of every page of a list. */
export async function list(path, filters = {}) {
  const query = new URLSearchParams({ ...filters, limit: 500 });
  const items = [];
  for (;;) {
    const page = await get(`${path}?${query}`);
    items.push(...page.items);
    if (!page.next) return items;
    query.set("cursor", page.next);
  }
}

/** True, once, after the service has refused this tab's token. */
export function wasRevoked() {
  const was = sessionStorage.getItem(REVOKED) !== null;
  sessionStorage.removeItem(REVOKED);
  return was;
}

async function send(method, path, { body, headers, bearer }) {
  const credentials = bearer === undefined ? token.get() : bearer;
  const request = {
    method,
    body: body instanceof File ? body : JSON.stringify(body),
    headers: {
      ...headers,
      ...(body && { "Content-Type": "application/json" }),
      ...(credentials && { Authorization: `Bearer ${credentials}` }),
    },
  };
  const response = await fetch(address(path), request).catch(() => {
    throw new Problem({ detail: "The service cannot be reached." });
  });
  if (response.status === 401 && credentials && bearer === undefined) {
    sessionStorage.setItem(REVOKED, "");
    token.change(null);
  }
  if (response.headers.has("Idempotency-Replayed")) tell("That had gone through already, so it was not done again.");
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Problem(
    answer?.code ? answer : { detail: `The service answered ${response.status}, with no explanation.` },
  );
}
