// Screens are described afresh on every change, and the page is patched to match. Elements stay in place, so
// focus, typing and a tap in progress survive. Text only ever becomes a text node.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: (Part | string)[]}} Part */
/** @typedef {Part | string | number | false | null | undefined} Child */

const DRAWN = new Set(["svg", "path"]);
const PROPERTIES = new Set(["value", "checked", "selected"]);
/** @type {WeakMap<Node, Part>} */
const described = new WeakMap();

/**
 * `key` tells an element from its siblings, `vars` sets CSS variables, and `after` is given the element.
 * @param {string} selector A tag with its classes, as in `button.large`.
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {Part}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  const kept = children.flat().filter((child) => child || child === 0);
  return {
    tag: tag || "div",
    props: { ...props, class: names || undefined },
    children: kept.map((child) => (child && typeof child === "object" ? child : String(child))),
  };
}

/** @param {Part | string | undefined} part */
const identity = (part) => (typeof part === "object" ? `${part.tag} ${part.props.key ?? ""}` : "");

/**
 * @param {Element} parent
 * @param {(Part | string)[]} parts
 */
export function patch(parent, parts) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = identity(described.get(node));
    spare.set(name, [...(spare.get(name) ?? []), node]);
  }
  const nodes = parts.map((part) => spare.get(identity(part))?.shift() ?? create(part));
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    const part = parts[place];
    if (typeof part === "object") update(/** @type {HTMLElement} */ (node), part);
    else if (node.nodeValue !== part) node.nodeValue = part;
  });
}

/** @param {Part | string} part */
function create(part) {
  if (typeof part === "string") return document.createTextNode(part);
  if (DRAWN.has(part.tag)) return document.createElementNS("http://www.w3.org/2000/svg", part.tag);
  return document.createElement(part.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 */
function update(element, part) {
  const before = described.get(element)?.props ?? {};
  const { key: _, vars = {}, after, ...props } = part.props;
  described.set(element, part);
  patch(element, part.children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) {
      // A handler that happened to return false would cancel its event.
      Reflect.set(element, name, value ? (/** @type {Event} */ event) => void value(event) : null);
    } else if (PROPERTIES.has(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else if (value !== before[name]) {
      element.setAttribute(name, value);
    }
  }
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  after?.(element, !("class" in before));
}
