// What only a section has: its voters, its incidents, and the log lines behind both.
function sectionCards(data, path) {
  const key = path.join('/');
  const section = data.sections[key];
  if (!section) return [];
  const files = data.files[path.slice(2).join('/')] ?? {};
  const lines = (data.lines[key] ?? []).map(([log, line, time, level, app, message, incident]) =>
    ({ log, line, time, level, app, message, incident }));

  /** A log's lines from one number to another, with one of them marked. */
  function excerpt(log, from, to, marked) {
    const rows = lines.filter(row => row.log === log && row.line >= from && row.line <= to);
    if (rows.length === 0) return hint(say('notInReport'));
    return h('div', {}, hint(files[log]), h('div', { class: 'scroll', tabindex: 0 }, h('table', { class: 'log' },
      h('thead', {}, h('tr', {}, ['line', 'time', 'level', 'message'].map(id => h('th', { scope: 'col' }, say(id))))),
      h('tbody', {}, rows.map(row => h('tr', { class: row.line === marked && 'marked' },
        [row.line, row.time.slice(11), `${row.level} ${row.app}`, row.message].map(value => h('td', {}, value))))))));
  }

  return [
    section.votes > 0 && (data.voters ? votersCard(data.voters[key], excerpt) : card('voters', { kind: 'wide' }, hint(say('notInReport')))),
    card('reconciliation', { kind: 'wide' },
      figures([['status', say(section.status)], ['logVotes', number(section.votes)], ['turnout', number(section.turnout)]]),
      section.reason && h('p', {}, `${say('reason')}: ${reasonOf(section)}.`)),
    section.machines != null && incidentsCard(section, lines.filter(row => row.incident), excerpt),
  ];
}

function votersCard({ closing, list }, excerpt) {
  const voters = list.map(([second, total, booth, method, log, line], index) => ({
    second, total, method, log, line, index,
    label: `${index + 1} · ${known(clock)(second)} · ${seconds(total)} (${say('inBooth', seconds(booth))}) · ${say(METHODS[method][0])}`,
  }));
  const lines = h('div', { 'aria-live': 'polite' });
  function choose(voter) {
    control.value = voter?.index ?? '';
    const before = d3.max(voters.filter(other => other.log === voter?.log && other.line < voter.line), other => other.line);
    lines.replaceChildren(voter ? excerpt(voter.log, Math.max((before ?? 0) + 1, voter.line - 60), voter.line, voter.line) : '');
  }
  const control = choice(say('voter'), [['', `${say('voter')}…`], ...voters.map(voter => [voter.index, voter.label])], '',
    index => choose(voters[index]));
  return card('voters', { kind: 'wide', control },
    votersChart(voters, closing ?? CLOSING, choose), legend(METHODS.map(([id, colour]) => [colour, say(id)])), hint(say('votersHint')), lines);
}

function incidentsCard(section, incidents, excerpt) {
  const AROUND = 8;
  const time = known(stamp => stamp.slice(11, 16));
  return card('incidents', { kind: 'wide' },
    figures([
      ['opened_at', time(section.opened_at)], ['closed_at', time(section.closed_at)],
      ...['machines', 'restarts', 'suspended', 'interrupted'].map(id => [id, number(section[id])]),
    ]),
    incidents.length === 0 && hint(say('noIncident')),
    incidents.map(row => h('details', { open: row === incidents[0] && '' },
      h('summary', {}, `${row.time.slice(11)} · ${say(row.incident)}`),
      excerpt(row.log, row.line - AROUND, row.line + AROUND, row.line))));
}
