// The page is described afresh after each change, and the document is patched to match.
// Text only ever becomes a text node or an attribute, so none of it can run as markup.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: (View | string)[]}} View
 * @typedef {View | string | number | null | undefined | false | Child[]} Child
 */

const SVG_TAGS = new Set(["svg", "path", "circle", "rect", "polyline", "line", "text"]);
const LIVE_PROPS = new Set(["value", "checked", "open", "key", "onmount"]);

/** @type {WeakMap<Node, View>} */
const viewOf = new WeakMap();

/**
 * @param {string} selector A tag with its classes, such as "button.quiet".
 * @param {Record<string, any>} props Attributes and handlers. A new `key` makes a new element.
 * @param {...Child} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flat(children) };
}

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  /** @type {(() => void)[]} */
  const mounts = [];
  patchChildren(parent, flat(children), mounts);
  for (const mount of mounts) mount();
}

/**
 * A child that is left out keeps its place as empty text, so that its siblings keep their focus.
 * @param {Child[]} children
 * @returns {(View | string)[]}
 */
function flat(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flat(child);
    return typeof child === "number" ? String(child) : child || "";
  });
}

/** @param {Element} parent @param {(View | string)[]} views @param {(() => void)[]} mounts */
function patchChildren(parent, views, mounts) {
  views.forEach((view, index) => {
    const old = parent.childNodes[index];
    const node = old && suits(old, view) ? old : create(view, mounts);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view, mounts);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {View | string} view */
function suits(node, view) {
  const old = viewOf.get(node);
  if (typeof view === "string") return !old;
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/** @param {View | string} view @param {(() => void)[]} mounts @returns {ChildNode} */
function create(view, mounts) {
  if (typeof view === "string") return document.createTextNode(view);
  const element = SVG_TAGS.has(view.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", view.tag)
    : document.createElement(view.tag);
  if (view.props.onmount) mounts.push(() => view.props.onmount(element));
  return element;
}

/** @param {HTMLElement} element @param {View} view @param {(() => void)[]} mounts */
function update(element, view, mounts) {
  const before = viewOf.get(element)?.props ?? {};
  viewOf.set(element, view);
  for (const name of Object.keys({ ...before, ...view.props })) {
    const value = view.props[name];
    if (LIVE_PROPS.has(name) || value === before[name]) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name === "style") element.style.cssText = value ?? "";
    else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else element.setAttribute(name, value === true ? "" : value);
  }
  patchChildren(element, view.children, mounts);
  updateWhatUsersChange(/** @type {HTMLInputElement} */ (element), view.props, before);
}

/**
 * @param {HTMLInputElement} element
 * @param {Record<string, any>} props
 * @param {Record<string, any>} before
 */
function updateWhatUsersChange(element, props, before) {
  const isBeingTyped = element === document.activeElement && props.value === before.value;
  if ("value" in props && !isBeingTyped && element.value !== props.value) {
    element.value = props.value;
  }
  if ("checked" in props) element.checked = props.checked;
  if (props.open && !before.open) element.setAttribute("open", "");
}

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}
