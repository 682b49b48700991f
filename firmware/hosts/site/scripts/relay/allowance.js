// Limits a rate, and lets a short burst through.

export const BURST_SECONDS = 3;

export class Allowance {
  /** @param {number} perSecond */
  constructor(perSecond) {
    this.perSecond = perSecond;
    this.left = perSecond * BURST_SECONDS;
    this.countedAt = performance.now();
  }

  /** Takes that much if there is enough, and says whether there was. */
  spend(amount = 1) {
    const now = performance.now();
    const earned = (this.perSecond * (now - this.countedAt)) / 1000;
    this.left = Math.min(this.left + earned, this.perSecond * BURST_SECONDS);
    this.countedAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
