// Calls to the service. Addresses are relative, so the playground works under a proxy's path prefix too.

const TOKEN = "referee.token";

/** An `application/problem+json` answer, or a failure to get any. */
export class Problem extends Error {
  constructor({ detail, code = null, errors = [], rule = null, next_die = null }) {
    super(detail);
    Object.assign(this, { code, errors, rule, nextDie: next_die });
  }
}

/** The campaign token lasts as long as the tab. */
export const token = {
  get: () => sessionStorage.getItem(TOKEN),
  set: (value) => sessionStorage.setItem(TOKEN, value),
  forget: () => sessionStorage.removeItem(TOKEN),
};

export const address = (path) => new URL(`.${path}`, document.baseURI).href;

export const get = (path, bearer = token.get()) => send(path, bearer, {});

export const post = (path, body) =>
  send(path, token.get(), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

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

async function send(path, bearer, request) {
  const headers = { ...request.headers, ...(bearer && { Authorization: `Bearer ${bearer}` }) };
  const response = await fetch(address(path), { ...request, headers }).catch(() => {
    throw new Problem({ detail: "The service cannot be reached." });
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  throw new Problem(body?.detail ? body : { detail: `The service answered ${response.status}, with no explanation.` });
}
