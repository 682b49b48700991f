// Plays the box's tunes, as chimes. As on the box, a new tune cuts the last one short.

/** @import { Tones } from "./types.js" */

const VOLUME = 0.22;
const PITCH = 0.5; // the tunes sit high for a piezo's sake
const ATTACK = 0.003;
const RING = 0.12;

export class Speaker {
  constructor() {
    /** @type {AudioContext | undefined} */
    this.audio = undefined;
    /** @type {GainNode | undefined} */
    this.playing = undefined;
    // A browser allows sound only from a touch or a key, and may stop it again in the background.
    // Starting it is slow, so it waits for a release, when the press has gone.
    for (const gesture of ["pointerup", "touchend", "keyup"]) {
      addEventListener(gesture, () => this.wake());
    }
  }

  wake() {
    if (this.audio?.state === "running") return;
    // An iPhone's silent switch mutes this. The audio session that gets past it would stop the player's music.
    this.audio ??= new AudioContext({ latencyHint: "interactive" });
    this.audio.resume();
  }

  /** @param {Tones} tones */
  play(tones) {
    const { audio } = this;
    if (audio?.state !== "running") return;
    let at = audio.currentTime;
    this.playing?.gain.cancelScheduledValues(at).setTargetAtTime(0, at, ATTACK);
    const wave = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    for (const [hertz, seconds] of tones) {
      if (hertz) {
        wave.frequency.setValueAtTime(hertz * PITCH, at);
        volume.gain.setTargetAtTime(VOLUME, at, ATTACK);
        volume.gain.setTargetAtTime(0, at + seconds / 2, Math.min(seconds, RING / 4));
      }
      at += seconds;
    }
    wave.connect(volume).connect(audio.destination);
    wave.start();
    wave.stop(at + RING);
    this.playing = volume;
  }
}
