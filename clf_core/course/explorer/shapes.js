// The four drawings. Each returns its height and adds one <g data-node> for every node it shows.

const ROW = 15;
const CHARACTER = 5.5; // the mean width of a letter; measuring each name would force a layout
const BAND_GAP = 14;

function clipped(text, room) {
  const letters = [...text];
  const most = Math.max(1, Math.floor(room / CHARACTER));
  return letters.length <= most ? text : `${letters.slice(0, most - 1).join("")}…`;
}

// A name on as many lines as it needs and may have, broken after underscores.
function wrapped(text, room, mostLines) {
  const lines = [""];
  for (const word of text.split(/(?<=_)/)) {
    const last = lines.at(-1);
    const full = last && (last + word).length * CHARACTER > room;
    if (full && lines.length < mostLines) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => clipped(line, room));
}

// A name in full on as many lines as it needs, since clipping leaves /ORGANIZATION/… all alike.
function folded(text, room) {
  const letter = text === text.toUpperCase() ? 7.4 : 6; // capitals are wider
  const most = Math.max(4, Math.floor(room / letter));
  const lines = [""];
  for (const word of text.split(/(?<=[^/][/_ ])/)) {
    for (const piece of word.match(new RegExp(`.{1,${most}}`, "gsu")) ?? []) {
      if ((lines.at(-1) + piece).length > most) lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines.filter(Boolean);
}

function caption(lines, x, y, attributes = {}) {
  const top = y - ((lines.length - 1) * 11) / 2;
  const spans = lines.map((line, number) => svg("tspan", { x, y: top + number * 11 }, line));
  return svg("text", attributes, spans);
}

function nodeGroup(node, ...parts) {
  const attributes = { "data-node": node.name, role: "button", "aria-label": node.path };
  return svg("g", { ...attributes, tabindex: -1 }, svg("title", {}, node.path), ...parts);
}

// The cells that layout.py made for the subtree in focus, in at most `most` bands.
function laidOut({ data, nodes, focus }, most = 1) {
  const named = ([name, depth, first, rows]) => ({ node: nodes.get(name), depth, first, rows });
  const all = data.bands[focus.name === data.root ? Math.min(most, data.bands.length) - 1 : 0];
  const bands = all.map((band) => band.map(named)).filter((band) => band.length);
  const top = bands.flat().find((cell) => cell.node === focus);
  if (!top) return bands;
  const moved = bands[0].map((cell) => ({ ...cell, depth: cell.depth - top.depth, first: cell.first - top.first }));
  return [moved.filter((cell) => cell.depth >= 0 && cell.first >= 0 && cell.first < top.rows)];
}

const rowsIn = (cells) => Math.max(1, ...cells.map((cell) => cell.first + cell.rows));

// As many bands side by side as there is room for, in pixels.
function bands(scene) {
  const { width } = scene;
  const wanted = Math.ceil(rowsIn(laidOut(scene).flat()) / 24);
  const groups = laidOut(scene, Math.max(1, Math.min(Math.floor(width / 330), wanted)));
  const [count, tallest] = [groups.length, rowsIn(groups.flat())];
  const row = Math.max(ROW, Math.min(28, Math.floor(420 / tallest)));
  const span = (width - (count - 1) * BAND_GAP) / count;
  const placed = groups.map((all, number) => {
    const levels = Math.max(0, ...all.map((cell) => cell.depth)) + 1;
    const column = Math.min(150, span / (levels + 0.2));
    return { cells: all, left: number * (span + BAND_GAP), column };
  });
  return { placed, row, span, height: tallest * row + 2 };
}

function drawIcicle(canvas, scene) {
  const { placed, row, span, height } = bands(scene);
  for (const band of placed) {
    for (const { node, depth, first, rows } of band.cells) {
      const x = band.left + depth * band.column;
      const room = node.children.length ? band.column : span - depth * band.column;
      const box = { x: x + 1, y: first * row + 1, width: room - 2, height: rows * row - 1.5 };
      const lines = wrapped(node.name, room - 6, Math.floor((rows * row) / 11));
      const name = caption(lines, x + 4, (first + rows / 2) * row + 0.5);
      canvas.append(nodeGroup(node, svg("rect", { ...box, rx: 2, class: "shape" }), name));
    }
  }
  return height;
}

function drawNodeLink(canvas, scene) {
  const { placed, row, span, height } = bands(scene);
  const links = canvas.appendChild(svg("g", { class: "links" }));
  for (const band of placed) {
    const xOf = (cell) => band.left + 14 + cell.depth * band.column;
    const yOf = (cell) => (cell.first + cell.rows / 2) * row + 1;
    for (const cell of band.cells) {
      const { node, rows } = cell;
      const parent = band.cells.find((other) => other.node.name === node.parent);
      const [x, y] = [xOf(cell), yOf(cell)];
      const room = node.children.length ? band.column - 22 : band.left + span - x - 8;
      const lines = wrapped(node.name, room, Math.floor((rows * row) / 11));
      cell.end = x + 14 + Math.max(...lines.map((line) => line.length)) * CHARACTER;
      const from = parent ? `M${Math.min(parent.end, x - 12)},${yOf(parent)}H${x - 10}` : `M${x - 10},0`;
      links.append(svg("path", { d: `${from}V${y}H${x}` }));
      const target = { x: x - 6, y: y - 7, width: cell.end - x + 6, height: 14, class: "target" };
      const dot = svg("circle", { cx: x, cy: y, r: 5, class: "shape" });
      canvas.append(nodeGroup(node, svg("rect", target), dot, caption(lines, x + 8, y)));
    }
  }
  return height;
}

function sector(centre, inner, outer, from, to) {
  const end = Math.min(to, from + 2 * Math.PI - 1e-4); // a full circle has no arc
  const at = (r, angle) => `${centre.x + r * Math.sin(angle)},${centre.y - r * Math.cos(angle)}`;
  const large = end - from > Math.PI ? 1 : 0;
  return (
    `M${at(inner, from)}L${at(outer, from)}A${outer},${outer} 0 ${large} 1 ${at(outer, end)}` +
    `L${at(inner, end)}A${inner},${inner} 0 ${large} 0 ${at(inner, from)}Z`
  );
}

function drawSunburst(canvas, scene) {
  const all = laidOut(scene).flat();
  const [total, width] = [rowsIn(all), scene.width];
  const radius = Math.min(width / 2 - 2, Math.max(270, total * 3.4));
  const centre = { x: width / 2, y: radius + 2 };
  const hole = radius * 0.2; // near the middle a narrow sector has no room for a name
  const levels = (node) => 1 + Math.max(0, ...node.children.map(levels));
  let ring;
  for (const { node, depth, first, rows } of all) {
    if (depth === 0) ring = Math.min(90, (radius - hole) / (levels(node) + 0.3));
    const [from, to] = [first, first + rows].map((row) => (2 * Math.PI * row) / total);
    const inner = hole + depth * ring;
    const outer = node.children.length ? inner + ring : radius;
    const breadth = (to - from) * (outer - 25);
    const lines = wrapped(node.name, outer - inner - 5, Math.floor(breadth / 12));
    const degrees = (((from + to) / 2) * 180) / Math.PI;
    const side = degrees > 180 ? -1 : 1;
    const name = caption(lines, side * (outer - 3), 0, {
      transform: `translate(${centre.x},${centre.y}) rotate(${degrees - side * 90})`,
      "text-anchor": side > 0 ? "end" : "start",
    });
    const shape = svg("path", { d: sector(centre, inner, outer, from, to), class: "shape arc" });
    canvas.append(nodeGroup(node, shape, breadth >= 6 && name));
  }
  return 2 * radius + 4;
}

function drawSankey(canvas, { labels, nodes, width }) {
  const most = Math.max(1, ...labels.map((label) => label.mentions));
  const thickest = labels.length > 30 ? 26 : 90;
  const flows = labels.flatMap((label) =>
    label.mapsTo.map((name, number) => ({
      label,
      node: nodes.get(name),
      size: Math.max(2, (thickest * label.mentions * label.shares[number]) / most),
    })),
  );
  const [left, right] = (width < 600 ? [0.42, 0.58] : [0.3, 0.64]).map((share) => share * width);
  const stack = (end, linesOf) => {
    const bars = new Map();
    for (const flow of flows) bars.set(flow[end], { size: (bars.get(flow[end])?.size ?? 0) + flow.size });
    let y = 2;
    for (const [named, bar] of bars) {
      bar.lines = linesOf(named);
      const room = Math.max(ROW + 11 * (bar.lines.length - 1), bar.size + 6);
      bar.top = bar.next = y + (room - bar.size) / 2;
      y += room;
    }
    return { bars, height: y };
  };
  const counted = (label) => `${label.name} (${label.mentions.toLocaleString("en")})`;
  const sources = stack("label", (label) => folded(counted(label), left - 16));
  const targets = stack("node", (node) => folded(node.path, width - right - 16));
  const height = Math.max(sources.height, targets.height);
  for (const side of [sources, targets]) {
    for (const bar of side.bars.values()) {
      bar.top = bar.next = ((bar.top + bar.size / 2) * height) / side.height - bar.size / 2;
    }
  }
  for (const { label, node, size } of flows) {
    const [from, to] = [sources.bars.get(label), targets.bars.get(node)].map(
      (bar) => (bar.next += size) - size / 2,
    );
    const middle = (left + right) / 2;
    const d = `M${left},${from}C${middle},${from} ${middle},${to} ${right},${to}`;
    canvas.append(svg("path", { d, class: "ribbon", "stroke-width": size, "data-label": label.key }));
  }
  for (const [label, { top, size, lines }] of sources.bars) {
    canvas.append(
      svg(
        "g",
        { "data-label": label.key, role: "button", "aria-label": label.key, tabindex: -1 },
        svg("title", {}, label.key),
        svg("rect", { x: left - 10, y: top, width: 10, height: size, class: "source" }),
        caption(lines, left - 14, top + size / 2, { "text-anchor": "end" }),
      ),
    );
  }
  for (const [node, { top, size, lines }] of targets.bars) {
    const bar = svg("rect", { x: right, y: top, width: 10, height: size, class: "shape" });
    const name = caption(lines, right + 14, top + size / 2);
    canvas.append(nodeGroup(node, bar, name));
  }
  return height + 2;
}

const DRAWINGS = {
  icicle: drawIcicle,
  sunburst: drawSunburst,
  "node-link": drawNodeLink,
  sankey: drawSankey,
};
