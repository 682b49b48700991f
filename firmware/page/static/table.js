// The table: it draws each screen, and adds motion and speech for what has changed.
// The frame after a play holds only its cards. The rest follows a frame later.

import { drawAhead } from "./cards.js";
import { runClock } from "./run-clock.js";
import * as motion from "./table-motion.js";
import { actions, hand, island, onChange, part, pile, plate, spread } from "./table-parts.js";
import { watchTouches } from "./table-touch.js";

/** @import { Card } from "./cards.js" */
/** @import { Note, Table } from "./table-types.js" */

const FLASH_MS = 1200;
const SPEECH_GAP_MS = 300; // changes within it are said together, each at its latest

/** @param {import("./types.js").Context} context */
export function mount(context) {
  const [me, them] = [plate("me"), plate("them")];
  const [own, theirs] = [hand(true), hand(false)];
  const piles = [pile(), pile()];
  const sides = [spread("side"), spread("side")];
  const buttons = actions();
  const run = runClock();
  const [tag, lesson, count, note] = ["tag", "lesson", "count", "note"].map((n) => part("p", n));
  const bar = part("span", "lock");
  const centre = part("div", "centre", ...[...piles, ...sides].map((each) => each.element), count);
  const words = island(note);
  const line = part("div", "line", words);
  const felt = part("div", "felt", them.element, tag, buttons.element, lesson, run.element);
  felt.append(theirs.element, centre, line, own.element, me.element);
  own.element.append(bar);
  const trails = island();
  const element = part("div", "room", part("div", "trails", trails), felt);
  const byButton = [...own.places, ...piles.map(({ place }) => place)];
  const answerTouches = watchTouches(element, byButton, context.press);

  /** @type {Table | undefined} */
  let shown;
  /** @type {Table | undefined} the last of which more than the cards was drawn */
  let finished;
  let news = ""; // it has the line of words while the game has nothing urgent to say
  /**
   * What covers the note for a while.
   * @type {{flash: (Note & {slot?: number}) | null, lock: Note | null}}
   */
  const over = { flash: null, lock: null };
  const timers = { flash: 0, lock: 0, speech: 0 };
  /** @type {Map<string, string>} */
  const unsaid = new Map();
  /** @type {Animation | undefined} */
  let draining;

  /** @type {(value: Note) => void} */
  const writeNote = onChange(({ text, tone }) => {
    note.textContent = text;
    note.dataset.tone = tone;
    if (tone) motion.pop(note);
    if (tone === "win") motion.burst(words);
  });

  function showNote() {
    if (!shown) return;
    const isUrgent = ["call", "win"].includes(shown.note.tone) && shown.phase !== "slap";
    const flash = over.flash?.tone === "good" && shown.note.text ? null : over.flash;
    const standing = news && !shown.note.tone ? { ...shown.note, text: news } : shown.note;
    writeNote(isUrgent ? shown.note : (flash ?? over.lock ?? standing));
    felt.classList.toggle("is-locked", Boolean(over.lock));
    const missed = over.flash?.tone === "bad" ? over.flash.slot : undefined;
    own.places.forEach((place, index) => place.classList.toggle("is-missed", index === missed));
  }

  /** @param {string} text */
  function showNews(text) {
    news = text;
    showNote();
  }

  /** @param {"flash" | "lock"} layer @param {Note | null} value @param {number} milliseconds */
  function cover(layer, value, milliseconds = 0) {
    clearTimeout(timers[layer]);
    over[layer] = value;
    if (!value) return;
    timers[layer] = window.setTimeout(() => {
      over[layer] = null;
      showNote();
    }, milliseconds);
  }

  /** @type {(texts: string[]) => void} */
  const writeWords = onChange(([tagText, lessonText, countText]) => {
    tag.textContent = tagText;
    lesson.textContent = lessonText;
    count.textContent = countText;
    count.classList.toggle("is-word", countText.length > 1);
    if (countText) motion.pop(count);
  });

  /** @type {(legends: string[]) => void} */
  const writeKeys = onChange((legends) => {
    [...own.slots, ...piles].forEach(({ key }, button) => key(legends[button] ?? ""));
  });

  /** @param {Table} now */
  function drawCards(now) {
    own.show(now.hand);
    piles.forEach((each, side) => each.show(now.piles[side]));
  }

  /** @param {Table} now */
  function drawTheRest(now) {
    const top = now.lesson ? "lesson" : now.run ? "run" : now.theirs?.open ? "open" : "private";
    if (felt.dataset.top !== top) felt.dataset.top = top;
    me.show(now.players[0]);
    them.show(now.players[1]);
    theirs.show(now.theirs);
    sides.forEach((each, side) => each.show(now.sides?.[side] ?? null));
    centre.classList.toggle("has-sides", Boolean(now.sides));
    felt.classList.toggle("is-mirrored", now.mirrored);
    buttons.show(now.actions);
    felt.classList.toggle("is-replay", now.actions.some(({ name }) => name === "step_on"));
    run.show(now.run);
    writeKeys(context.keyCaps());
    writeWords([now.tag, now.lesson ?? "", now.count]);
  }

  /**
   * Every place for a card, and what it holds.
   * @param {Table} screen
   */
  function places(screen) {
    return [
      ...piles.map(({ place }, side) => ({ place, ...screen.piles[side] })),
      ...own.places.map((place, index) => ({ place, by: null, ...screen.hand?.slots[index] })),
      ...theirs.places.map((place, index) => ({ place, by: null, ...screen.theirs?.slots[index] })),
    ];
  }

  /**
   * The stock or side pile that has just dealt a card to a place, if one has.
   * @param {Table} was @param {Table} now @param {HTMLElement} place
   */
  function dealer(was, now, place) {
    const side = piles.findIndex((each) => each.place === place);
    if (side >= 0 && now.sides) return sides[side].top;
    const whose = side >= 0 ? side : Number(theirs.places.includes(place));
    const hasDealt = (now.players[whose]?.stock ?? 0) < (was.players[whose]?.stock ?? 0);
    return hasDealt ? [me, them][whose].stock : undefined;
  }

  /** @param {Table} was @param {Table} now */
  function moveCards(was, now) {
    const before = places(was);
    const moves = places(now).flatMap(({ place, card, by }, index) => {
      if (!card || same(card, before[index].card)) return [];
      const isPlay = by !== null && before[index].card;
      const from =
        before.find((each) => same(card, each.card))?.place ??
        (isPlay ? [own, theirs][by].places[2] : undefined);
      const source = from ?? dealer(was, now, place);
      const way = source && [motion.boxOf(source, felt), motion.boxOf(place, felt)];
      return [{ place, way, isDealt: Boolean(source && !from) }];
    });
    for (const { place, way, isDealt } of moves) {
      if (way) motion.travel(trails, way[0], way[1], isDealt);
      if (!isDealt) motion.settle(place);
    }
  }

  /** @param {Table | undefined} was @param {Table} now */
  function startEffects(was, { flash, lock, phase }) {
    if (was && flash && flash.id !== was.flash?.id) {
      cover("flash", flash, FLASH_MS);
      if (flash.tone === "bad") motion.shake(own.places[flash.slot]);
      if (flash.tone === "race") motion.recoil(own.places[flash.slot]);
    } else if (!flash || (phase === "slap" && was?.phase !== "slap")) {
      cover("flash", null);
    }
    if (lock?.id === was?.lock?.id) return;
    draining?.cancel();
    cover("lock", lock && { text: lock.text, tone: "bad" }, 1000 * (lock?.seconds ?? 0));
    if (lock) draining = motion.drain(bar, lock.seconds);
  }

  /** @param {Table | undefined} was @param {Table} now */
  function speak(was, now) {
    const before = was ? sayings(was) : {};
    for (const [topic, text] of Object.entries(sayings(now))) {
      const isNew =
        topic === "flash" ? was && was.flash?.id !== now.flash?.id : text !== before[topic];
      if (!text) unsaid.delete(topic);
      else if (isNew) unsaid.set(topic, text);
    }
    if (timers.speech || !unsaid.size) return;
    timers.speech = window.setTimeout(() => {
      if (element.isConnected && unsaid.size) context.announce([...unsaid.values()].join(". "));
      unsaid.clear();
      timers.speech = 0;
    }, SPEECH_GAP_MS);
  }

  function finish() {
    const [was, now] = [finished, shown];
    if (!now || now === was) return;
    finished = now;
    drawTheRest(now);
    startEffects(was, now);
    showNote();
    speak(was, now);
  }

  /** @param {Table} now */
  function update(now) {
    const was = shown;
    shown = now;
    drawCards(now);
    answerTouches(now);
    if (!was || !hasPlay(was, now)) finish();
    if (!was) return motion.afterPaint(drawAhead);
    motion.afterPaint(() => {
      moveCards(was, now);
      finish();
    });
  }

  return { element, update, showNews };
}

/** @param {Table} was @param {Table} now */
function hasPlay(was, now) {
  const isCovered = now.piles.some(
    ({ by, card }, side) => by !== null && card && !same(card, was.piles[side].card),
  );
  return was.phase === "play" && isCovered;
}

/** @param {Card} card @param {Card | null | undefined} other */
function same(card, other) {
  return card.rank === other?.rank && card.suit === other.suit;
}

/**
 * What a screen reader is told when it changes, by topic.
 * @param {Table} screen
 * @returns {Record<string, string>}
 */
function sayings({ lesson, note, flash, lock, piles, hand: own }) {
  return Object.fromEntries([
    ["lesson", lesson ?? ""],
    ["flash", flash && flash.tone !== "good" ? flash.text : ""],
    ["lock", lock?.text ?? ""],
    ["note", note.text],
    ...piles.map((each, side) => [`pile ${side}`, each.card || each.height ? each.name : ""]),
    ...(own?.slots ?? []).map((each, index) => [`slot ${index}`, each.card ? each.name : ""]),
    ["hint", own?.hint ?? ""],
  ]);
}
