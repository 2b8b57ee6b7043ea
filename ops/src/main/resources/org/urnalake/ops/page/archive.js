// The lake's history and sizes.
function archiveView(data) {
  function action(row) {
    if (row.version === data.version.number) return h('b', {}, say('shown'));
    if (!row.readable) return say('vacuumed');
    return !data.report && h('a', { href: link({ path: [], version: row.version }) }, say('view'));
  }
  const versions = [
    figureColumn('version'),
    { cell: action },
    { id: 'time', value: row => row.time, cell: row => new Date(row.time).toLocaleString(locale()) },
    textColumn('operation'), figureColumn('rows_added'), figureColumn('bytes_added', bytes), textColumn('pins'),
  ];
  const sizes = [textColumn('tableName'), figureColumn('files'), figureColumn('rows'), figureColumn('bytes', bytes)];
  return [
    h('h1', {}, say('archive')),
    figures(['tables', 'text', 'packages'].map(id => [id, bytes(data.room[id])])),
    h('div', { class: 'cards' },
      card('versions', { kind: 'wide' }, table(versions, [...data.archive.versions])),
      card('sizes', { kind: 'wide' }, table(sizes, [...data.sizes]))),
  ];
}
