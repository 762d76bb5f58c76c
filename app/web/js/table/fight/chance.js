// The party's chance of winning. A quick answer comes first, and further trials narrow its margin.

import { ask, Problem } from "../../api.js";
import { button, fill, h } from "../../dom.js";
import { percent } from "../../words.js";

// The service stops each at its time limit, so a slow fight gets fewer than these.
const TRIALS_ASKED = [150, 850, 850, 850];
const ENOUGH_TRIALS = 1000;
const TRIES_WHEN_BUSY = 4;

export function chanceMeter() {
  const element = h("div.chance", { role: "status", "aria-label": "Chance of winning" });
  let question;
  let answers;
  let isAsking = false;

  const isSettled = () => answers.length === TRIALS_ASKED.length || trialsOf(answers) >= ENOUGH_TRIALS;

  // One request at a time: each holds the server for a while, and quick changes would pile them up.
  async function play() {
    if (isAsking) return;
    isAsking = true;
    do {
      const asked = question;
      const answer = await patiently(asked.path, { ...asked.body, trials: TRIALS_ASKED[answers.length] });
      if (asked !== question) continue;
      if (answer instanceof Error) {
        refuse(answer);
        break;
      }
      answers.push(answer);
      element.dataset.state = isSettled() ? "settled" : "narrowing";
      fill(element, chanceView(answers));
    } while (question && !isSettled() && element.isConnected);
    isAsking = false;
  }

  function refuse(problem) {
    if (!(problem instanceof Problem)) throw problem;
    element.dataset.state = "settled";
    if (answers.length === 0)
      fill(element, h("p", problem.message), !problem.isRefusal && button("plain", "Try again", play));
  }

  /** The same question is played again only when its `state`, the sheets that it is about, is new. */
  function show(path, body, state) {
    if (JSON.stringify({ path, body, state }) === JSON.stringify(question)) return;
    [question, answers] = [{ path, body, state }, []];
    element.dataset.state = "stale";
    if (!element.querySelector(".big")) fill(element, h("p", "Playing it out…"));
    play();
  }

  function clear(text) {
    question = undefined;
    element.dataset.state = "settled";
    fill(element, h("p", text));
  }

  return { element, show, clear };
}

/** Gives the answer or the error. A server that is busy says so, and will not be for long. */
async function patiently(path, body, tries = TRIES_WHEN_BUSY) {
  const answer = await ask(path, body).catch((error) => error);
  return answer.status === 503 && tries > 1 ? patiently(path, body, tries - 1) : answer;
}

const trialsOf = (answers) => answers.reduce((sum, { trials }) => sum + trials, 0);

function chanceView(answers) {
  const trials = trialsOf(answers);
  const mean = (of) => answers.reduce((sum, answer) => sum + of(answer) * answer.trials, 0) / trials;
  const margin = answers[0].error * Math.sqrt(answers[0].trials / trials);
  const wins = mean((answer) => answer.wins.party ?? 0);
  const undecided = mean((answer) => answer.undecided);
  const whole = (share) => percent(Math.round(share * 100) / 100);
  const falls = answers[0].combatants
    .map(
      ({ name, side }, place) =>
        side === "party" && `${name} ${whole(mean(({ combatants }) => combatants[place].falls))}`,
    )
    .filter(Boolean);
  return [
    h("p", h("b.big", whole(wins)), " chance that the party wins"),
    h("span.bar", { "--share": wins }),
    h(
      "p.footnote",
      `Give or take ${whole(margin)}, from ${trials.toLocaleString("en")} fights of about ${Math.round(mean(({ rounds }) => rounds.mean))} rounds. `,
      undecided >= 0.01 && `Nobody wins ${whole(undecided)} of them. `,
      falls.length > 0 && `Chance of falling: ${falls.join(", ")}.`,
    ),
  ];
}
