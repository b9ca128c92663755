// Until an element is defined, React and Vue write each prop as its text. But 17n is heads on 0 and 4, and
// "17" is heads on 17. Nothing in the page tells them apart, so we look where each keeps its props.

/** The coins that a framework gave as something other than text. @param {Element} element */
export function earlyProps(element) {
  const written = ["board", "heads"].filter((name) => element.hasAttribute(name));
  const props = written.length ? (inReact(element) ?? inVue(element)) : undefined;
  return written
    .map((name) => /** @type {const} */ ([name, props?.[name] ?? ""]))
    .filter(([name, value]) => typeof value !== "string" && String(value) === element.getAttribute(name));
}

/** @param {Element} element */
const inReact = (element) => Object.entries(element).find(([key]) => key.startsWith("__reactProps$"))?.[1];

/** @param {Element} element */
function inVue(element) {
  let root = /** @type {any} */ (element);
  while (root && !root._vnode) root = root.parentNode;
  const nodes = [root?._vnode];
  for (const node of nodes) {
    if (node?.el === element && node.type === element.localName) return node.props;
    if (node) nodes.push(...[node.component?.subTree, node.suspense?.activeBranch, node.children].flat());
  }
}
