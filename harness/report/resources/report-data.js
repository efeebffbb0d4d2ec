// The data that report/page.cc writes, and the cases, columns and cells made of it.

/**
 * @typedef {'unexpected'|'flaky'|'known'|'fixed'|'passed'|'controls'|'skipped'} Standing
 * @typedef {Record<Standing, number>} Tally
 * @typedef {{file: string, first: number, text: number}} Excerpt
 * @typedef {{title: number, labels: Record<string, string>, excerpts: Excerpt[]}} CaseRecord
 * @typedef {{reason: string, ticket: string, finding: string}} Fault
 * @typedef {{started: string, whole: boolean, tallies: Record<string, Tally>}} Night
 *
 * @typedef {object} Group One toolchain's part of the page.
 * @property {string} name
 * @property {string} tools
 * @property {number} count Its results, which follow those of the group before it in `rows`.
 * @property {Record<string, CaseRecord>} cases
 * @property {Record<string, Fault>} faults
 * @property {Record<string, string>} transcripts By "PATH:FIRST-LAST".
 *
 * @typedef {object} Head
 * @property {boolean} gate
 * @property {string} verdict
 * @property {'good'|'bad'|'open'} tone
 * @property {{label: string, text: string}[]} facts
 * @property {Group[]} groups
 * @property {Night[]} trend
 *
 * @typedef {{group: Group, flags: string}} Column
 * @typedef {{name: string, family: string, title: string, cells: Map<Column, number[]>}} Case
 */

/** @type {{head: Head, rows: number[], texts: string[]}} A number that stands for a text is its place in `texts`. */
const {head, rows, texts} = JSON.parse(document.getElementById('data')?.textContent ?? '');

/** A result is known by its place in `rows`, where the numbers of these texts start. */
const Field = {
  case: 0,
  flags: 1,
  check: 2,
  standing: 3,
  outcome: 4,
  expected: 5,
  observed: 6,
  message: 7,
  where: 8,
  fault: 9,
  tries: 10,
  transcript: 11,
  command: 12,
  change: 13,
  blocks: 14,
};
const rowLength = Object.keys(Field).length;

/** @type {Record<Standing, {sign: string, word: string}>} The worst first. */
const standings = {
  unexpected: {sign: '✕', word: 'unexpected'},
  flaky: {sign: '≈', word: 'flaky'},
  known: {sign: '▲', word: 'known fault'},
  fixed: {sign: '↑', word: 'fixed'},
  passed: {sign: '✓', word: 'passed'},
  controls: {sign: '◇', word: 'control'},
  skipped: {sign: '○', word: 'not run'},
};
const standingOrder = /** @type {Standing[]} */ (Object.keys(standings));

/** @type {(result: number, field: number) => string} */
const textOf = (result, field) => texts[rows[result + field]];
/** @type {(result: number) => Standing} */
const standingOf = result => /** @type {Standing} */ (textOf(result, Field.standing));
/** @type {(result: number) => boolean} */
const isRed = result => standingOf(result) === 'unexpected' || standingOf(result) === 'flaky';
/** @type {(result: number) => boolean} */
const blocks = result => rows[result + Field.blocks] !== 0;
/** What the page's verdict rests on. */
const isPressing = head.gate ? blocks : isRed;

/**
 * A name such as "constructor" must not find what every object inherits.
 * @type {<T>(record: Record<string, T>, name: string) => T | undefined}
 */
const lookUp = (record, name) => Object.hasOwn(record, name) ? record[name] : undefined;

/** @type {<K, V>(map: Map<K, V>, key: K, make: () => V) => V} */
const entryOf = (map, key, make) => {
  let value = map.get(key);
  if (value === undefined) map.set(key, value = make());
  return value;
};

/** @type {(results: number[]) => Tally} */
const tallyOf = results => {
  const tally = {unexpected: 0, flaky: 0, known: 0, fixed: 0, passed: 0, controls: 0, skipped: 0};
  for (const result of results) ++tally[standingOf(result)];
  return tally;
};

/** @type {Map<string, Case>} */
const caseNamed = new Map();
/** @type {Column[]} */
const columns = [];
/** @type {Map<Group, number[]>} */
const resultsOfGroup = new Map();

function arrangeResults() {
  let result = 0;
  for (const group of head.groups) {
    /** @type {Map<string, Column>} */
    const own = new Map();
    const all = entryOf(resultsOfGroup, group, () => []);
    for (; all.length < group.count; result += rowLength) {
      const name = textOf(result, Field.case);
      const flags = textOf(result, Field.flags);
      const subject = entryOf(caseNamed, name, () => {
        const family = name.slice(0, Math.max(0, name.indexOf('/')));
        return {name, family, title: texts[lookUp(group.cases, name)?.title ?? 0], cells: new Map()};
      });
      entryOf(subject.cells, entryOf(own, flags, () => ({group, flags})), () => []).push(result);
      all.push(result);
    }
    columns.push(...[...own.values()].sort((a, b) => a.flags < b.flags ? -1 : 1));
  }
}
arrangeResults();
const cases = [...caseNamed.values()].sort((a, b) => a.name < b.name ? -1 : 1);

/**
 * The results that a gate calls changed, or else those to which another toolchain gave another outcome. A skip is no
 * outcome. Both sides of a difference count.
 * @type {(subject: Case) => Set<number>}
 */
const differingIn = subject => {
  /** @type {Map<string, number[]>} */
  const peers = new Map();
  for (const [{flags}, results] of subject.cells) {
    for (const result of results) entryOf(peers, `${rows[result + Field.check]} ${flags}`, () => []).push(result);
  }
  /** @type {(results: number[]) => boolean} */
  const differ = results => {
    if (head.gate) return results.some(result => rows[result + Field.change] !== 0);
    const tried = results.filter(result => standingOf(result) !== 'skipped');
    return tried.some(result => rows[result + Field.outcome] !== rows[tried[0] + Field.outcome]);
  };
  return new Set([...peers.values()].filter(differ).flat());
};
