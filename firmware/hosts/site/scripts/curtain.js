// The page's own voice: the loading screen, and what covers the game when it cannot go on.

/** @import { Words } from "./types.js" */

const STALLED_MS = 15000;

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class Curtain {
  /** @param {Record<string, Words>} catalogue  by language */
  constructor(catalogue) {
    this.catalogue = catalogue;
    const wishes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
    this.language = wishes.find((code) => code in catalogue) ?? "en";
    this.bar = /** @type {HTMLProgressElement} */ (part("bar"));
    this.stall = 0;
    this.speak(this.language);
    part("no-script").remove();
    this.progress(0);
  }

  get words() {
    return this.catalogue[this.language];
  }

  /** @param {string} language */
  speak(language) {
    document.documentElement.lang = this.language = language;
  }

  /** @param {number} share */
  progress(share) {
    this.bar.value = share;
    this.bar.setAttribute("aria-label", this.words.loading);
    this.tell(this.words.loading);
    clearTimeout(this.stall);
    if (share < 1) this.stall = setTimeout(() => this.tell(this.words.slow), STALLED_MS);
  }

  /** @param {string} sentence */
  tell(sentence) {
    if (part("doing").textContent !== sentence) part("doing").textContent = sentence;
  }

  lift() {
    clearTimeout(this.stall);
    part("curtain").hidden = true;
    part("seats").hidden = false;
  }

  /**
   * Covers everything until its one button is pressed. Each is a key of the words.
   * @param {string} title
   * @param {string} advice
   * @param {string} action
   * @param {Promise<unknown>} [isNeedless]  takes the question away unanswered
   */
  async ask(title, advice, action, isNeedless) {
    for (const [id, key] of Object.entries({ title, advice, action })) part(id).textContent = this.words[key];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    part("seats").hidden = part("loading").hidden = true;
    part("curtain").hidden = part("question").hidden = false;
    await new Promise((done) => {
      part("action").onclick = done;
      isNeedless?.then(done);
    });
    part("loading").hidden = false;
    part("question").hidden = true;
  }
}
