// The members, and the links that let them in.

import { address } from "../../api.js";
import { actionForm, askThen } from "../../attempt.js";
import { roleName } from "../../campaign.js";
import { copyButton } from "../../copy.js";
import { button, card, fill, h } from "../../dom.js";
import { selectField, textField } from "../../fields.js";
import { token } from "../../token.js";

const ROLES = [
  ["player", "Player"],
  ["gm", "GM"],
];

// The service shows a token once. These last until a reload, and are stored nowhere.
const freshTokens = new Map();

export function peopleCard(table) {
  function keep({ id, token: given }) {
    freshTokens.set(id, given);
    table.announce();
  }

  const renew = ({ id, name }) =>
    askThen(`A new link for ${name}`, h("p", "Their old link stops working at once."), "Make the link", async () =>
      keep(await table.write("POST", `/v1/members/${id}/rotate`)),
    );
  const remove = ({ id, name }) =>
    askThen(
      `Remove ${name}`,
      h("p", "Their link stops working. Their characters stay, for you to run."),
      "Remove",
      () => table.write("DELETE", `/v1/members/${id}`),
    );
  const row = (member) =>
    h(
      "li",
      { "aria-label": member.name },
      h("p", h("b", member.name), " ", h("span.badge", roleName(member.role))),
      button("link", "New link", () => renew(member), { "aria-label": `New link for ${member.name}` }),
      button("link", "Remove", () => remove(member), { "aria-label": `Remove ${member.name}` }),
      freshTokens.has(member.id) && linkView(freshTokens.get(member.id), `Copy the link for ${member.name}`),
    );

  const form = actionForm(
    h(
      "div.pair",
      textField("Player's name", "name", { required: true, maxlength: 100 }),
      selectField("Role", "role", ROLES),
    ),
    h("button.primary", "Make a join link"),
    async (member) => {
      keep(await table.write("POST", "/v1/members", member));
      form.reset();
    },
  );
  const others = () => table.members.filter(({ id }) => id !== table.me.id);
  return card(
    "Players",
    h(
      "div.stack",
      h("p.muted", "Send each player their own link. It is shown only now, and whoever has it plays as them."),
      table.watch(
        h("ul.members"),
        () => [others(), [...freshTokens]],
        () => others().map(row),
      ),
      form,
      isOnlyHere() && reachNote(),
    ),
  );
}

export function ownLinkCard(table) {
  const holder = h("div", button("plain", "Show my link", show));

  function show() {
    fill(holder, linkView(token.get(), "Copy my link")).querySelector("button").focus();
  }

  const advice = table.isGm ? "Keep a copy, and show it to nobody: it is your only way in" : "It is your way in";
  return card("Your own link", h("div.stack", h("p.muted", `${advice} from another device or browser.`), holder));
}

function linkView(given, label) {
  const link = h("code", address(`/#/join/${given}`));
  return h("div.join-link", link, copyButton("plain", "Copy", link, { "aria-label": label }));
}

const isOnlyHere = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

const reachNote = () =>
  h(
    "p.assumed",
    `Links to ${location.hostname} work only on this computer. To let in phones on your network, start Referee with `,
    h("code", "make run ARGS='--host 0.0.0.0'"),
    `, and put this computer's address in place of ${location.hostname} in each link.`,
  );
