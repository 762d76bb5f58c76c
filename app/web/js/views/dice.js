// Roll any dice notation, with no game behind it.

import { operation } from "../contract.js";
import { h } from "../dom.js";
import { without } from "../json.js";
import { listCharacters } from "../library.js";
import { callView } from "./call.js";

const SAMPLES = ["1d20+5 >= 15", "2d20kh1", "3d6!", "4dF+1", "1d4+1d8+1d10+1d12", "1d100"];
const CHAT_SAMPLE = "6x 4d6 drop lowest";

export async function diceView() {
  const characters = await listCharacters();
  const roll = operation("/v1/roll");
  const others = without(roll.schema.properties, ["actor"]);
  const description = "Whose numbers the notation may use, as in `1d20+@strength`.";
  const properties = characters.length > 0 ? { ...others, actor: { description, isStored: true } } : others;
  const samples = [
    ...SAMPLES.map((notation) => [notation, { notation }]),
    [CHAT_SAMPLE, { notation: CHAT_SAMPLE, dialect: "chat" }],
  ];
  const call = await callView({
    name: "Roll dice",
    operation: { ...roll, schema: { ...roll.schema, properties } },
    characters,
    samples,
  });
  return { title: "Dice", element: h("div.stage.alone", call) };
}
