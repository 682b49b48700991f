// A sprint's clock and its lead over the ghost, kept running between the host's messages.

import { onChange, part } from "./table-parts.js";

/** @import { Run } from "./table-types.js" */

/** @param {number} seconds */
const tenths = (seconds) => (Math.floor(seconds * 10) / 10).toFixed(1);

export function runClock() {
  const [time, figure, lead] = [part("span", "time"), part("span", "figure"), part("span", "lead")];
  const ghost = part("span", "ghost", figure, lead);
  const element = part("div", "run", time, ghost);
  time.setAttribute("role", "timer");
  figure.setAttribute("role", "img");
  let frame = 0;

  /** @type {(texts: string[]) => void} */
  const write = onChange(([clock, words, standing]) => {
    time.textContent = clock;
    lead.textContent = words;
    ghost.dataset.standing = standing;
  });

  /** @param {Run} run @param {number} passed */
  function draw(run, passed) {
    const clock = tenths(run.seconds + passed);
    if (!run.ghost) return write([clock, "", ""]);
    const ahead = run.ghost.lead - Math.max(0, passed - run.ghost.steady_for);
    const by = tenths(Math.abs(ahead));
    const sign = Number(by) && Math.sign(ahead);
    const word = run.ghost.words[sign + 1];
    return write([clock, sign ? `${word} ${by}` : word, ["behind", "level", "ahead"][sign + 1]]);
  }

  /** @type {(run: Run | null) => void} */
  const show = onChange((run) => {
    cancelAnimationFrame(frame);
    element.hidden = !run;
    if (!run) return;
    ghost.hidden = !run.ghost;
    figure.setAttribute("aria-label", run.ghost?.name ?? "");
    const since = performance.now();
    const tick = () => {
      draw(run, (performance.now() - since) / 1000);
      if (element.isConnected) frame = requestAnimationFrame(tick);
    };
    draw(run, 0);
    if (run.running) frame = requestAnimationFrame(tick);
  });
  return { element, show };
}
