/** @fileoverview What the plots share: each is a slider for the pointer and the keyboard. */

/** Values from 0 to a last one, spread over a picture with a fixed layer and a moving one. */
class Plot {
  /**
   * @param {string} id
   * @param {number} left The pixels before value 0.
   * @param {function(number)} pick Takes a value that the reader chose.
   */
  constructor(id, left, pick) {
    /** @const {!Element} */
    this.svg = element(id);
    /** @const {!Element} */
    this.fixed = addShape(this.svg, 'g', 'fixed');
    /** @const {!Element} */
    this.moving = addShape(this.svg, 'g', '');
    /** @type {number} */
    this.left = left;
    /** @type {number} */
    this.right = left;
    /** @type {number} */
    this.height = 0;
    /** @type {number} */
    this.last = 0;
    /** @type {number} */
    this.value = 0;
    /** @type {?number} The value under the pointer. */
    this.hovered = null;
    /** @const {function(number)} */
    this.pick = pick;
    this.svg.addEventListener('keydown', (e) => this.onKey(/** @type {!KeyboardEvent} */ (e)));
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      this.svg.addEventListener(type, (e) => this.onPointer(/** @type {!PointerEvent} */ (e)));
    }
  }

  /** @param {function()} redraw Called as the hovered value changes. */
  onHover(redraw) {
    this.svg.addEventListener('pointermove', (event) => {
      this.hovered = this.valueAt(/** @type {!PointerEvent} */ (event));
      redraw();
    });
    for (const type of ['pointerleave', 'keydown']) {
      this.svg.addEventListener(type, () => {
        this.hovered = null;
        redraw();
      });
    }
  }

  /** @param {!KeyboardEvent} event */
  onKey(event) {
    const step = event.shiftKey ? 10 : 1;
    const page = Math.ceil(this.last / 10);
    const move = new Map([
      ['ArrowLeft', -step], ['ArrowDown', -step], ['ArrowRight', step], ['ArrowUp', step],
      ['PageDown', -page], ['PageUp', page], ['Home', -Infinity], ['End', Infinity],
    ]).get(event.key);
    if (move !== undefined && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.pick(clamp(this.value + move, 0, this.last));
    }
  }

  /** @param {!PointerEvent} event A first touch may start a scroll, so it picks nothing. */
  onPointer(event) {
    if (event.type === 'pointerdown' && event.button === 0) {
      this.svg.setPointerCapture(event.pointerId);
    }
    const resting = event.type === 'pointerdown' && event.pointerType === 'touch';
    if (!resting && this.svg.hasPointerCapture(event.pointerId)) {
      this.pick(this.valueAt(event));
    }
  }

  /**
   * @param {!MouseEvent} event
   * @return {number}
   */
  valueAt(event) {
    const x = event.clientX - this.svg.getBoundingClientRect().left;
    return Math.round(this.last * clamp((x - this.left) / (this.right - this.left || 1), 0, 1));
  }

  /**
   * Clears the fixed layer and measures the picture.
   * @param {number} last
   * @param {number} right The pixels after the last value.
   */
  begin(last, right) {
    const box = this.svg.getBoundingClientRect();
    this.last = last;
    this.right = box.width - right;
    this.height = box.height;
    this.fixed.textContent = '';
    this.svg.setAttribute('aria-valuemin', 0);
    this.svg.setAttribute('aria-valuemax', last);
  }

  /**
   * Clears the moving layer.
   * @param {number} value
   * @param {string} text What a screen reader says of it.
   */
  show(value, text) {
    this.value = value;
    this.moving.textContent = '';
    this.svg.setAttribute('aria-valuenow', value);
    this.svg.setAttribute('aria-valuetext', text);
  }

  /**
   * @param {number} value
   * @return {number}
   */
  x(value) {
    return this.left + (this.right - this.left) * value / Math.max(1, this.last);
  }

  /**
   * @param {!Element} layer
   * @param {string} classes
   * @param {number} value
   * @param {number=} bottom
   */
  upright(layer, classes, value, bottom = this.height) {
    addLine(layer, classes, [[this.x(value), 0], [this.x(value), bottom]]);
  }
}
