// The API reference: a list of routes to filter, beside the one that the address names, `#/<tag>/<operation id>`.

import { fill, h } from "../dom.js";
import { introduction } from "./introduction.js";
import { showOperation } from "./reader.js";
import { routeList, routesOf } from "./routes.js";

const main = document.querySelector("main");

function open(contract) {
  const routes = routesOf(contract);
  const list = routeList(routes);
  const pane = h("section.route", { "aria-label": "Route", tabindex: -1 });

  function show() {
    const route = routes.find(({ address }) => address === location.hash);
    const isLost = !route && location.hash.length > 2;
    list.mark(route);
    main.classList.toggle("reading", Boolean(route));
    document.title = `${route?.operation.summary ?? "API"} · Referee`;
    if (!route) return fill(pane, isLost && h("p.lost", "There is no such route."), introduction(contract.info));
    const reader = h("div.reader");
    fill(pane, h("a", { href: "#/" }, "All routes, and the error codes"), h("h1", route.operation.summary), reader);
    showOperation(reader, contract, route);
  }

  fill(main, list.element, pane);
  show();
  addEventListener("hashchange", () => {
    show();
    pane.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

const contract = await fetch("openapi.json")
  .then((response) => (response.ok ? response.json() : undefined))
  .catch(() => undefined);
if (contract) open(contract);
else fill(main, h("p.lost", "The contract cannot be fetched. Reload the page to try again."));
main.ariaBusy = "false";
