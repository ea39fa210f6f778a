/** @fileoverview Finds and makes elements. Text only ever goes in as text. */

/** @typedef {!Array<number>} An x and a y. */
let Point;

/**
 * @param {string} id
 * @return {!HTMLElement}
 */
function element(id) {
  return /** @type {!HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @return {!HTMLInputElement}
 */
function input(id) {
  return /** @type {!HTMLInputElement} */ (element(id));
}

/**
 * Leaves the same text alone, which spares a layout and a screen reader's repeat.
 * @param {!Element} node
 * @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/**
 * @param {!Element} parent
 * @param {string} tag
 * @param {string=} classes
 * @param {string=} text
 * @return {!HTMLElement}
 */
function addHtml(parent, tag, classes = '', text = '') {
  const node = /** @type {!HTMLElement} */ (parent.appendChild(document.createElement(tag)));
  node.className = classes;
  node.textContent = text;
  return node;
}

/**
 * @param {!Element} parent
 * @param {string} tag
 * @param {string} classes
 * @param {!Object<string, (string|number)>=} attributes
 * @return {!Element}
 */
function addShape(parent, tag, classes, attributes = {}) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  node.setAttribute('class', classes);
  for (const name of Object.keys(attributes)) {
    node.setAttribute(name, attributes[name]);
  }
  parent.appendChild(node);
  return node;
}

/**
 * @param {!Element} parent
 * @param {string} classes
 * @param {!Array<!Point>} pixels
 * @return {!Element}
 */
function addLine(parent, classes, pixels) {
  const points = pixels.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');
  return addShape(parent, 'polyline', classes, {points});
}

/**
 * @param {!Element} parent
 * @param {string} classes
 * @param {!Point} pixel
 * @param {number} radius
 * @return {!Element}
 */
function addCircle(parent, classes, pixel, radius) {
  return addShape(parent, 'circle', classes, {cx: pixel[0], cy: pixel[1], r: radius});
}

/**
 * @param {!Element} parent
 * @param {string} classes
 * @param {!Point} corner
 * @param {!Point} opposite
 * @return {!Element}
 */
function addBox(parent, classes, corner, opposite) {
  return addShape(parent, 'rect', classes, {
    x: Math.min(corner[0], opposite[0]),
    y: Math.min(corner[1], opposite[1]),
    width: Math.abs(corner[0] - opposite[0]),
    height: Math.abs(corner[1] - opposite[1]),
  });
}

/**
 * @param {!Element} parent
 * @param {string} classes
 * @param {!Point} pixel
 * @param {string} text
 */
function addLabel(parent, classes, pixel, text) {
  addShape(parent, 'text', classes, {x: pixel[0], y: pixel[1]}).textContent = text;
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 * @return {number}
 */
function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
