// Changing a character by hand, exporting, printing and deleting it.

import { get, Problem } from "../../api.js";
import { askThen, attempt } from "../../attempt.js";
import { loadContract } from "../../contract.js";
import { button, h } from "../../dom.js";
import { checkbox, labelled, selectField, textField } from "../../fields.js";
import { saveFile } from "../../files.js";
import { Form } from "../../form/form.js";
import { sheetFaults, sheetSchema } from "../../form/sheet.js";
import { isRecord } from "../../json.js";
import { goTo } from "../going.js";
import { ownerChoices } from "../roster.js";

export function sheetTools(sheet) {
  const { table, now, isMine } = sheet;
  const save = async () =>
    saveFile(`${now().name}.character.json`, JSON.stringify(await get(`${pathOf(sheet)}/export`), null, 1));
  const mayRewrite = () => isMine && (table.isGm || table.campaign.players_may_edit_sheets);
  return table.watch(h("div.row.links"), mayRewrite, () => [
    isMine && button("link", "Name and notes", () => describe(sheet)),
    mayRewrite() && button("link", "Edit", () => attempt(() => rewrite(sheet))),
    button("link", "Print", () => print()),
    button("link", "Export", () => attempt(save)),
    isMine && button("link", "Delete", () => remove(sheet)),
  ]);
}

const pathOf = ({ now }) => `/v1/characters/${now().id}`;

/** Only what was edited is sent, so a wound that comes meanwhile is not written over. */
function mergePatch(before, after) {
  if (!isRecord(before) || !isRecord(after)) return after ?? null;
  const names = Object.keys({ ...before, ...after }).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  return Object.fromEntries(names.map((name) => [name, mergePatch(before[name], after[name])]));
}

function describe(sheet) {
  const { table, now } = sheet;
  const { name, notes, owner, visibility } = now();
  const contents = [
    textField("Name", "name", { value: name, required: true, maxlength: 100 }),
    labelled("Notes", h("textarea", { name: "notes", rows: 6 }, notes), "Whoever can read the sheet can read these."),
    table.isGm && [
      selectField("Played by", "owner", ownerChoices(table), owner),
      checkbox("Hide its sheet from players", { name: "hidden", checked: visibility === "gm" }),
    ],
  ];
  askThen(name, contents, "Save", async (typed) => {
    const gmOnly = table.isGm
      ? { owner: typed.owner || null, visibility: typed.hidden ? "gm" : "all" }
      : { owner, visibility };
    const patch = mergePatch({ name, notes, owner, visibility }, { name: typed.name, notes: typed.notes, ...gmOnly });
    if (Object.keys(patch).length > 0) await table.write("PATCH", pathOf(sheet), patch);
  });
}

async function rewrite(sheet) {
  const { table, ruleset, now } = sheet;
  await loadContract(ruleset);
  const form = new Form(sheetSchema(ruleset), { ruleset, changed() {} });
  form.load(now().sheet, () => true);
  const before = form.read();

  async function save() {
    const patch = mergePatch(before, form.read());
    try {
      if (Object.keys(patch).length > 0) await table.write("PATCH", pathOf(sheet), { sheet: patch });
    } catch (problem) {
      if (problem instanceof Problem) form.showFaults(sheetFaults(problem.errors));
      throw problem;
    }
  }

  askThen(`Edit ${now().name}`, form.element, "Save", save);
}

function remove(sheet) {
  askThen(
    `Delete ${sheet.now().name}`,
    h("p", "The GM can bring it back, with Undo in the log."),
    "Delete",
    async () => {
      await sheet.table.write("DELETE", pathOf(sheet));
      goTo();
    },
  );
}
