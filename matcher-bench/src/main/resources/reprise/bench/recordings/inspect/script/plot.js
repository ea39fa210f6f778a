/** @fileoverview What the plots share: each is a slider for the pointer and the keyboard. */

/** How far a pointer moves before a press becomes a drag, or a touch a scroll. */
const DRAG_PIXELS = {mouse: 3, touch: 10};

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
    /** @type {function(!PointerEvent)} Takes a press of the mouse, or a touch that did not move. */
    this.tap = (event) => pick(this.valueAt(event));
    /** @type {?PointerEvent} The start of the press that is going on. */
    this.press = null;
    /** @type {boolean} */
    this.dragging = false;
    this.svg.addEventListener('keydown', (e) => this.onKey(/** @type {!KeyboardEvent} */ (e)));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
      this.svg.addEventListener(type, (e) => this.onPointer(/** @type {!PointerEvent} */ (e)));
    }
  }

  /** @param {function()} redraw Called as the hovered value changes. */
  onHover(redraw) {
    this.svg.addEventListener('pointermove', (untyped) => {
      const event = /** @type {!PointerEvent} */ (untyped);
      this.hovered = event.pointerType === 'mouse' ? this.valueAt(event) : null;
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

  /**
   * A touch may be the start of a scroll. So it picks nothing until it ends where it began, or has
   * moved sideways.
   * @param {!PointerEvent} event
   */
  onPointer(event) {
    const mouse = event.pointerType === 'mouse';
    if (event.type === 'pointerdown' && event.button === 0) {
      this.svg.setPointerCapture(event.pointerId);
      this.press = event.isPrimary ? event : null;
      this.dragging = false;
      if (mouse) {
        this.tap(event);
      }
    }
    if (!this.press || this.press.pointerId !== event.pointerId) {
      return;
    }
    const across = Math.abs(event.clientX - this.press.clientX);
    const down = mouse ? 0 : Math.abs(event.clientY - this.press.clientY);
    const moved = Math.hypot(across, down) > (mouse ? DRAG_PIXELS.mouse : DRAG_PIXELS.touch);
    if (event.type === 'pointermove') {
      this.dragging = this.dragging || (moved && across > 2 * down);
      if (this.dragging) {
        this.pick(this.valueAt(event));
      }
    } else if (event.type !== 'pointerdown') {
      this.press = null;
      if (event.type === 'pointerup' && !mouse && !moved && !this.dragging) {
        this.tap(event);
      }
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
