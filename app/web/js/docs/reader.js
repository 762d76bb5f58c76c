// One route in Swagger UI. It takes seconds over the whole contract, so it is given only what that route needs.

import { button, fill, h } from "../dom.js";

const ASSETS = "docs/assets";

let loading;
let last;

const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

export async function showOperation(element, contract, route) {
  element.ariaBusy = "true";
  try {
    await loadSwagger();
  } catch {
    const retry = button("retry", "Try again", () => showOperation(element, contract, route));
    fill(element, h("p.lost", "The service cannot be reached. ", retry)).ariaBusy = "false";
    return;
  }
  if (!element.isConnected) return;
  // A token that was entered for one route goes on to the next.
  const authorized = last?.authSelectors.authorized()?.toJS();
  last = globalThis.SwaggerUIBundle({
    domNode: fill(element),
    spec: excerpt(contract, route),
    docExpansion: "full",
    defaultModelsExpandDepth: -1,
    validatorUrl: null,
    onComplete() {
      if (authorized) last.authActions.authorize(authorized);
      element.ariaBusy = "false";
    },
  });
}

function loadSwagger() {
  const load = (tag, attributes) =>
    new Promise((onload, onerror) => document.head.append(h(tag, { ...attributes, onload, onerror })));
  loading ??= Promise.all([
    load("link", { rel: "stylesheet", href: `${ASSETS}/swagger-ui.css` }),
    load("script", { src: `${ASSETS}/swagger-ui-bundle.js` }),
  ]);
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

function excerpt({ components, info, ...contract }, { path, method, operation }) {
  const schemas = {};

  function gather(value) {
    for (const [, name] of JSON.stringify(value).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      if (name in schemas) continue;
      schemas[name] = components.schemas[name];
      gather(schemas[name]);
    }
  }

  gather(operation);
  return {
    ...contract,
    info: { title: info.title, version: info.version },
    // So that "Try it out" works under a proxy's path prefix too.
    servers: [{ url: new URL(".", document.baseURI).href.replace(/\/$/, "") }],
    paths: { [path]: { [method]: operation } },
    components: { ...components, schemas },
  };
}
