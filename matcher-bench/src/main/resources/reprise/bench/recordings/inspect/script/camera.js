/** @fileoverview Chooses the part of the field to show, and turns its units into pixels. */

const HALF_ROBOT = 18;
const MARGIN_PIXELS = 6;

/** Times the scale of the whole field. */
const ZOOM = {least: 1.4, following: 2.2, most: 5};

/** The room that a label takes. A letter's is that of a wide, bold font. */
const LABEL_PIXELS = {letter: 9, line: 15};

/** The view of one moment. */
class Camera {
  /**
   * @param {!Place} place
   * @param {!Point} size In pixels.
   */
  constructor(place, size) {
    const round = place.round();
    /** @const {!Point} */
    this.size = size;
    /** @const {boolean} */
    this.circles = place.battle.circles;
    /** @type {number} Pixels a unit. */
    this.scale = 1;
    /** @type {!Point} */
    this.middle = [0, 0];
    /** @const {!Array<{x: number, y: number, half: number}>} Those written so far. */
    this.labels = [];
    this.fit([[0, 0], [round.width, round.height]], 0);
    const whole = this.scale;
    const target = round.robots[place.side().target];
    const followed = round.robots[place.followed] || target;
    if (place.zoomed && place.followed < 0 && place.showsShot()) {
      this.fitShot(place.shot(), target, whole * ZOOM.least);
      this.scale = clamp(this.scale, whole * ZOOM.least, whole * ZOOM.most);
    } else if (place.zoomed && followed.x.length > 0) {
      this.scale = whole * ZOOM.following;
      this.middle = positionAt(followed, place.frame);
    }
    // Shows no more of what lies beyond the walls than a robot's width.
    this.middle = [round.width, round.height].map((length, axis) => {
      const half = Math.min(length / 2, size[axis] / 2 / this.scale - 2 * HALF_ROBOT);
      return place.zoomed ? clamp(this.middle[axis], half, length - half) : length / 2;
    });
  }

  /**
   * Fits as much of a shot as the least scale has room for: its replays are given up first, and
   * its target or its obstacle never.
   * @param {!Shot} shot
   * @param {!RobotPath} target
   * @param {number} leastScale
   */
  fitShot(shot, target, leastScale) {
    const {tip, obstacle, target: passed} = mainPass(shot);
    const main = obstacle ? [tip] : [tip, passed];
    const truth = stretchOf(target, shot.frame, lastFrameOf(shot));
    const bullets = [...truth, ...passesOf(shot).flatMap((pass) => [pass.tip, pass.target])];
    const matches = shot.reasons ? shot.reasons.matches : [];
    const replays = matches.flatMap((match) => pointsOf(match.replay));
    for (const points of [[...bullets, ...replays], bullets, main]) {
      this.fit(points, 2.5 * HALF_ROBOT);
      if (this.scale >= leastScale) {
        return;
      }
    }
    this.middle = obstacle ? tip : passed;
  }

  /**
   * @param {!Array<!Point>} points
   * @param {number} room Around them, in units.
   */
  fit(points, room) {
    const lows = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])) - room);
    const highs = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + room);
    this.middle = lows.map((low, axis) => (low + highs[axis]) / 2);
    const pixels = this.size.map((length) => Math.max(1, length - 2 * MARGIN_PIXELS));
    this.scale = Math.min(...lows.map((low, axis) => pixels[axis] / (highs[axis] - low)));
  }

  /**
   * @param {!Point} point
   * @return {!Point}
   */
  pixel(point) {
    return [
      this.size[0] / 2 + this.scale * (point[0] - this.middle[0]),
      this.size[1] / 2 - this.scale * (point[1] - this.middle[1]),
    ];
  }

  /**
   * @param {!Element} parent
   * @param {string} classes
   * @param {!Array<!Point>} points
   * @return {!Element}
   */
  line(parent, classes, points) {
    return addLine(parent, classes, points.map((point) => this.pixel(point)));
  }

  /**
   * Draws the shape in which a robot can be hit.
   * @param {!Element} parent
   * @param {string} classes
   * @param {!Point} middle
   */
  hull(parent, classes, middle) {
    const [x, y] = this.pixel(middle);
    const half = HALF_ROBOT * this.scale;
    if (this.circles) {
      addCircle(parent, classes, [x, y], half);
    } else {
      addBox(parent, classes, [x - half, y - half], [x + half, y + half]);
    }
  }

  /**
   * Writes above a robot, or below it at the picture's top.
   * @param {!Element} parent
   * @param {string} classes
   * @param {!Point} middle
   * @param {string} text
   */
  caption(parent, classes, middle, text) {
    const [x, y] = this.pixel(middle);
    const clear = HALF_ROBOT * this.scale + 5;
    if (x > 0 && x < this.size[0] && y > 0 && y < this.size[1]) {
      this.label(parent, classes, [x, y - clear > 12 ? y - clear : y + clear + 9], text);
    }
  }

  /**
   * Writes at a pixel, or as near as the picture's edges and the other labels allow.
   * @param {!Element} parent
   * @param {string} classes
   * @param {!Point} pixel
   * @param {string} text
   */
  label(parent, classes, pixel, text) {
    const {letter, line} = LABEL_PIXELS;
    const half = Math.min(letter * text.length, this.size[0]) / 2;
    const x = clamp(pixel[0], half, this.size[0] - half);
    const inView = (/** number */ y) => clamp(y, line, this.size[1] - line / 3);
    const rows = [0, 1, -1, 2, -2, 3, -3].map((lines) => inView(inView(pixel[1]) + lines * line));
    const isFree = (/** number */ row) => this.labels.every(
        (other) => Math.abs(other.x - x) >= other.half + half || Math.abs(other.y - row) >= line);
    const y = rows.find(isFree) ?? rows[0];
    this.labels.push({x, y, half});
    addLabel(parent, classes, [x, y], text);
  }
}

/**
 * @param {!Point} from
 * @param {number} headingRadians Clockwise from north.
 * @param {number} distance
 * @return {!Point}
 */
function along(from, headingRadians, distance) {
  return [
    from[0] + distance * Math.sin(headingRadians),
    from[1] + distance * Math.cos(headingRadians),
  ];
}
