/** @fileoverview Keeps the place in the page's address, so that a reload or a link finds it. */

/** Browsers refuse a page that rewrites its address more than about three times a second. */
const WRITE_MILLIS = 400;

/** The writes that may come at once after a rest. */
const BURST_WRITES = 20;

/** The part of the address after the #. */
class Address {
  /** @param {!Place} place */
  constructor(place) {
    /** @const {!Place} */
    this.place = place;
    /** @type {number} When the writes so far will have been paid for. */
    this.paidMillis = 0;
    /** @type {boolean} */
    this.waiting = false;
  }

  /** Moves to what the address says. Whatever is missing or wrong in it is left as it is. */
  read() {
    const place = this.place;
    const fields = new URLSearchParams(window.location.hash.slice(1));
    const number = (/** string */ name) => parseInt(fields.get(name), 10) || 0;
    place.pause();
    place.takeSide(number('side') - 1);
    const roundIndex = place.battle.rounds.findIndex((round) => round.number === number('round'));
    if (number('shot') > 0) {
      place.showShot(number('shot') - 1);
    }
    if (roundIndex >= 0) {
      const ticks = place.battle.rounds[roundIndex].ticks;
      const frame = ticks.findIndex((tick) => tick >= number('tick'));
      place.seek(roundIndex, frame < 0 ? Infinity : frame);
    }
    const reasons = place.shot().reasons;
    place.matchIndex = clamp(number('match') - 1, 0, reasons ? reasons.matches.length - 1 : 0);
    place.zoomed = number('zoom') > 0;
    const followed = number('robot') - 1;
    place.followed = place.zoomed && followed in place.battle.names ? followed : -1;
  }

  /** Writes now if it may, and else as soon as it may. */
  write() {
    const now = performance.now();
    const credit = this.place.playing ? 0 : BURST_WRITES * WRITE_MILLIS;
    if (this.paidMillis <= now + credit) {
      this.paidMillis = Math.max(now, this.paidMillis) + WRITE_MILLIS;
      const place = this.place;
      window.history.replaceState(
          null, '',
          `#side=${place.sideIndex + 1}&round=${place.round().number}&tick=${place.tick()}` +
              `&shot=${place.shotIndex + 1}&match=${place.matchIndex + 1}&zoom=${+place.zoomed}` +
              (place.followed < 0 ? '' : `&robot=${place.followed + 1}`));
    } else if (!this.waiting) {
      this.waiting = true;
      setTimeout(() => {
        this.waiting = false;
        this.write();
      }, WRITE_MILLIS);
    }
  }
}
