// The token that this tab uses, and those that the browser remembers. Changing it starts the page afresh.

const [CURRENT, REMEMBERED, DRAWER] = ["referee.token", "referee.remembered", "referee.drawer."];

const remembered = () => JSON.parse(localStorage.getItem(REMEMBERED)) ?? [];

// A new tab goes on where the last one was. An empty text is a tab that has left its campaign.
const held = sessionStorage.getItem(CURRENT);
const current = held ?? remembered()[0]?.token ?? "";

export const token = {
  get: () => current || null,

  /** Each is `{token, campaign, member, role}`, the last used first. */
  remembered,

  isRemembered: (value = current) => remembered().some((one) => one.token === value),

  remember(value, { name, you }) {
    const others = remembered().filter((one) => one.token !== value);
    const entry = { token: value, campaign: name, member: you.name, role: you.role };
    localStorage.setItem(REMEMBERED, JSON.stringify([entry, ...others]));
  },

  forget(value) {
    localStorage.setItem(REMEMBERED, JSON.stringify(remembered().filter((one) => one.token !== value)));
    emptyDrawer(value);
  },

  /** Tie this tab to its token, whatever other tabs go on to use. */
  hold: () => sessionStorage.setItem(CURRENT, current),

  /** A reload is the one way to be sure that no cache, stream or late answer of the old token's lives on. */
  change(value, address = location.hash) {
    const old = sessionStorage.getItem(CURRENT);
    if (old && old !== value) emptyDrawer(old);
    drawer.isShut = true;
    sessionStorage.setItem(CURRENT, value ?? "");
    history.replaceState(null, "", address);
    document.body.replaceChildren();
    document.body.ariaBusy = "true";
    location.reload();
  },
};

/** Where this token's things are kept. They last no longer than the token does. */
export const drawer = {
  storage: !current || token.isRemembered() ? localStorage : sessionStorage,
  prefix: `${DRAWER}${current}.`,
  isShut: false,
};

function emptyDrawer(value) {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(`${DRAWER}${value}.`)) storage.removeItem(key);
  }
}

// Forgetting a token in one tab ends it in the others.
addEventListener("storage", ({ key }) => {
  if (key === REMEMBERED && current && drawer.storage === localStorage && !token.isRemembered()) token.change(null);
});
