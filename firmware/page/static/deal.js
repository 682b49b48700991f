// A sprint's number, to type or to step.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { backAndOthers, bar, body, buttons, drawnBy, gameTitles, text } from "./parts.js";
import { rule } from "./versus.js";

/** @import { Context, DealScreen, View } from "./types.js" */

const NOT_BUTTONS = ["hundreds", "tens", "ones", "language"]; // the field and the bar stand for these

const mountDeal = drawnBy((/** @type {DealScreen} */ screen, words) => {
  /** @type {(action: string, name: string, sign: string) => HTMLElement} */
  const step = (action, name, sign) =>
    html("button.round", { type: "button", "data-action": action, "aria-label": name }, icon(sign));
  const field = html("input", {
    inputmode: "numeric", maxlength: 3, autocomplete: "off", enterkeyhint: "done",
  });
  const [back, others] = backAndOthers(screen.actions, words);
  const language = others.find(({ name }) => name === "language");
  return [
    bar(gameTitles("sprint", words.sprint, screen.name), back, language),
    body(
      "deal",
      text("p.challenge", screen.challenge),
      html("div.dial", screen.challenge ? { hidden: "" } : {}, step("down", words.previousDeal, "less"),
        html("label", {}, html("span", {}, words.deal), field), step("up", words.nextDeal, "more")),
      screen.about && screen.challenge ? rule(screen.about) : text("p.note", screen.about),
      !screen.about && text("p.line", screen.best),
      text("p.note", screen.news),
    ),
    buttons(others.filter(({ name }) => !NOT_BUTTONS.includes(name))),
  ];
});

/**
 * @param {Context} context
 * @returns {View<DealScreen>}
 */
export function mount(context) {
  const view = mountDeal(context);
  const { element } = view;
  const field = () => /** @type {HTMLInputElement} */ (element.querySelector("input"));
  let deal = "";
  let isTyping = false; // the host's answer to one digit must not undo the next

  function settle() {
    isTyping = false;
    field().value = deal;
  }

  element.addEventListener("focusin", ({ target }) => target === field() && field().select());
  element.addEventListener("input", (event) => {
    isTyping = true;
    context.choose("number", field().value.normalize("NFKC"), event);
  });
  element.addEventListener("focusout", settle);
  element.addEventListener("click", ({ target }) => target === field() || settle());
  element.addEventListener("keydown", ({ target, key }) => {
    if (target === field() && (key === "Enter" || key === "Escape")) field().blur();
  });

  /** @param {DealScreen} screen */
  function update(screen) {
    view.update(screen);
    if (deal && deal !== String(screen.deal)) context.announce(`${context.words().deal} ${screen.deal}`);
    deal = String(screen.deal);
    if (!isTyping) settle();
  }
  return { ...view, update };
}
