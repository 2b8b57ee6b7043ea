// The page's building blocks. Text only ever becomes a text node, so no log can inject markup.
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(child => child != null && child !== false));
  return element;
}

const notice = (...content) => h('p', { class: 'notice' }, ...content);
const hint = text => h('p', { class: 'hint' }, text);

const card = (id, { title = say(id), kind = '', control = null }, ...content) =>
  h('section', { id, class: `card ${kind}` }, h('div', { class: 'title' }, h('h2', {}, title), control), ...content);

/** Headline figures, each [id, value, remark]. */
const figures = list => h('dl', { class: 'figures' }, list.map(([id, value, remark]) =>
  h('div', {}, h('dt', {}, say(id)), h('dd', { 'data-figure': id }, value), remark && h('dd', {}, remark))));

const legend = entries => h('ul', { class: 'legend' }, entries.map(([colour, text]) =>
  h('li', {}, h('i', { style: `background:${colour}` }), text)));

/** A bar of shares, each [colour, size]. */
const stack = parts => h('div', { class: 'stack', 'aria-hidden': true }, parts.filter(([, size]) => size > 0)
  .map(([colour, size]) => h('span', { style: `background:${colour};flex:${size};min-width:2px` })));

const choice = (label, options, chosen, onchange) =>
  h('select', { 'aria-label': label, onchange: event => onchange(event.target.value) },
    options.map(([value, text]) => h('option', { value, selected: value === chosen }, text)));

/** A column of figures: a row's field, under the word of that name. */
const figureColumn = (id, format = number) =>
  ({ id, value: row => row[id], cell: row => format(row[id]), kind: 'number' });
const textColumn = (id, value = row => row[id], kind = '') => ({ id, value, cell: value, kind });

/** A table that any heading sorts. Long ones show their first rows until asked for all. */
function table(columns, rows) {
  const FIRST = 100;
  const body = h('tbody');
  const more = h('button', { class: 'button', onclick: () => fill(Infinity) }, say('showAll', number(rows.length)));
  let shown = FIRST;
  function fill(count) {
    shown = count;
    more.hidden = rows.length <= shown;
    body.replaceChildren(...rows.slice(0, shown).map(row =>
      h('tr', {}, columns.map(column => h('td', { class: column.kind }, column.cell(row))))));
  }
  function sort(column, heading) {
    const before = heading.getAttribute('aria-sort');
    const sign = (before ? before === 'descending' : column.kind !== 'number') ? 1 : -1;
    const collator = new Intl.Collator(locale(), { numeric: true });
    headings.forEach(other => other.removeAttribute('aria-sort'));
    heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    rows.sort((one, other) => {
      const [a, b] = [column.value(one), column.value(other)];
      if (a == null || b == null) return (a == null) - (b == null);
      return sign * (typeof a === 'number' ? a - b : collator.compare(a, b));
    });
    fill(shown);
  }
  const headings = columns.map(column => h('th', { class: column.kind, scope: 'col' }, column.id &&
    h('button', { onclick: event => sort(column, event.target.parentNode) }, say(column.id))));
  fill(FIRST);
  return h('div', { class: 'scroll' }, h('table', {}, h('thead', {}, h('tr', {}, headings)), body), more);
}

function downloadButton(name, records) {
  const cell = value => (typeof value === 'string'
    ? `"${value.replace(/^(?=[\t\r]|\s*[-+=@])/, '\'').replaceAll('"', '""')}"` : value ?? '');
  function download() {
    const rows = records();
    const lines = [Object.keys(rows[0]), ...rows.map(row => Object.values(row).map(cell))];
    const file = new Blob(['\ufeff', ...lines.map(line => `${line.join(',')}\n`)], { type: 'text/csv' });
    h('a', { href: URL.createObjectURL(file), download: name }).click();
  }
  return h('button', { class: 'button', onclick: download }, say('download'));
}
