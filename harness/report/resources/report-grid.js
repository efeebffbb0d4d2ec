// Families and cases, by toolchain and flag set.

/**
 * @typedef {{subject: Case, cells: number[][]}} GridRow With the wanted results for each of `columns`.
 * @typedef {(subject: Case, column: Column, results: number[], cell: HTMLElement) => void} Choose
 */

/** A browser lays out a few hundred rows at once, and not many thousands. */
const rowsAtOnce = 200;

/** @type {(results: number[]) => {worst: Standing, words: string, content: Content[]}} */
const cellContent = results => {
  const tally = tallyOf(results);
  const present = standingsIn(tally);
  const blocking = results.filter(blocks).length;
  const words = present.map(name => `${tally[name]} ${standings[name].word}`);
  if (blocking > 0) words.unshift(`${blocking} blocking`);
  return {
    worst: present[0],
    words: words.join(', '),
    content: [
      blocking > 0 && element('span', {class: 'tag blocks'}, `${numeral(blocking)} worse`),
      ...present.map(name => badge(name, numeral(tally[name])))
    ],
  };
};

/** @type {(subject: Case, column: Column) => string} */
const cellName = (subject, column) => `${subject.name}, ${column.group.name}, ${column.flags}: `;

/** @type {(row: GridRow, choose: Choose) => HTMLElement} */
const caseRow = ({subject, cells}, choose) => {
  const name = subject.name.slice(subject.family ? subject.family.length + 1 : 0);
  return element('tr', {}, element('th', {scope: 'row', title: subject.title}, name), ...cells.map((results, index) => {
    if (results.length === 0) return element('td');
    const column = columns[index];
    const {worst, words, content} = cellContent(results);
    const label = cellName(subject, column) + words;
    /** @type {HTMLElement} */
    const cell = button(
        {class: `cell ${worst}`, tabindex: -1, 'aria-label': label}, () => choose(subject, column, results, cell),
        ...content);
    if (results.some(isPressing)) cell.classList.add('pressing');
    return element('td', {}, cell);
  }));
};

/** @type {(family: string, members: GridRow[], open: boolean, choose: Choose) => HTMLElement} */
const familyBody = (family, members, open, choose) => {
  const body = element('tbody');
  /** @param {number} start */
  const addRows = start => {
    body.append(...members.slice(start, start + rowsAtOnce).map(row => caseRow(row, choose)));
    const left = members.length - start - rowsAtOnce;
    if (left <= 0) return;
    const more = button({class: 'link', tabindex: -1}, () => {
      body.lastChild?.remove();
      addRows(start + rowsAtOnce);
      body.children[start + rowsAtOnce + 1].querySelector('button')?.focus();
    }, `Show more (${countOf(left, 'case')} left)`);
    body.append(element('tr', {}, element('th', {colspan: columns.length + 1}, more)));
  };
  /** @param {boolean} now */
  const setOpen = now => {
    toggle.setAttribute('aria-expanded', String(open = now));
    while (body.children.length > 1) body.lastChild?.remove();
    if (open) addRows(0);
  };
  const toggle = button(
      {class: 'toggle', tabindex: -1}, () => setOpen(!open), family || 'Other cases', ' ',
      element('small', {}, numeral(members.length)));
  const sums = columns.map((_, index) => {
    const {words, content} = cellContent(members.flatMap(row => row.cells[index]));
    return element('td', {'aria-label': words}, element('div', {class: 'cell'}, ...content));
  });
  body.append(element('tr', {class: 'family'}, element('th', {scope: 'rowgroup'}, toggle), ...sums));
  setOpen(open);
  return body;
};

/**
 * @param {GridRow[]} gridRows
 * @param {boolean} narrowed By a search or a filter. If not, only families that need a look start open.
 * @param {string | undefined} chosenFamily
 * @param {Choose} choose
 */
function drawGrid(gridRows, narrowed, chosenFamily, choose) {
  /** @type {Map<string, GridRow[]>} */
  const families = new Map();
  for (const row of gridRows) entryOf(families, row.subject.family, () => []).push(row);
  const groupHeads = head.groups.flatMap(group => {
    const colspan = columns.filter(column => column.group === group).length;
    return colspan > 0 ? [element('th', {colspan, scope: 'colgroup'}, group.name)] : [];
  });
  const table = element('table', {}, element('thead', {}, element('tr', {}, element('td'), ...groupHeads), headings([
                                               'Case', ...columns.map(column => column.flags)
                                             ])));
  let opened = 0;
  for (const [family, members] of families) {
    const wanted = narrowed || families.size === 1 || members.some(row => row.cells.flat().some(isPressing));
    const open = family === chosenFamily || (wanted && opened < rowsAtOnce);
    if (open) opened += members.length;
    table.append(familyBody(family, members, open, choose));
  }
  byId('grid').replaceChildren(gridRows.length > 0 ? table : element('p', {class: 'quiet'}, 'No check matches.'));
  table.querySelector('button')?.setAttribute('tabindex', '0');
}

/** The grid is one stop for Tab, and the arrow keys move within it. */
function steerGridByKeys() {
  const grid = byId('grid');
  grid.addEventListener('focusin', event => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    grid.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    event.target.tabIndex = 0;
  });
  grid.addEventListener('keydown', event => {
    const from = event.target;
    if (!(from instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    const lines = [...grid.querySelectorAll('tbody tr')];
    const line = lines.findIndex(candidate => candidate.contains(from));
    const beside = [...lines[line].querySelectorAll('button')];
    const column = [...lines[line].children].findIndex(cell => cell.contains(from));
    /** @type {(to: Element | undefined) => HTMLElement | null | undefined} */
    const buttonIn = to => to?.children[column]?.querySelector('button') ?? to?.querySelector('button');
    const targets = {
      ArrowLeft: beside[beside.indexOf(from) - 1],
      ArrowRight: beside[beside.indexOf(from) + 1],
      ArrowUp: buttonIn(lines[line - 1]),
      ArrowDown: buttonIn(lines[line + 1]),
      Home: buttonIn(lines[0]),
      End: buttonIn(lines.at(-1)),
    };
    if (!Object.hasOwn(targets, event.key)) return;
    event.preventDefault();
    lookUp(targets, event.key)?.focus();
  });
}
