// The view of any place, from the country to a section. A path is [election, uf, municipality, ...].
const MEASURES = {
  votes: number, sections: number, total_p50: seconds, total_p90: seconds, booth_p50: seconds,
  booth_p90: seconds, biometric_success_rate: percent, late_votes: number,
};
const STATUSES = {
  match: 'var(--blue)', short: 'var(--orange)', over: 'var(--red)', no_log: '#56b4e9',
  paper_count: '#cc79a7', no_tally: 'var(--grey)',
};
const SECTION_DEPTH = 4;
let mapMeasure = 'total_p50';

const stateName = uf => (uf in STATES ? STATES[uf][0] ?? say('abroad') : say('noState'));

function nameOf(data, path) {
  const last = path.at(-1);
  return [
    () => say('brazil'),
    () => stateName(last),
    () => data.lake.municipalities?.[last]?.[0] ?? say('municipality', last),
    () => say('zone', last),
    () => say('section', last),
  ][path.length - 1]();
}

/** A link to a place, or just its name where a report does not have it. */
function placeLink(data, path, text = nameOf(data, path)) {
  const depth = path.length - 1;
  const reachable = !data.report || (depth >= data.report.top && depth <= data.report.bottom);
  return reachable ? h('a', { href: link({ path }) }, text) : h('span', {}, text);
}

/** The rows of a data set that lie under a place, each with its own path. */
const under = (dataSet, path) => Object.entries(dataSet)
  .filter(([key]) => `${key}/`.startsWith(`${path.join('/')}/`))
  .map(([key, row]) => ({ ...row, path: key.split('/') }));

function placeView(data, path) {
  const key = path.join('/');
  const depth = path.length - 1;
  const place = data.places[key];
  const below = under(data.places, path).filter(row => row.path.length === path.length + 1);
  const above = d3.range(data.report?.top ?? 0, depth).map(level => placeLink(data, path.slice(0, level + 1)));
  const states = below.filter(row => STATES[row.path[1]]?.[0]).length;
  return [
    above.length > 0 && h('nav', { 'aria-label': say('path') }, above),
    h('h1', {}, nameOf(data, path)),
    !place && notice(say('noVotes')),
    place && depth === 0 && states < 27 && notice(say('someStates', states)),
    place && figures([
      ['votes', number(place.votes)],
      ['sections', number(place.sections)],
      ['total_p50', seconds(place.total_p50), say('inBooth', seconds(place.booth_p50))],
      ['total_p90', seconds(place.total_p90), say('inBooth', seconds(place.booth_p90))],
      ['biometric_success_rate', percent(place.biometric_success_rate)],
      ['late_votes', number(place.late_votes)],
    ]),
    h('div', { class: 'cards' },
      depth === SECTION_DEPTH && sectionCards(data, path),
      place && depth === 0 && mapCard(below, path),
      data.timeline[key] && card('timeline', {}, timelineChart(data.timeline[key]), hint(say('timelineHint'))),
      place && card('histogram', {}, histogramChart(place.booth_histogram)),
      below.length > 0 && belowCard(data, below, path),
      data.models[key] && identificationCard(data.models[key]),
      depth < SECTION_DEPTH && data.statuses[key] && reconciliationCard(data, path)),
    depth === 2 && data.report?.bottom === 2 && hint(say('stateReport', path[1])),
  ];
}

function mapCard(states, path) {
  const byState = new Map(states.map(state => [state.path[1], state]));
  const holder = h('div');
  function show(measure) {
    mapMeasure = measure;
    holder.replaceChildren(...tileMap(byState, measure, MEASURES[measure], uf => link({ path: [...path, uf] })));
  }
  show(mapMeasure);
  const control = choice(say('measure'), Object.keys(MEASURES).map(id => [id, say(id)]), mapMeasure, show);
  return card('map', { kind: 'tall', control }, holder);
}

function belowCard(data, rows, path) {
  const measures = Object.keys(MEASURES);
  const name = row => nameOf(data, row.path);
  const collator = new Intl.Collator(locale(), { numeric: true });
  rows.sort((a, b) => collator.compare(name(a), name(b)));
  const records = () => rows.map(row =>
    ({ code: row.path.at(-1), name: name(row), ...Object.fromEntries(measures.map(id => [id, row[id]])) }));
  const columns = [
    { id: 'place', value: name, cell: row => placeLink(data, row.path) },
    ...measures.map(id => figureColumn(id, MEASURES[id])),
  ];
  const control = downloadButton(`urnalake-${path.join('-')}.csv`, records);
  return card('below', { title: say(`below${path.length - 1}`), kind: 'wide', control }, table(columns, rows));
}

function identificationCard(models) {
  const shares = { cell: row => stack(METHODS.map(([id, colour]) => [colour, row[id]])), kind: 'prose' };
  const columns = [textColumn('model', row => row.model ?? '–'), figureColumn('votes'), ...METHODS.map(([id]) => figureColumn(id)), shares];
  return card('identification', { kind: 'wide' }, legend(METHODS.map(([id, colour]) => [colour, say(id)])), table(columns, [...models]));
}

function reconciliationCard(data, path) {
  const counts = data.statuses[path.join('/')];
  const present = Object.entries(STATUSES).filter(([status]) => counts[status]);
  const total = d3.sum(Object.values(counts));
  const differing = total - (counts.match ?? 0);
  if (counts.no_tally === total) return card('reconciliation', { kind: 'wide' }, h('p', {}, say('noTallies')));
  const rows = under(data.differences, path);
  const where = row => d3.range(path.length, row.path.length).map(level =>
    (level === 1 ? row.path[1] : nameOf(data, row.path.slice(0, level + 1)))).join(', ');
  const columns = [
    { id: 'place', value: where, cell: row => placeLink(data, row.path, where(row)) },
    textColumn('status', row => say(row.status)),
    { ...figureColumn('votes'), id: 'logVotes' },
    figureColumn('turnout'),
    textColumn('reason', reasonOf, 'prose'),
  ];
  return card('reconciliation', { kind: 'wide' },
    h('p', {}, say('matching', number(counts.match ?? 0), number(total))),
    stack(present.map(([status, colour]) => [colour, counts[status]])),
    legend(present.map(([status, colour]) => [colour, `${say(status)}: ${number(counts[status])}`])),
    rows.length > 0 && table(columns, rows),
    rows.length < differing && hint(say('notAll', number(rows.length), number(differing))));
}
