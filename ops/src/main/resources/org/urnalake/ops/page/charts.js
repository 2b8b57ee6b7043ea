// Blue, orange and grey from Okabe and Ito, which colour-blind readers tell apart.
const METHODS = [['biometric', 'var(--blue)'], ['manual', 'var(--orange)'], ['no_biometrics', 'var(--grey)']];
const CLOSING = 17 * 3600;
const MARGIN = { top: 20, right: 16, bottom: 24, left: 46 };

/** A chart that draws itself at whatever width it is given. */
function chart(label, height, highest, format, draw) {
  const holder = h('div', { class: 'chart', role: 'img', 'aria-label': label, style: `height:${height}px` });
  new ResizeObserver(() => {
    const width = holder.clientWidth;
    if (width === 0) return;
    holder.replaceChildren();
    const svg = d3.select(holder).append('svg').attr('width', width).attr('height', height);
    const y = d3.scaleLinear([0, highest || 1], [height - MARGIN.bottom, MARGIN.top]).nice(4);
    svg.append('g').attr('class', 'grid').attr('transform', `translate(${MARGIN.left})`)
      .call(d3.axisLeft(y).tickValues(y.ticks(4).filter(Number.isInteger)).tickFormat(format)
        .tickSize(MARGIN.left + MARGIN.right - width))
      .select('.domain').remove();
    const below = axis => svg.append('g').attr('transform', `translate(0,${y(0)})`).call(axis).select('.domain').remove();
    draw({ svg, y, below, across: [MARGIN.left, width - MARGIN.right] });
  }).observe(holder);
  return holder;
}

function bars({ svg, y }, data, { left, width, value, colour, tip }) {
  const drawn = svg.append('g').selectAll('rect').data(data).join('rect')
    .attr('x', left).attr('width', width).attr('y', item => y(value(item)))
    .attr('height', item => y(0) - y(value(item))).style('fill', colour);
  drawn.append('title').text(tip);
  return drawn;
}

/** The hours that hold these seconds, with the closing time marked. */
function hours({ svg, y, below, across }, times, closing) {
  const [first, last] = d3.extent([...times, closing - 9 * 3600, closing + 1800]);
  const x = d3.scaleLinear([Math.floor(first / 3600) * 3600, last + 300], across);
  const step = 3600 * Math.ceil((last - first) / 3600 / ((across[1] - across[0]) / 55));
  below(d3.axisBottom(x).tickValues(d3.range(x.domain()[0], last + 1, step)).tickFormat(clock));
  svg.append('line').attr('class', 'closing').attr('x1', x(closing)).attr('x2', x(closing)).attr('y1', 4).attr('y2', y(0));
  svg.append('text').attr('x', x(closing) - 5).attr('y', 13).attr('text-anchor', 'end').text(`${say('closing')} ${clock(closing)}`);
  return x;
}

const timelineChart = slots => chart(say('timeline'), 200, d3.max(slots, slot => slot[1]), compact, frame => {
  const x = hours(frame, slots.map(([minute]) => minute * 60), CLOSING);
  const room = x(300) - x(0);
  bars(frame, slots, {
    left: ([minute]) => x(minute * 60),
    width: room > 3 ? room - 0.7 : room,
    value: ([, votes]) => votes,
    colour: ([minute]) => (minute * 60 < CLOSING ? 'var(--blue)' : 'var(--orange)'),
    tip: ([minute, votes]) => `${clock(minute * 60)} · ${say('votes')}: ${number(votes)}`,
  });
});

function histogramChart(counts) {
  const edges = ['0', '30', '60', '90', '120', '150', '180', '210', '300'];
  return chart(say('histogram'), 200, d3.max(counts), compact, frame => {
    const x = d3.scaleBand(edges, frame.across).paddingInner(0.08);
    frame.below(d3.axisBottom(d3.scaleOrdinal(edges, edges.map(x))));
    bars(frame, counts, {
      left: (_, i) => x(edges[i]),
      width: x.bandwidth(),
      value: count => count,
      colour: 'var(--blue)',
      tip: (count, i) => `${edges[i]}–${edges[i + 1] ?? '∞'} s · ${say('votes')}: ${number(count)}`,
    });
  });
}

function votersChart(voters, closing, choose) {
  const timed = voters.filter(voter => voter.second != null && voter.second >= 0 && voter.second < 30 * 3600);
  return chart(say('voters'), 240, d3.max(timed, voter => voter.total), seconds, frame => {
    const x = hours(frame, timed.map(voter => voter.second), closing);
    bars(frame, timed, {
      left: voter => x(voter.second - (voter.total ?? 0)),
      width: voter => Math.max(1.5, x(voter.total ?? 0) - x(0) - 0.5),
      value: voter => voter.total ?? frame.y.domain()[1] / 50,
      colour: voter => METHODS[voter.method][1],
      tip: voter => voter.label,
    }).style('cursor', 'pointer').on('click', (_, voter) => choose(voter));
  });
}

/** The states as equal tiles. Each shows its figure, so that colour is never the only sign. */
function tileMap(states, measure, format, linkTo) {
  const values = [...states.values()].map(state => state[measure]);
  const [low, high] = d3.extent(values);
  const shade = share => d3.interpolateBlues(0.15 + 0.8 * share);
  const tiles = Object.entries(STATES).map(([uf, [, column, row]]) => {
    const value = states.get(uf)?.[measure];
    const position = `grid-area:${row}/${column};`;
    if (value == null) return h('span', { style: position, title: stateName(uf) }, uf);
    const share = high > low ? (value - low) / (high - low) : 0.5;
    return h('a', {
      href: linkTo(uf), title: stateName(uf), 'aria-label': `${stateName(uf)}: ${format(value)}`,
      style: `${position}background:${shade(share)};color:${share > 0.65 ? '#fff' : '#000'}`,
    }, h('b', {}, uf), (format === number ? compact : format)(value));
  });
  return [h('div', { class: 'map' }, tiles), h('div', { class: 'scale' }, format(low),
    h('i', { style: `background:linear-gradient(90deg,${d3.quantize(shade, 5)})` }), format(high))];
}
