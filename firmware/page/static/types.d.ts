// What the host and the page say to each other. A test checks the screens' JSON against this.

import type { Table } from "./table-types.js";

export interface Action {
  /** Empty for a label that does nothing. */
  name: string;
  label: string;
  /** Whether Enter does it, or else Escape. */
  role: "main" | "back" | "";
}

type Pair<T> = [T, T];

interface Kind<Name> {
  kind: Name;
  actions: Action[];
}

/** Its first action is the main one. */
export interface HomeScreen extends Kind<"home"> {
  game: string;
  title: string;
  players: string;
  news: string;
  terms: string;
  warning: string;
  course: string;
}

export interface Stop {
  key: string;
  title: string;
  stars: number;
  picture: string;
  heading: string;
}

export interface CourseScreen extends Kind<"course"> {
  title: string;
  name: string;
  total: string;
  stops: Stop[];
  cursor: number;
  setting: string;
  goals: string[];
  rows: Row[];
}

export type TableScreen = Table & Kind<"table">;

export interface Row {
  key: string;
  label: string;
  value: string;
  note: string;
  does: "" | "choose" | "switch" | "step" | "list" | "option" | "go";
  is_on: boolean;
  /** A game's name, or an icon's. */
  picture: string;
  heading: string;
}

export interface ListScreen extends Kind<"list"> {
  title: string;
  rows: Row[];
  cursor: number;
}

export interface DialogScreen extends Kind<"dialog"> {
  title: string;
  body: string;
  marked: string;
}

export interface Bout {
  names: Pair<string>;
  winner: number | null;
  note: string;
  is_now: boolean;
}

export interface Round {
  title: string;
  bouts: Bout[];
}

export type Mood = "win" | "loss" | "tie" | "best" | "done";

export interface Standing {
  names: Pair<string>;
  wins: Pair<number> | null;
  first_to: number;
  rule: string;
  terms: string;
  has_sound: boolean;
}

export interface PosterScreen extends Kind<"poster"> {
  stars: number | null;
  headline: string;
  line: string;
  above: string;
  note: string;
  emblem: "" | "crown" | "pause" | "cards" | Mood;
  burst: boolean;
  standing: Standing | null;
  bracket: Round[];
}

export interface VersusScreen extends Kind<"versus"> {
  title: string;
  note: string;
  names: Pair<string> | null;
  lines: string[];
  wins: Pair<number> | null;
  first_to: number;
  trophy: boolean;
  game: string;
  queue: string[];
  bracket: Round[];
}

export interface ResultScreen extends Kind<"result"> {
  stars: number | null;
  headline: string;
  wins: Pair<number>;
  status: string;
  reason: string;
  emblem: Mood;
  figure: string;
  figures: Pair<string>[];
  note: string;
}

export interface Curve {
  points: Pair<number>[];
  top: string;
  bottom: string;
  caption: string;
}

export interface ChartScreen extends Kind<"chart"> {
  title: string;
  note: string;
  figures: Pair<string>[];
  times: number[];
  curve: Curve | null;
  lines: Pair<string>;
  emblem: "" | Mood;
  headline: string;
}

export interface EntryScreen extends Kind<"entry"> {
  label: string;
  text: string;
  longest: number;
  letters: string[];
  cell: number | null;
  refusal: string;
  legible: string;
}

export interface DealScreen extends Kind<"deal"> {
  name: string;
  deal: number;
  best: string;
  news: string;
  about: string;
  challenge: string;
}

export type Screen =
  | HomeScreen | TableScreen | ListScreen | DialogScreen | PosterScreen | VersusScreen
  | CourseScreen | ResultScreen | ChartScreen | EntryScreen | DealScreen;

export type Words = Record<string, string>;
/** Hertz, or 0 for a rest, and seconds. */
export type Tones = Pair<number>[];
export type MenuKey = "up" | "down" | "left" | "right" | "enter" | "escape" | "pause" | "back";

export interface Status {
  type: "status";
  other: "here" | "away" | "expected" | "unneeded";
  trips: Pair<number | null>;
  delays: Pair<number>;
}

/** In any state but "open", its words cover the game. */
export interface LinkState {
  type: "link";
  state: string;
  title?: string;
  text?: string;
  /** A button's label. It sends "rejoin", or leads to `href`. */
  action?: string;
  href?: string;
}

export interface ScreenMessage {
  type: "screen";
  /** It changes when the seat comes to another screen, and a choice must name it. */
  tag: number;
  screen: Screen;
  /** A line to show over the screen, or none. The host takes it away. */
  news: string;
  /** The screen is too new for a choice to count. It is sent again when that ends. */
  deaf: boolean;
}

export type HostMessage =
  | { type: "hello"; seat: number; keys: Pair<string[]> }
  | { type: "words"; lang: string; words: Words }
  | ScreenMessage
  | { type: "tune"; tones: Tones }
  | Status
  | LinkState;

export type PageMessage =
  | { type: "press"; button: number; down: boolean; onto?: number }
  | { type: "choose"; action: string; tag: number; value: string }
  | { type: "key"; key: MenuKey }
  | { type: "hidden"; hidden: boolean }
  | { type: "rejoin" };

export interface Link {
  /** `timeStamp` is that of the DOM event behind the message. */
  send(message: PageMessage, timeStamp: number): void;
  listen(handler: (message: HostMessage) => void): void;
}

export interface Options {
  /** Which seats' keys work this one. With "none", no gamepad does either. */
  keys?: "both" | "own" | "none";
  sound?: boolean;
}

/** What a seat lends to the view of a screen. */
export interface Context {
  /** `onto` is the button of the pile or slot that a card was dragged to. */
  press(button: number, down: boolean, event: Event, onto?: number): void;
  /** For typed text. On a screen that is still deaf, the latest waits. */
  choose(action: string, value: string, event: Event): void;
  words(): Words;
  /** What is printed on the keys for the seven buttons. Empty if the seat takes no keys. */
  keyCaps(): string[];
  announce(text: string): void;
}

/** It draws the screen's actions too. The seat acts on any element that has a `data-action`. */
export interface View<S> {
  element: HTMLElement;
  update(screen: S): void;
  /** A view that nothing may cover shows the news itself. */
  showNews?(news: string): void;
}

export type Kinds = { [S in Screen as S["kind"]]: (context: Context) => View<S> };

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  }
}
