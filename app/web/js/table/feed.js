// Keeps a table up to date. The stream only says that something happened, so a gap in it can lose nothing.

import { address, ask, Problem } from "../api.js";

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 5000];
// A secret event changes sheets with no word on a player's stream, and a stream can die without saying so.
const POLL_MS = 15_000;

/** `isWanted` says whether the table is on show. Gives the function to call when that may have changed. */
export function follow(table, isWanted) {
  let [source, timer, wait, isOpening] = [undefined, undefined, FIRST_WAIT_MS, false];
  // A browser has only six connections to a server, so a tab that nobody is looking at holds none.
  const isWatched = () => isWanted() && !document.hidden;

  async function connect() {
    if (!isWatched()) return close();
    if (source || isOpening) return;
    isOpening = true;
    await guarded(async () => {
      const { ticket } = await ask("/v1/events/ticket");
      source = new EventSource(address(`/v1/events/stream?${new URLSearchParams({ ticket })}`));
      Object.assign(source, { onopen: catchUp, onmessage: catchUp, onerror: lose });
    });
    isOpening = false;
  }

  const catchUp = () =>
    guarded(async () => {
      await table.refresh();
      if (source?.readyState !== EventSource.OPEN) return;
      wait = FIRST_WAIT_MS;
      report(true);
    });

  async function guarded(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      lose();
    }
  }

  /** The browser would try again by itself, but with a ticket that has run out. */
  function lose() {
    close();
    report(false);
    timer = setTimeout(connect, wait);
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  }

  function close() {
    clearTimeout(timer);
    source?.close();
    source = undefined;
  }

  function report(isConnected) {
    table.isConnected = isConnected;
    table.announce();
  }

  setInterval(() => (source && isWatched() ? catchUp() : connect()), POLL_MS);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lose);
  return connect;
}
