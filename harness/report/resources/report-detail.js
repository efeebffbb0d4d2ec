// One cell of the grid: its checks, each of which unfolds to its evidence.

/** @type {(result: number, record: CaseRecord | undefined) => Content} */
const sourceView = (result, record) => {
  // Only a failure names its line. Any other check has its label second in its id.
  const label = textOf(result, Field.check).split(':')[1];
  const where = textOf(result, Field.where) || (record && lookUp(record.labels, label));
  if (!where) return false;
  const colon = where.lastIndexOf(':');
  const marked = Number(where.slice(colon + 1));
  const view = element('pre', {class: 'source', tabindex: 0});
  for (const {file, first, text} of record?.excerpts ?? []) {
    if (file !== where.slice(0, colon)) continue;
    texts[text].split('\n').slice(0, -1).forEach((line, index) => {
      const number = first + index;
      if (number < marked - 8 || number > marked + 3) return;
      const gutter = element('span', {class: 'gutter'}, `${number === marked ? '▶ ' : ''}${number}`);
      view.append(element(number === marked ? 'mark' : 'div', {}, gutter, line));
    });
  }
  return element('div', {}, element('h3', {}, where), view.hasChildNodes() && view);
};

/** @type {(title: string, text: string, differs: boolean) => HTMLElement} */
const valueView = (title, text, differs) => {
  // report/marked_values.h says where the marks are. A value without them differs as a whole.
  const parts = text.split('\u0001');
  const whole = differs && parts.length === 1 && !text.includes('\n') && !text.startsWith('{');
  const content = parts.map((part, index) => part && (whole || index === 1) ? element('mark', {}, part) : part);
  return element('div', {}, element('h3', {}, title), element('pre', {class: 'value'}, ...content));
};

/**
 * Of commands with their replies, those that read the check's expression. It may have been read at other stops too,
 * so replies that hold what was observed go first.
 * @type {(result: number, exchanges: string[]) => string[]}
 */
const readsFor = (result, exchanges) => {
  const check = textOf(result, Field.check);
  const reads = exchanges.filter(exchange => {
    const [, verb, expression] = /^>.* console "(\S+) \((.*)\)"/.exec(exchange) ?? [];
    return verb && (verb === 'whatis') === check.startsWith('type:') && check.endsWith(`:${expression}`) &&
        !check.endsWith(`::${expression}`);
  });
  const reply = `~${JSON.stringify(textOf(result, Field.observed).replaceAll('\u0001', ''))}`;
  const alike = reads.filter(exchange => exchange.includes(reply));
  return alike.length > 0 ? alike : reads;
};

/** @type {(result: number, group: Group) => Content} */
const transcriptView = (result, group) => {
  const reference = textOf(result, Field.transcript);
  if (!reference) return false;
  const text = lookUp(group.transcripts, reference);
  if (!text) return element('p', {class: 'quiet'}, `The transcript is not in this page. In the results: ${reference}`);
  const view = element('pre', {class: 'transcript', tabindex: 0});
  const exchanges = text.trimEnd().split(/\n(?=>)/);
  const marked = readsFor(result, exchanges);
  for (const exchange of exchanges) {
    for (const line of exchange.split('\n')) {
      view.append(
          element(marked.includes(exchange) ? 'mark' : 'div', {class: line.startsWith('>') ? 'sent' : ''}, line));
    }
  }
  return element('div', {}, element('h3', {}, 'Debugger ', element('small', {}, reference)), view);
};

/** @type {(command: string) => HTMLElement} */
const commandView = command => {
  const text = element('pre', {class: 'value'}, command);
  const copy = button({}, () => {
    // Where the clipboard is closed to pages, the selection is still there to copy.
    getSelection()?.selectAllChildren(text);
    navigator.clipboard?.writeText(command).then(
        () => copy.textContent = 'Copied', () => copy.textContent = 'Selected');
  }, 'Copy');
  return element('div', {class: 'command'}, text, copy);
};

