// The search, the filters and the chosen cell. The address holds them after its "#", so that a view can be shared.

/** @type {{name: string, label: string, offered: boolean, keeps: (subject: Case) => (result: number) => boolean}[]} */
const filters = [
  {name: 'unexpected', label: head.gate ? 'Blocks the upgrade' : 'Unexpected', offered: true, keeps: () => isPressing},
  {name: 'known', label: 'Known faults', offered: true, keeps: () => result => standingOf(result) === 'known'},
  {
    name: 'differs',
    label: head.gate ? 'Changed' : 'Differs between toolchains',
    offered: head.groups.length > 1,
    keeps: subject => {
      const differing = differingIn(subject);
      return result => differing.has(result);
    },
  },
];

const searchBox = /** @type {HTMLInputElement} */ (byId('search'));
let view = new URLSearchParams();

/** @type {(word: string) => (subject: Case, result: number) => boolean} */
const matcherFor = word => {
  const holds = texts.map(text => text.toLowerCase().includes(word));
  const fields = [Field.case, Field.flags, Field.check, Field.outcome, Field.message, Field.fault, Field.change];
  const titled = new Set(cases.filter(subject => subject.title.toLowerCase().includes(word)));
  return (subject, result) => titled.has(subject) || fields.some(field => holds[rows[result + field]]);
};

/** @type {Choose} */
const choose = (subject, column, results, cell) => {
  byId('grid').querySelector('[aria-current]')?.removeAttribute('aria-current');
  cell.setAttribute('aria-current', 'true');
  drawDetail(subject, column, results);
  // A click that the script makes is no choice of the reader's.
  if (document.activeElement !== cell) return;
  view.set('case', subject.name);
  view.set('toolchain', column.group.name);
  view.set('flags', column.flags);
  history.replaceState(null, '', `#${view}`);
  byId('detail').scrollIntoView({block: 'nearest'});
};

function showView() {
  const matchers = (view.get('search') ?? '').toLowerCase().split(/\s+/).filter(Boolean).map(matcherFor);
  const active = filters.filter(filter => view.has(filter.name));
  const narrowed = matchers.length + active.length > 0;
  let checks = 0;
  const gridRows = cases.flatMap(subject => {
    const tests = active.map(filter => filter.keeps(subject));
    /** @type {(result: number) => boolean} */
    const isWanted = result => tests.every(test => test(result)) && matchers.every(matches => matches(subject, result));
    const cells = columns.map(column => subject.cells.get(column)?.filter(isWanted) ?? []);
    const count = cells.reduce((sum, results) => sum + results.length, 0);
    checks += count;
    return count > 0 ? [{subject, cells}] : [];
  });
  for (const {name} of filters) byId(name).setAttribute('aria-pressed', String(view.has(name)));
  byId('count').textContent = `${countOf(checks, 'result')} in ${countOf(gridRows.length, 'case')}`;
  drawGrid(gridRows, narrowed, caseNamed.get(view.get('case') ?? '')?.family, choose);
  showFirstDetail(gridRows, narrowed);
}

/** @type {(gridRows: GridRow[], narrowed: boolean) => void} */
const showFirstDetail = (gridRows, narrowed) => {
  const row = gridRows.find(({subject}) => subject.name === view.get('case'));
  const index =
      columns.findIndex(({group, flags}) => group.name === view.get('toolchain') && flags === view.get('flags'));
  const cells = [...byId('grid').querySelectorAll('button')].filter(cell => cell.matches('.cell'));
  if (row && row.cells[index]?.length > 0) {
    const label = cellName(row.subject, columns[index]);
    const cell = cells.find(candidate => candidate.getAttribute('aria-label')?.startsWith(label));
    cell?.setAttribute('aria-current', 'true');
    // Only the grid scrolls, so that the page still opens on the answer.
    const grid = byId('grid');
    if (cell) grid.scrollTop += cell.getBoundingClientRect().top - grid.getBoundingClientRect().top - 240;
    return drawDetail(row.subject, columns[index], row.cells[index]);
  }
  const first = cells.find(cell => cell.matches('.pressing')) ?? (narrowed ? cells[0] : undefined);
  if (first) return first.click();
  const help = 'Choose a cell to see its checks. The arrow keys move in the grid, Enter chooses, Tab goes on to the ' +
      'details, and Escape comes back.';
  byId('detail').replaceChildren(element('p', {class: 'quiet'}, help));
};

/** @type {(name: string, value: string) => void} An empty value clears the setting. */
const changeView = (name, value) => {
  if (value) {
    view.set(name, value);
  } else {
    view.delete(name);
  }
  history.replaceState(null, '', `#${view}`);
  showView();
};

function followAddress() {
  const changed = head.gate && rows.some((text, place) => place % rowLength === Field.change && text !== 0);
  view = new URLSearchParams(location.hash.slice(1) || (changed ? 'differs=1' : ''));
  searchBox.value = view.get('search') ?? '';
  showView();
}

function start() {
  drawSummary(text => {
    view = new URLSearchParams();
    changeView('search', searchBox.value = text);
    searchBox.focus();
  });
  drawTrend();
  for (const {name, label, offered} of filters) {
    const toggle = button({id: name}, () => changeView(name, view.has(name) ? '' : '1'), label);
    toggle.toggleAttribute('disabled', !offered);
    byId('filters').append(toggle);
  }
  searchBox.addEventListener('input', () => changeView('search', searchBox.value));
  addEventListener('hashchange', followAddress);
  addEventListener('keydown', event => {
    if (event.target === searchBox || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') /** @type {HTMLElement?} */
      (document.querySelector('#grid [tabindex="0"]'))?.focus();
    if (event.key !== '/') return;
    event.preventDefault();
    searchBox.focus();
  });
  steerGridByKeys();
  byId('plain').remove();
  byId('page').hidden = false;
  byId('controls').hidden = byId('panes').hidden = cases.length === 0;
  followAddress();
}
start();
