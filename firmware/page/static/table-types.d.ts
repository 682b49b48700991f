// What firmware/page/table.py gives. Pairs have the seat's own first.

import type { Card } from "./cards.js";

export interface Player {
  name: string;
  wins: number;
  first_to: number;
  score: string;
  left: number;
  left_name: string;
  stock: number;
  /** Only where the stock is what flips come from. */
  stock_name: string;
}

export interface Slot {
  card: Card | null;
  empty: boolean;
  under: number;
  equals: number;
  name: string;
  about: string;
  button?: number | null;
  hint?: boolean;
  held?: boolean;
  /** The buttons of the piles and slots that its card can go to. */
  to?: number[];
}

export interface Pile {
  card: Card | null;
  empty: boolean;
  height: number | null;
  name: string;
  button: number | null;
  mark: "" | "aimed" | "barred" | "taken";
  caption: string;
  by: 0 | 1 | null;
}

export interface SidePile {
  size: number;
  name: string;
}

export interface Note {
  text: string;
  tone: "" | "good" | "bad" | "race" | "call" | "win";
}

export interface Run {
  seconds: number;
  running: boolean;
  ghost: { lead: number; steady_for: number; name: string; words: string[] } | null;
}

export interface Table {
  kind: "table";
  phase: "countdown" | "play" | "choose" | "slap" | "taken" | "over";
  players: (Player | null)[];
  hand: { name: string; slots: Slot[]; hint: string } | null;
  theirs: { name: string; slots: Slot[]; open: boolean } | null;
  piles: Pile[];
  /** The seat's own pile is drawn on the right. */
  mirrored: boolean;
  sides: SidePile[] | null;
  tag: string;
  note: Note;
  count: string;
  flash: (Note & { id: number; slot: number }) | null;
  lock: { id: number; seconds: number; text: string } | null;
  run: Run | null;
  lesson: string | null;
  actions: { name: string; label: string; role: string }[];
}
