// The invisible elements that lie over the canvas and tell assistive technology what it shows.

import { forSpeech, moveAnnouncer } from "./announcer.js";
import { leadFocus } from "./doorway.js";

/** Roles that have an element of their own. */
const TAGS = /** @type {Record<string, string>} */ ({
  banner: "header",
  navigation: "nav",
  heading: "h2",
  paragraph: "p",
  button: "button",
});
/** Roles whose label is their text. The others carry theirs in `aria-label`. */
const TEXT_ROLES = ["heading", "paragraph", "status", "button", "switch", "gridcell"];
const SELECTED = /** @type {Record<string, string>} */ ({
  button: "aria-pressed",
  switch: "aria-checked",
});

export const root = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @typedef {{ element: HTMLElement, shown: Partial<MirrorNode> }} Entry */
/** @type {Map<string | undefined, Entry>} */
let entries = new Map();
/** @type {HTMLElement | undefined} */
let modal;

/** Whether it is the mirror that is moving the focus, not the player. */
export let adjusting = false;

/** @type {(nodes: MirrorNode[], whole: boolean, modalId?: string) => void} */
export function patch(nodes, whole, modalId) {
  adjusting = true;
  if (whole) arrange(nodes);
  for (const node of nodes) describe(/** @type {Entry} */ (entries.get(node.id)), node);
  const nextModal = entries.get(modalId)?.element;
  if (whole || nextModal !== modal) confineTo(nextModal);
  adjusting = false;
}

/** @param {string | undefined} id */
export function moveFocus(id) {
  leadFocus(entries.get(id)?.element, focusOn);
}

/** @param {HTMLElement | undefined} element */
function focusOn(element) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  if (element === focused) return;
  adjusting = true;
  if (element) element.focus({ preventScroll: true });
  else if (root.contains(focused)) focused?.blur();
  adjusting = false;
}

/**
 * Notes where a sheet has scrolled to, and tells whether that was not the program's own doing.
 * @param {Element} sheet
 */
export function takeScroll({ id, scrollTop }) {
  const shown = entries.get(id)?.shown;
  if (shown?.offset === undefined || Math.abs(shown.offset - scrollTop) <= 1) return false;
  shown.offset = Math.round(scrollTop);
  return true;
}

/**
 * Gives the tree this shape. An element that stays is kept, and so is a reader's place in it.
 * @param {MirrorNode[]} nodes
 */
function arrange(nodes) {
  const old = entries;
  entries = new Map();
  for (const node of nodes) {
    const entry = old.get(node.id);
    const fits = entry?.shown.role === node.role && entry.shown.parent === node.parent;
    // Another game's board is a new one. Its help would be read twice, if that merely changed.
    const isOther = node.role === "grid" && entry?.shown.description !== node.description;
    entries.set(node.id, fits && !isOther ? entry : { element: create(node), shown: {} });
  }
  for (const [id, entry] of old) if (entries.get(id) !== entry) entry.element.remove();

  /** @type {Map<Element, Element>} */
  const lastChildren = new Map();
  for (const node of nodes) {
    const { element } = /** @type {Entry} */ (entries.get(node.id));
    const parent = entries.get(node.parent)?.element ?? root;
    const previous = lastChildren.get(parent);
    const occupant = previous ? previous.nextElementSibling : parent.firstElementChild;
    if (occupant !== element) parent.insertBefore(element, occupant);
    lastChildren.set(parent, element);
  }
}

/**
 * Keeps a screen reader inside a dialog. What a sheet covers is inert as well. What is round a
 * card is not, because a pointer can still reach it.
 * @param {HTMLElement | undefined} dialog
 */
function confineTo(dialog) {
  if (modal !== dialog) modal?.removeAttribute("aria-modal");
  modal = dialog;
  dialog?.setAttribute("aria-modal", "true");
  moveAnnouncer(dialog ?? root);
  hushRound(dialog);
  let isCovered = dialog?.parentElement === root;
  for (const child of /** @type {HTMLElement[]} */ ([...root.children])) {
    isCovered &&= child !== dialog;
    child.inert = isCovered;
  }
}

/**
 * Lets a card be heard once. It tells the score itself, and Orca would read it twice more as it
 * is added, unless that is to a region that is switched off.
 * @param {HTMLElement | undefined} dialog
 */
function hushRound(dialog) {
  const game = root.querySelector("[role=application]");
  if (!game) return;
  const hasCard = game.contains(dialog ?? null);
  if (hasCard) game.setAttribute("aria-live", "off");
  else game.removeAttribute("aria-live");
  for (const score of game.querySelectorAll("[role=status]")) {
    score.setAttribute("aria-live", hasCard ? "off" : "polite");
  }
}

/** @param {MirrorNode} node */
function create({ id, role, parent }) {
  const isTitle = role === "heading" && entries.get(parent)?.element.localName === "header";
  const element = document.createElement(isTitle ? "h1" : (TAGS[role] ?? "div"));
  element.id = id;
  if (!TAGS[role]) element.setAttribute("role", role);
  if (role === "status") element.setAttribute("aria-live", "polite");
  if (role === "slider") element.setAttribute("aria-valuemin", "0");
  if (TEXT_ROLES.includes(role)) {
    element.className = "text";
    element.append("");
  }
  return element;
}

/** @type {(entry: Entry, node: MirrorNode) => void} */
function describe(entry, node) {
  const { element, shown } = entry;
  /** @type {(field: keyof MirrorNode, attribute: string, value?: unknown) => void} */
  const reflect = (field, attribute, value = node[field]) => {
    if (node[field] === shown[field]) return;
    if (value === undefined || value === "") element.removeAttribute(attribute);
    else element.setAttribute(attribute, forSpeech(`${value}`));
  };
  if (!TEXT_ROLES.includes(node.role)) reflect("label", "aria-label");
  else if (node.label !== shown.label) {
    /** @type {Text} */ (element.firstChild).data = forSpeech(node.label);
    if (node.role === "paragraph") element.classList.toggle("phrase", !/[.!?]$/.test(node.label));
  }
  // Orca runs the text of a nameless group into what follows it.
  if (node.role === "group") reflect("label", "role", node.label && "group");
  const isSheet = node.content !== undefined;
  reflect("description", "aria-description");
  reflect(
    "focusable",
    "tabindex",
    node.focusable ? 0 : node.role === "button" || isSheet ? -1 : "",
  );
  reflect("assistive", "data-assistive", node.assistive || "");
  reflect("disabled", "aria-disabled", node.disabled || "");
  reflect("selected", SELECTED[node.role] ?? "aria-selected");
  reflect("cursor", "aria-activedescendant");
  reflect("value", "aria-valuenow");
  reflect("max", "aria-valuemax");
  if (`${node.rect}` !== `${shown.rect}` || node.content !== shown.content) {
    const [left, top, width, height] = node.rect;
    element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    if (isSheet) element.style.setProperty("--content", `${node.content}px`);
    if (isSheet) element.classList.add("sheet");
  }
  if (node.offset !== undefined && node.offset !== (shown.offset ?? 0))
    element.scrollTop = node.offset;
  entry.shown = node;
}
