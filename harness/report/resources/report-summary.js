// The answer, at the top of the page.

/** @type {(tallies: Map<Group, Tally>) => HTMLElement} */
const toolchainTable = tallies => {
  /** @type {Standing[]} */
  const always = ['passed', 'known', 'unexpected', 'skipped'];
  const rare = standingOrder.filter(name => !always.includes(name) && [...tallies.values()].some(t => t[name] > 0));
  const shown = [...always.slice(0, 3), ...rare, ...always.slice(3)];
  const table = element(
      'table', {id: 'toolchains'},
      headings(['Toolchain', '', ...shown.map(name => `${standings[name].sign} ${standings[name].word}`)]));
  for (const [group, tally] of tallies) {
    const shares = shown.filter(name => tally[name] > 0)
                       .map(name => element('i', {class: name, style: `flex-grow: ${tally[name]}`}));
    table.append(element(
        'tr', {}, element('th', {scope: 'row'}, element('b', {}, group.name), ' ', element('small', {}, group.tools)),
        element('td', {}, element('div', {class: 'bar', 'aria-hidden': 'true'}, ...shares)),
        ...shown.map(name => element('td', {class: tally[name] > 0 ? name : 'none'}, numeral(tally[name])))));
  }
  return table;
};

/**
 * A fold with a row for each text that `field` has among results of one standing, the commonest first.
 * @param {Standing} standing
 * @param {number} field
 * @param {(count: number) => string} title
 * @param {(text: string, group: Group) => Content[]} describe
 * @returns {Content}
 */
function causeList(standing, field, title, describe) {
  /** @type {Map<string, {group: Group, count: number}>} */
  const causes = new Map();
  for (const [group, results] of resultsOfGroup) {
    for (const result of results) {
      if (standingOf(result) === standing) ++entryOf(causes, textOf(result, field), () => ({group, count: 0})).count;
    }
  }
  const most = 200;
  const lines = [...causes].sort((a, b) => b[1].count - a[1].count).slice(0, most).map(([text, {group, count}]) => {
    return element('tr', {}, element('td', {}, countOf(count, 'check')), element('td', {}, ...describe(text, group)));
  });
  return causes.size > 0 &&
      element(
             'details', {class: 'causes'}, element('summary', {}, title(causes.size)), element('table', {}, ...lines),
             causes.size > most && `and ${numeral(causes.size - most)} more`);
}

/** @param {(text: string) => void} search */
function drawSummary(search) {
  const tallies = new Map([...resultsOfGroup].map(([group, results]) => [group, tallyOf(results)]));
  const sign = {good: '✓', bad: '✕', open: '?'}[head.tone];
  const facts = head.facts.map(fact => element('div', {}, element('dt', {}, fact.label), element('dd', {}, fact.text)));
  /** @type {(text: string) => HTMLElement} */
  const finder = text => button({class: 'link'}, () => search(text), text);
  fill(byId('summary'), {}, [
    element('p', {class: 'brand'}, head.gate ? 'warpcheck gate' : 'warpcheck'),
    element('h1', {class: head.tone}, element('span', {'aria-hidden': 'true'}, sign), head.verdict),
    element('dl', {class: head.gate ? 'long' : 'short'}, ...facts),
    tallies.size > 0 && element('div', {class: 'card'}, toolchainTable(tallies)),
    causeList(
        'known', Field.fault, count => countOf(count, 'known fault'),
        (id, group) => [finder(id), ' ', ...faultContent(lookUp(group.faults, id))]),
    causeList('skipped', Field.message, () => 'What was not run, and why', reason => [finder(reason)]),
  ]);
}
