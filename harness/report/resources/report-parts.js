// Small pieces of the page. Results reach it only as text nodes and attribute values, never as markup.

/** @typedef {Node | string | false | undefined} Content What is false or undefined is left out. */

/** @type {<T extends Element>(node: T, attributes: Record<string, string | number>, content: Content[]) => T} */
const fill = (node, attributes, content) => {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const item of content) {
    if (item) node.append(item);
  }
  return node;
};

/** @type {(tag: string, attributes?: Record<string, string | number>, ...content: Content[]) => HTMLElement} */
const element = (tag, attributes = {}, ...content) => fill(document.createElement(tag), attributes, content);

/** @type {(attributes: Record<string, string | number>, press: () => void, ...content: Content[]) => HTMLElement} */
const button = (attributes, press, ...content) => {
  const node = element('button', attributes, ...content);
  node.addEventListener('click', press);
  return node;
};

/** @type {(id: string) => HTMLElement} */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(count: number) => string} */
const numeral = new Intl.NumberFormat('en').format;
/** @type {(count: number, noun: string) => string} */
const countOf = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @type {(standing: Standing, text: string) => HTMLElement} */
const badge = (standing, text) => element(
    'span', {class: `badge ${standing}`, title: standings[standing].word}, `${standings[standing].sign} ${text}`);

/** @type {(tally: Tally) => Standing[]} */
const standingsIn = tally => standingOrder.filter(standing => tally[standing] > 0);

/** @type {(names: string[]) => HTMLElement} */
const headings = names => element('tr', {}, ...names.map(name => element('th', {scope: 'col'}, name)));

/** @type {(fault: Fault | undefined) => Content[]} */
const faultContent = fault => {
  if (!fault) return [];
  const isLink = /^https?:\/\//i.test(fault.ticket);
  return [
    fault.reason, ' ', isLink ? element('a', {href: fault.ticket, rel: 'noreferrer'}, fault.ticket) : fault.ticket,
    fault.finding ? ` (warpcheck's ${fault.finding} reproduces it)` : ''
  ];
};
