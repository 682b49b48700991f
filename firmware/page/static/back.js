// The browser's Back goes up one screen, and from home it leaves the page as usual.
// A document has one history, however many seats it holds: an entry for home, and one on top of it
// for as long as any seat is further in.

/** @typedef {{ isFurtherIn: boolean, usedAt: number, goBack(timeStamp: number): void }} Follower */

const HOME = "speedbox home";
const FURTHER_IN = "speedbox further in";

/** @type {Follower[]} */
const seats = [];
let isTravelling = false; // between our own step through the history and its `popstate`

/** @param {Follower} seat */
export function followBack(seat) {
  if (seats.push(seat) === 1) addEventListener("popstate", arrived);
}

/** Call it when a seat comes home or leaves it. It waits until every seat has had its news. */
export function updateHistory() {
  queueMicrotask(() => {
    const isFurtherIn = seats.some((seat) => seat.isFurtherIn);
    if (isTravelling || isFurtherIn === (history.state === FURTHER_IN)) return;
    if (!isFurtherIn) return travel(-1);
    history.replaceState(HOME, "");
    history.pushState(FURTHER_IN, "");
  });
}

/** @param {PopStateEvent} event */
function arrived({ state, timeStamp }) {
  const isPlayersBack = state === HOME && !isTravelling;
  const [seat] = seats.filter((each) => each.isFurtherIn).sort((one, other) => other.usedAt - one.usedAt);
  isTravelling = false;
  if (!isPlayersBack || !seat) return updateHistory();
  // Not a new entry: after one that no touch has led to, Chrome's Back skips the whole page.
  travel(1);
  seat.goBack(timeStamp);
}

/** @param {number} steps */
function travel(steps) {
  isTravelling = true;
  history.go(steps);
}
