/** @fileoverview Where the reader is in the battle, and every way to move. It draws nothing. */

/** The ticks a second at which "Again" plays a shot. */
const SLOW_TICKS = 15;

/** The side, the time and the shot that the page shows. */
class Place {
  /** @param {!Battle} battle */
  constructor(battle) {
    /** @const {!Battle} */
    this.battle = battle;
    /** @type {number} */
    this.sideIndex = battle.sides[0].shots.length > 0 ? 0 : 1;
    /** @type {number} */
    this.roundIndex = 0;
    /** @type {number} It lies between two frames only in play. */
    this.frame = 0;
    /** @type {number} */
    this.shotIndex = 0;
    /** @type {number} */
    this.matchIndex = 0;
    /** @type {boolean} */
    this.zoomed = false;
    /** @type {number} The robot that the zoom stays on, or -1 for the shot or its target. */
    this.followed = -1;
    /** @type {boolean} */
    this.playing = false;
    /** @type {boolean} Whether play stops as the chosen shot arrives. */
    this.oneShot = false;
    /** @type {string} What the last move has to say. */
    this.notice = '';
  }

  /** @return {!Side} */
  side() {
    return this.battle.sides[this.sideIndex];
  }

  /** @return {!Round} */
  round() {
    return this.battle.rounds[this.roundIndex];
  }

  /** @return {!Shot} */
  shot() {
    return this.side().shots[this.shotIndex];
  }

  /** @return {number} */
  tick() {
    return valueAt(this.round().ticks, this.frame);
  }

  /** @return {boolean} Whether the chosen shot is in the air. */
  inFlight() {
    const shot = this.shot();
    return shot.round === this.roundIndex && shot.frame <= this.frame &&
        this.frame <= lastFrameOf(shot) + 1;
  }

  /** @return {boolean} Whether the field shows the chosen shot's paths. */
  showsShot() {
    return this.inFlight() && (!this.playing || this.oneShot);
  }

  /**
   * @param {!Shot} shot
   * @return {number} Above 0 if it has yet to arrive, and below if it has passed.
   */
  ahead(shot) {
    return shot.round - this.roundIndex || mainPass(shot).frame - this.frame;
  }

  /**
   * Keeps the chosen shot while it is in the air, and else takes the next to arrive.
   * @param {number} roundIndex
   * @param {number} frame
   */
  seek(roundIndex, frame) {
    this.roundIndex = clamp(roundIndex, 0, this.battle.rounds.length - 1);
    this.frame = clamp(frame, 0, this.round().ticks.length - 1);
    if (!this.inFlight()) {
      this.chooseNextToArrive();
    }
  }

  /** Or the last shot, if all have passed. */
  chooseNextToArrive() {
    const shots = this.side().shots;
    const next = shots.findIndex((shot) => this.ahead(shot) >= 0);
    this.choose(next < 0 ? shots.length - 1 : next);
  }

  /** @param {number} shotIndex */
  choose(shotIndex) {
    this.matchIndex = shotIndex === this.shotIndex ? this.matchIndex : 0;
    this.shotIndex = shotIndex;
  }

  /** @param {number} frames To move by, over the ends of rounds. */
  move(frames) {
    const frame = this.frame + frames;
    if (frame >= this.round().ticks.length && this.roundIndex + 1 < this.battle.rounds.length) {
      this.seek(this.roundIndex + 1, 0);
    } else if (frame < 0 && this.roundIndex > 0) {
      this.seek(this.roundIndex - 1, Infinity);
    } else {
      this.seek(this.roundIndex, frame);
      // The last frame of a round lasts as long as any other.
      this.frame = Math.floor(frame) === this.frame ? frame : this.frame;
    }
  }

  /** @param {number} frames */
  step(frames) {
    this.pause();
    this.move(frames);
  }

  /** @param {number} frame The one of this round to stop at. */
  showFrame(frame) {
    this.pause();
    this.seek(this.roundIndex, frame);
  }

  /** Zooms in on the shot, or out. */
  toggleZoom() {
    this.zoomed = !this.zoomed;
    this.followed = -1;
  }

  /** @param {number} robot The one to zoom in on, or out from. */
  toggleFollowing(robot) {
    this.zoomed = robot !== this.followed;
    this.followed = this.zoomed ? robot : -1;
  }

  /** @param {number} shotIndex The shot to stop at, as it arrives. */
  showShot(shotIndex) {
    this.pause();
    this.followed = -1;
    this.choose(clamp(shotIndex, 0, this.side().shots.length - 1));
    this.roundIndex = this.shot().round;
    this.frame = mainPass(this.shot()).frame;
  }

  /**
   * Goes to the nearest such shot, around the battle's end if need be.
   * @param {number} direction 1 or -1.
   * @param {string} what Its name, for the notice.
   * @param {function(!Shot): boolean} wanted
   */
  find(direction, what, wanted) {
    const shots = this.side().shots;
    const first = this.shotIndex + (this.ahead(this.shot()) * direction > 0 ? 0 : direction);
    for (let count = 0; count < shots.length; count++) {
      const index = first + count * direction;
      const within = (index + shots.length) % shots.length;
      if (wanted(shots[within])) {
        this.showShot(within);
        const around = direction > 0 ? `No later ${what}, so this is the first.` :
                                       `No earlier ${what}, so this is the last.`;
        this.notice = within === index ? '' : around;
        return;
      }
    }
    this.notice = `There is no ${what} on this side.`;
  }

  /** @param {number} sideIndex A side without shots cannot be chosen. */
  takeSide(sideIndex) {
    const side = this.battle.sides[sideIndex];
    if (side && side.shots.length > 0 && sideIndex !== this.sideIndex) {
      this.sideIndex = sideIndex;
      this.matchIndex = 0;
      this.oneShot = false;
      this.chooseNextToArrive();
    }
  }

  /** @return {boolean} */
  atEnd() {
    return this.roundIndex === this.battle.rounds.length - 1 &&
        this.frame >= this.round().ticks.length - 1;
  }

  /** Plays on, or from the start if the battle is over. */
  play() {
    if (this.atEnd()) {
      this.seek(0, 0);
    }
    this.playing = true;
  }

  /** Plays the chosen shot from the gun to the target. */
  playShot() {
    this.showShot(this.shotIndex);
    this.frame = this.shot().frame;
    this.playing = this.oneShot = true;
  }

  /** Stops on a whole frame. */
  pause() {
    this.playing = this.oneShot = false;
    this.frame = Math.floor(this.frame);
  }

  /**
   * @param {number} seconds Of play.
   * @param {number} ticksASecond
   */
  advance(seconds, ticksASecond) {
    const frames = seconds * (this.oneShot ? SLOW_TICKS : ticksASecond);
    if (this.oneShot && this.ahead(this.shot()) <= frames) {
      this.showFrame(mainPass(this.shot()).frame);
      return;
    }
    this.move(frames);
    if (this.atEnd()) {
      this.pause();
    }
  }
}
