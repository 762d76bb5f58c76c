// Every route of the contract, under its tag, with a filter.

import { fill, h } from "../dom.js";
import { counted, searchable } from "../words.js";

export const routesOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => {
      const [tag] = operation.tags;
      return { path, method, operation, tag, address: `#/${encodeURIComponent(tag)}/${operation.operationId}` };
    }),
  );

export function routeList(routes) {
  const links = new Map(routes.map((route) => [route, link(route)]));
  const finders = new Map();
  const status = h("p.muted", { role: "status" });
  // A game's tag is its id, in lower case. What every game shares comes first.
  const isGame = ([tag]) => tag === tag.toLowerCase();
  const tags = [...Map.groupBy(routes, ({ tag }) => tag)].toSorted((one, other) => isGame(one) - isGame(other));
  const groups = tags.map(([tag, own]) => {
    const count = h("span.count");
    const lines = own.map((route) => links.get(route));
    return { own, count, element: h("details", h("summary", h("b", tag), " ", count), lines) };
  });

  function isFound(route, search) {
    const { method, path, tag, operation } = route;
    if (!finders.has(route)) finders.set(route, searchable(`${method} ${path} ${tag} ${operation.summary}`));
    return finders.get(route)(search);
  }

  function narrow(search) {
    const found = routes.filter((route) => !search || isFound(route, search));
    for (const [route, element] of links) element.hidden = !found.includes(route);
    for (const { own, count, element } of groups) {
      const left = own.filter((route) => found.includes(route)).length;
      fill(count, left);
      Object.assign(element, { hidden: left === 0, open: search !== "" });
    }
    fill(status, found.length ? counted(found.length, "route") : "No route matches.");
  }

  function mark(current) {
    for (const [route, element] of links) element.ariaCurrent = route === current ? "page" : null;
    if (current) links.get(current).parentElement.open = true;
  }

  const filter = h("input", {
    type: "search",
    "aria-label": "Filter the routes",
    placeholder: "Filter by path or name",
    oninput: () => narrow(filter.value.trim()),
  });
  narrow("");
  const folds = groups.map(({ element }) => element);
  return { element: h("nav.routes", { "aria-label": "Routes" }, filter, status, h("div", folds)), mark };
}

const link = ({ address, method, path, operation }) =>
  h("a", { href: address }, h("b", method.toUpperCase()), " ", h("code", path), " ", h("span", operation.summary));
