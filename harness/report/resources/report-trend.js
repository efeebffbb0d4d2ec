// A chart for each count over the nights, with a line for each toolchain.

/** @type {(tag: string, attributes: Record<string, string | number>, ...content: Content[]) => SVGElement} */
const shape = (tag, attributes, ...content) =>
    fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);

/** @type {{title: string, standing: Standing, count: (tally: Tally) => number}[]} */
const measures = [
  {title: 'Passed', standing: 'passed', count: tally => tally.passed + tally.fixed},
  {title: 'Known faults', standing: 'known', count: tally => tally.known},
  {title: 'Unexpected or flaky', standing: 'unexpected', count: tally => tally.unexpected + tally.flaky},
  {title: 'Not run', standing: 'skipped', count: tally => tally.skipped},
];

/** @type {(index: number) => string} Tells one toolchain's line from another's. */
const markerOf = index => '●■◆▲▼✚'[index % 6];
/** @type {(night: Night) => string} */
const nightName = night => night.started + (night.whole ? '' : ' (partial)');

/** @type {(measure: typeof measures[0], toolchains: string[]) => HTMLElement} */
const chart = ({title, standing, count}, toolchains) => {
  const nights = head.trend;
  const [left, right, top, bottom] = [50, 290, 10, 84];
  const counts = nights.flatMap(night => Object.values(night.tallies).map(count));
  const low = Math.min(...counts);
  const high = Math.max(low + 1, ...counts);
  /** @type {(value: number) => number} */
  const heightOf = value => bottom - (bottom - top) * (value - low) / (high - low);
  const plot = shape('svg', {viewBox: '0 0 300 104', role: 'img', 'aria-label': `${title}; the table has the figures`});
  for (const value of [low, high]) {
    const y = heightOf(value);
    plot.append(
        shape('line', {x1: left, x2: right, y1: y, y2: y}),
        shape('text', {x: left - 8, y: y + 3, 'text-anchor': 'end'}, numeral(value)));
  }
  plot.append(
      shape('text', {x: left, y: 101}, nights[0].started.slice(0, 10)),
      shape('text', {x: right, y: 101, 'text-anchor': 'end'}, nights[nights.length - 1].started.slice(0, 10)));
  toolchains.forEach((name, index) => {
    const points = nights.flatMap((night, place) => {
      const tally = lookUp(night.tallies, name);
      if (!tally) return [];
      const x = left + (right - left) * place / (nights.length - 1);
      return [{night, x, y: heightOf(count(tally)), text: `${name}, ${nightName(night)}: ${numeral(count(tally))}`}];
    });
    // A partial night counts less for another reason, so the line goes past it.
    plot.append(shape('polyline', {points: points.filter(p => p.night.whole).map(p => `${p.x},${p.y}`).join(' ')}));
    for (const {night, x, y, text} of points) {
      plot.append(
          shape('text', {x, y, class: 'marker'}, night.whole ? markerOf(index) : '○', shape('title', {}, text)));
    }
  });
  return element('figure', {class: `card ${standing}`}, element('figcaption', {}, title), plot);
};

function drawTrend() {
  if (head.trend.length < 2) return;
  const toolchains = [...new Set(head.trend.flatMap(night => Object.keys(night.tallies)))];
  const key = toolchains.map((name, index) => `${markerOf(index)} ${name}`);
  if (head.trend.some(night => !night.whole)) key.push('○ partial run');
  const lines = head.trend.flatMap(night => Object.entries(night.tallies).map(([name, tally]) => {
    const cells = [nightName(night), name, ...measures.map(measure => numeral(measure.count(tally)))];
    return element('tr', {}, ...cells.map(text => element('td', {}, text)));
  }));
  byId('trend').append(
      element('h2', {}, `Trend over ${head.trend.length} runs `, element('small', {}, key.join('\u2003'))),
      element('div', {class: 'charts'}, ...measures.map(measure => chart(measure, toolchains))),
      element(
          'details', {class: 'causes'}, element('summary', {}, 'The trend as a table'),
          element('table', {}, headings(['Started', 'Toolchain', ...measures.map(m => m.title)]), ...lines)));
}
