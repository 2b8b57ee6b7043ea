// Reads the place from the URL, gets its figures from the report or the server, and shows them.
const embedded = JSON.parse(document.getElementById('data').textContent);
const [header, main, footer] = ['header', 'main', 'footer'].map(tag => document.querySelector(tag));
let latestRequest = 0;

/** The URL's fragment is #/election/uf/municipality/zone/section?v=version, or #/archive. */
function route() {
  const [path, query] = location.hash.slice(1).split('?');
  return { path: path.split('/').filter(Boolean), version: embedded ? null : new URLSearchParams(query).get('v') };
}

function link(change) {
  const { path, version } = { ...route(), ...change };
  return `#/${path.join('/')}${version == null ? '' : `?v=${version}`}`;
}

async function load(version, what) {
  if (embedded) return embedded;
  const response = await fetch(`data/${encodeURIComponent(version)}/${what}`);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function searchBox(data, election) {
  const fold = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const towns = Object.entries(data.lake.municipalities ?? {}).map(([code, [, uf]]) => [election, uf, code]);
  const places = [...[...new Set(towns.map(town => town[1]))].map(uf => [election, uf]), ...towns].map(path => {
    const name = nameOf(data, path);
    return { path, name, folded: fold(name), code: fold(path.at(-1)) };
  });
  const found = h('ul');
  function oninput({ target }) {
    const typed = fold(target.value);
    const rank = place => (place.folded === typed || place.code === typed.replace(/^0+/, '') ? 0
      : place.folded.startsWith(typed) ? 1 : place.folded.includes(typed) ? 2 : 3);
    const best = d3.sort(places.filter(place => rank(place) < 3), rank).slice(0, 8)
      .map(place => placeLink(data, place.path, `${place.name} · ${place.path[1]}`));
    const shown = typed === '' ? [] : best.length > 0 ? best : [h('span', {}, say('notFound'))];
    found.replaceChildren(...shown.map(item => h('li', {}, item)));
  }
  function onkeydown(event) {
    const stops = [input, ...found.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    }
    if (event.key === 'Enter' && event.target === input) stops[1]?.click();
    if (event.key === 'Escape') found.replaceChildren();
  }
  const input = h('input', { type: 'search', placeholder: say('search'), 'aria-label': say('search'), oninput });
  return h('div', { class: 'search', role: 'search', onkeydown }, input, found);
}

function controls(data, path) {
  const elections = data.lake.elections ?? [];
  const options = elections.map(({ date, round }) => [date, `${day(date)} · ${say('round', round)}`]);
  return [
    h('a', { class: 'brand', href: link({ path: path.slice(0, 1) }) }, 'urnalake'),
    elections.length > 0 && choice(say('election'), options, path[0], date => {
      location.hash = link({ path: [date, ...path.slice(1)] });
    }),
    elections.length > 0 && searchBox(data, path[0]),
    h('a', { href: link({ path: ['archive'] }) }, say('archive')),
    h('button', { onclick: () => { portuguese = !portuguese; show(); } }, say('otherLanguage')),
  ];
}

async function build() {
  const { path: asked, version } = route();
  const lake = await load(version ?? 'latest', 'lake');
  const elections = lake.lake.elections ?? [];
  const inArchive = asked[0] === 'archive';
  const path = asked.length === 0 || inArchive ? [elections.at(-1)?.date ?? ''] : asked.slice(0, SECTION_DEPTH + 1);
  if (lake.report?.uf && path.length === 1) path.push(lake.report.uf);
  const more = inArchive || elections.length > 0 ? await load(lake.version.number, inArchive ? 'archive' : path.join('/')) : {};
  const data = { ...lake, ...more };
  const outside = data.report && (path.length - 1 > data.report.bottom || (data.report.uf && path[1] !== data.report.uf));
  const view = inArchive ? archiveView(data)
    : elections.length === 0 ? [notice(say('empty'))]
      : outside ? [notice(say('notInReport'))] : placeView(data, path);
  return {
    header: controls(data, path),
    main: [
      elections.some(election => election.simulated && (inArchive || election.date === path[0])) && notice(say('simulated')),
      version != null && notice(say('past', data.version.number), ' ', h('a', { href: link({ version: null }) }, say('newest'))),
      ...view,
    ],
    footer: [h('p', {}, say('credit')), h('p', {}, say('fingerprint', data.version.number, data.version.fingerprint))],
  };
}

async function show() {
  const request = ++latestRequest;
  main.setAttribute('aria-busy', true);
  const parts = await build().catch(error =>
    ({ main: [notice(say('failed', error.message), ' ', h('a', { href: '#/' }, say('newest')))] }));
  if (request !== latestRequest) return;
  for (const element of [header, main, footer]) {
    element.replaceChildren(...(parts[element.localName] ?? [...element.children]).filter(Boolean));
  }
  document.documentElement.lang = locale();
  document.title = [main.querySelector('h1')?.textContent, 'urnalake'].filter(Boolean).join(' · ');
  main.setAttribute('aria-busy', false);
  main.dataset.shown = location.hash;
  if (request > 1) main.focus({ preventScroll: true });
}

addEventListener('hashchange', () => show().then(() => scrollTo(0, 0)));
show();