/** @type {(result: number, subject: Case, column: Column) => Content} */
const elsewhereView = (result, subject, column) => {
  const lines = [...subject.cells].flatMap(([other, results]) => {
    const peer = results.find(candidate => rows[candidate + Field.check] === rows[result + Field.check]);
    if (other === column || peer === undefined) return [];
    return [element(
        'tr', {}, element('td', {}, `${other.group.name}, ${other.flags}`),
        element('td', {}, badge(standingOf(peer), textOf(peer, Field.outcome))),
        element('td', {}, element('code', {}, textOf(peer, Field.observed).replaceAll('\u0001', '').slice(0, 200))))];
  });
  return lines.length > 0 &&
      element('div', {}, element('h3', {}, 'The same check elsewhere'), element('table', {}, ...lines));
};

/** @type {(result: number, subject: Case, column: Column) => HTMLElement} */
const evidenceView = (result, subject, column) => {
  const [outcome, message, fault, tries, change] =
      [Field.outcome, Field.message, Field.fault, Field.tries, Field.change].map(field => textOf(result, field));
  const differs = outcome !== 'pass' && outcome !== 'skipped';
  return element(
      'div', {class: 'evidence'}, message && element('p', {class: 'message'}, message),
      change && element('p', {}, element('b', {}, blocks(result) ? 'Blocks the upgrade: ' : 'Change: '), change),
      fault &&
          element(
              'p', {}, element('b', {}, `Known fault ${fault}: `), ...faultContent(lookUp(column.group.faults, fault))),
      element(
          'div', {class: 'pair'}, valueView('Expected', textOf(result, Field.expected), differs),
          valueView('Observed', textOf(result, Field.observed), differs)),
      sourceView(result, lookUp(column.group.cases, subject.name)), transcriptView(result, column.group),
      tries && valueView('Earlier tries', tries, false), elsewhereView(result, subject, column));
};

/** @type {(result: number, subject: Case, column: Column) => {fold: HTMLElement, unfold: () => void}} */
const checkFold = (result, subject, column) => {
  const change = textOf(result, Field.change).split(',')[0];
  const standing = standingOf(result);
  const fold = element(
      'details', {class: 'check'},
      element(
          'summary', {}, badge(standing, standing === 'flaky' ? standing : textOf(result, Field.outcome)), ' ',
          element('code', {}, textOf(result, Field.check)), ' ',
          change && element('span', {class: blocks(result) ? 'tag blocks' : 'tag'}, change)));
  const addEvidence = () => {
    if (fold.children.length > 1) return;
    fold.append(evidenceView(result, subject, column));
    const view = fold.querySelector('.transcript');
    const mark = view?.querySelector('mark');
    if (view) view.scrollTop = mark ? mark.offsetTop - view.clientHeight / 3 : view.scrollHeight;
  };
  fold.addEventListener('toggle', addEvidence);
  return {
    fold,
    unfold() {
      fold.setAttribute('open', '');
      addEvidence();
    }
  };
};

/**
 * @param {Case} subject
 * @param {Column} column
 * @param {number[]} wanted The results that the search and filters leave. They come first, and then the worst.
 */
function drawDetail(subject, column, wanted) {
  const first = new Set(wanted);
  /** @type {(result: number) => number} */
  const rank = result =>
      (first.has(result) ? 0 : 100) + (isPressing(result) ? 0 : 10) + standingOrder.indexOf(standingOf(result));
  const results = [...subject.cells.get(column) ?? []].sort((a, b) => rank(a) - rank(b));
  const folds = results.map(result => checkFold(result, subject, column));
  const pane = byId('detail');
  pane.replaceChildren(
      element('h2', {}, subject.name, ' ', element('small', {}, `${column.group.name}, ${column.flags}`)),
      element('p', {class: 'quiet'}, subject.title), commandView(textOf(results[0], Field.command)));
  fill(pane, {}, folds.map(({fold}) => fold));
  folds[0].unfold();
  pane.scrollTop = 0;
}
