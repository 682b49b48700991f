// Text to type. A gamepad has no letters, so it picks them from the host's.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { bar, body, button, drawnBy, text, titles } from "./parts.js";

/** @import { Context, EntryScreen, View } from "./types.js" */

const INPUT_METHOD = 229; // Safari ends a composition before it reports the key that did
const KEYS_IN_A_ROW = 3;
const MOST_CODE_POINTS = 120; // what a message has room for

/**
 * As a reader counts them: a letter with its accents is one, and so is an emoji.
 * @param {string} typed
 */
const characters = (typed) => [...new Intl.Segmenter().segment(typed)].map((each) => each.segment);

const mountForm = drawnBy((/** @type {EntryScreen} */ screen, words) => {
  const done = screen.actions.find(({ name }) => name === "done")?.label ?? words.ok;
  const otherWay = screen.actions.find(({ name }) => name === "claim" || name === "skip");
  const keys = [...screen.letters.map((letters) => letters.replace(" ", "␣")), icon("tick")];
  const field = html("input", {
    "aria-label": screen.label, autocomplete: "off", autocapitalize: "words", autocorrect: "off",
    spellcheck: "false", enterkeyhint: "done", dir: "auto", placeholder: words.typeHere,
    "aria-invalid": Boolean(screen.refusal) && "true",
  });
  return [
    bar(titles(screen.label), { name: "back", label: words.back, role: "back" }),
    body(
      "entry",
      html("form", {}, field, html("button.button.main", { type: "submit" }, done)),
      html("span.count.note", { "aria-hidden": "true" }),
      text("p.refusal", screen.refusal),
      otherWay && button({ ...otherWay, role: "" }),
      html("div.letters", { "aria-hidden": "true", "--columns": KEYS_IN_A_ROW },
        ...keys.map((key, at) => html("span", { "data-cursor": at === screen.cell }, key))),
    ),
  ];
});

/**
 * @param {Context} context
 * @returns {View<EntryScreen>}
 */
export function mount(context) {
  const view = mountForm(context);
  const { element } = view;
  const field = () => /** @type {HTMLInputElement} */ (element.querySelector("input"));
  let longest = 0;
  /** @type {string | undefined} */
  let hosts;

  // Not `maxlength`, which counts UTF-16 units and cuts into what an input method is composing.
  function limit() {
    const kept = characters([...field().value].slice(0, MOST_CODE_POINTS).join("")).slice(0, longest);
    if (field().value !== kept.join("")) field().value = kept.join("");
    count();
  }

  function count() {
    element.querySelector(".count")?.replaceChildren(`${characters(field().value).length}/${longest}`);
  }

  element.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || limit());
  element.addEventListener("compositionend", limit);
  // The second half of a double tap can land on Done. Enter, which clicks it too, is meant.
  element.addEventListener("click", (event) => {
    if (event.detail && element.querySelector("[aria-disabled]")) event.preventDefault();
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    limit();
    const typed = field().value.trim();
    if (typed) context.choose("done", typed, event);
    else field().focus();
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing || event.keyCode === INPUT_METHOD) return;
    event.stopPropagation();
    context.choose("back", "", event);
  });

  /** @param {EntryScreen} screen */
  function update(screen) {
    view.update(screen);
    if (hosts === undefined) field().focus();
    if (screen.text !== hosts) field().value = hosts = screen.text;
    longest = screen.longest;
    count();
  }
  return { ...view, update };
}
