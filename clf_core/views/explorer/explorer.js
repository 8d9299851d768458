// The explorer's controls, highlighting and side panel. It follows shapes.js in one module.

const MOST_MATCHES = 30;
const MOST_EXAMPLES = 6;
const SANKEY_REMARK =
  "Widths are training mentions. How a label divides among several nodes is a guess, " +
  "from the mentions known to lie in each.";
const REDRAWING = ["view", "focus", "corpus"];
const REPAINTING = ["colour", "label", "rule", "node", "search"];

// Stands in for the kernel's model in the exported page.
function detachedModel(state) {
  const events = new EventTarget();
  return {
    get: (name) => state[name],
    set(name, value) {
      if (state[name] === value) return;
      state[name] = value;
      events.dispatchEvent(new Event(`change:${name}`));
    },
    on: (event, listener) => events.addEventListener(event, listener),
    save_changes() {},
  };
}

function indexed(data) {
  const nodes = new Map([[data.root, { name: data.root, children: [] }]]);
  for (const node of data.nodes) {
    nodes.set(node.name, { ...node, children: [] });
    nodes.get(node.parent).children.push(nodes.get(node.name));
  }
  for (const node of [...nodes.values()].reverse()) {
    node.leaves = node.children.reduce((sum, child) => sum + child.leaves, 0) || 1;
  }
  return { nodes, labels: new Map(data.labels.map((label) => [label.key, label])) };
}

class Explorer {
  constructor(model, el) {
    this.model = model;
    this.data = model.get("data");
    Object.assign(this, indexed(this.data));
    this.inputs = new Map();
    this.canvas = svg("svg", {
      onclick: (event) => this.pick(event),
      ondblclick: (event) => this.zoom(event.target.closest("[data-node]")?.dataset.node),
      onkeydown: (event) => event.key === "Enter" && this.pick(event),
    });
    this.legend = html("div", { class: "legend" });
    this.trail = html("div", { class: "trail" });
    this.panel = html("aside", { "aria-label": "Details", "aria-live": "polite" });
    this.stage = html("div", { class: "stage" }, this.trail, this.canvas);
    const body = html("div", { class: "body" }, this.stage, this.panel);
    el.append(html("div", { class: "clf-explorer" }, this.controls(), this.legend, body));
    for (const name of REDRAWING) model.on(`change:${name}`, () => this.draw());
    for (const name of REPAINTING) model.on(`change:${name}`, () => this.paint());
    this.resizing = new ResizeObserver(() =>
      requestAnimationFrame(() => this.fittingWidth() !== this.width && this.draw()),
    );
    this.resizing.observe(this.stage);
    this.draw();
  }

  choose(choices) {
    for (const [name, value] of Object.entries(choices)) this.model.set(name, value);
    this.model.save_changes();
  }

  pick(event) {
    const { node, label } = event.target.closest("[data-node], [data-label]")?.dataset ?? {};
    this.choose(label === undefined ? { node: node ?? "" } : { label, node: "" });
  }

  zoom(name) {
    if (this.nodes.get(name)?.children.length) this.choose({ focus: name });
  }

  controls() {
    const option = (value, text = value) => html("option", { value }, text);
    const control = (name, text, tag, attributes, ...options) => {
      const oninput = () => this.choose({ [name]: input.value, ...(name === "label" && { node: "" }) });
      const input = html(tag, { ...attributes, "aria-label": text, oninput }, ...options);
      this.inputs.set(name, input);
      return html("label", {}, text, input);
    };
    const select = (name, text, options) => control(name, text, "select", {}, options);
    const corpora = [...new Set(this.data.labels.map((label) => label.corpus))];
    const groups = corpora.map((corpus) =>
      html("optgroup", { label: corpus }, this.labelsOf(corpus).map(({ key }) => option(key))),
    );
    return html(
      "div",
      { class: "controls" },
      select("view", "View", Object.keys(DRAWINGS).map((name) => option(name))),
      select("corpus", "Corpus", corpora.map((name) => option(name))),
      select("colour", "Colour", Object.keys(this.data.colourings).map((name) => option(name))),
      select("label", "Label", [option("", "none"), ...groups]),
      select("rule", "Rule", ["refined", "literal"].map((name) => option(name))),
      control("search", "Search", "input", { type: "search", placeholder: "name or definition" }),
    );
  }

  labelsOf(corpus) {
    return this.data.labels.filter((label) => label.corpus === corpus);
  }

  fittingWidth() {
    return Math.max(420, Math.floor(this.stage.clientWidth) || 720);
  }

  draw() {
    const [view, focus] = [this.model.get("view"), this.nodes.get(this.model.get("focus"))];
    const tops = focus.name === this.data.root ? focus.children : [focus];
    const labels = this.labelsOf(this.model.get("corpus"));
    this.width = this.fittingWidth();
    this.canvas.replaceChildren();
    const scene = { tops, labels, nodes: this.nodes, width: this.width };
    this.canvas.setAttribute("viewBox", `0 0 ${this.width} ${DRAWINGS[view](this.canvas, scene)}`);
    this.inputs.get("corpus").parentElement.hidden = view !== "sankey";
    const steps = [];
    for (let node = focus; node; node = this.nodes.get(node.parent)) {
      steps.unshift(this.link(node.name, { focus: node.name }), " / ");
    }
    const zoomed = tops[0] === focus && view !== "sankey";
    const remark = view === "sankey" ? [html("small", {}, SANKEY_REMARK)] : [];
    this.trail.replaceChildren(...(zoomed ? steps.slice(0, -1) : remark));
    this.paint();
  }

  // Changes only colours, classes and the panel, which keeps a click fast on any tree.
  paint() {
    for (const [name, input] of this.inputs) {
      if (input.value !== this.model.get(name)) input.value = this.model.get(name);
    }
    const colouring = this.data.colourings[this.model.get("colour")];
    const fills = new Map(colouring.fills);
    const label = this.labels.get(this.model.get("label"));
    const candidates = new Set(label?.candidates[this.model.get("rule")]);
    const matches = this.matches();
    for (const group of this.canvas.querySelectorAll("[data-node]")) {
      const name = group.dataset.node;
      const mapped = Boolean(label?.mapsTo.includes(name));
      const lit = mapped || candidates.has(name) || Boolean(matches?.has(name));
      group.querySelector(".shape").setAttribute("fill", fills.get(name));
      group.classList.toggle("mapped", mapped);
      group.classList.toggle("candidate", candidates.has(name));
      group.classList.toggle("match", Boolean(matches?.has(name)));
      group.classList.toggle("faded", Boolean(label || matches) && !lit);
      group.classList.toggle("chosen", name === this.model.get("node"));
    }
    for (const part of this.canvas.querySelectorAll("[data-label]")) {
      part.classList.toggle("faded", Boolean(label) && part.dataset.label !== label.key);
    }
    const swatch = ([text, colour]) =>
      html("span", {}, html("i", { style: `background: ${colour}` }), text);
    this.legend.replaceChildren(`Colour: ${colouring.title}`, ...colouring.legend.map(swatch));
    const node = this.nodes.get(this.model.get("node"));
    const sections = [
      node && this.aboutNode(node),
      label && this.aboutLabel(label, candidates),
      matches && this.aboutMatches(matches),
    ].filter(Boolean);
    this.panel.replaceChildren(...(sections.length ? sections : [this.aboutAll()]));
  }

  matches() {
    const plainly = (text) => text.toLowerCase().replaceAll("_", " ");
    const wanted = plainly(this.model.get("search")).trim();
    if (!wanted) return null;
    const has = (text) => plainly(text).includes(wanted);
    const inLabel = (key) => has(key) || has(this.labels.get(key).definition);
    const named = this.data.nodes.filter((node) => has(node.name));
    const described = this.data.nodes.filter((node) => node.sources.some(inLabel));
    return new Set([...named, ...described].map((node) => node.name));
  }

  link(text, choices) {
    return html("button", { type: "button", onclick: () => this.choose(choices) }, text);
  }

  nodeLinks(names) {
    return html("p", { class: "names" }, names.map((name) => this.link(name, { node: name })));
  }

  examples(labels) {
    // One from each label in turn, so that every corpus is heard.
    const turns = labels.flatMap((label) => label.examples.map((example, turn) => ({ example, turn })));
    const items = turns
      .sort((a, b) => a.turn - b.turn)
      .slice(0, MOST_EXAMPLES)
      .map(({ example: [before, mention, after] }) =>
        html("li", {}, before, html("mark", {}, mention), after),
      );
    return items.length ? [html("h5", {}, "Examples"), html("ul", {}, items)] : [];
  }

  aboutNode(node) {
    const count = (number) => number.toLocaleString("en");
    const own = this.labels.get(node.addedBy);
    const sources = node.sources.map((key) => this.labels.get(key));
    const source = ({ key, mentions, mapsTo }) =>
      html(
        "li",
        {},
        this.link(key, { label: key }),
        ` ${count(mentions)}`,
        mapsTo.length > 1 && html("small", {}, ` over ${mapsTo.length} nodes`),
      );
    return html(
      "section",
      {},
      html("h4", {}, node.path),
      html("p", {}, own.definition || "No definition is given."),
      html(
        "p",
        {},
        `${count(node.within)} training mentions lie within it; ${count(node.direct)} name it directly.`,
        node.accuracy !== null && ` Accuracy: ${Math.round(100 * node.accuracy)}%.`,
      ),
      node.children.length > 0 && html("p", {}, this.link("Zoom in", { focus: node.name })),
      html("h5", {}, "Labels that map here, and their mentions"),
      html("ul", {}, sources.map(source)),
      this.examples(sources.filter(({ mapsTo }) => mapsTo.length === own.mapsTo.length)),
    );
  }

  aboutLabel(label, candidates) {
    const rule = this.model.get("rule");
    return html(
      "section",
      {},
      html("h4", {}, label.key),
      html("p", {}, label.definition || "No definition is given."),
      html("h5", {}, `Maps to ${label.mapsTo.length} (outlined)`),
      this.nodeLinks(label.mapsTo),
      html("h5", {}, `Candidates under the ${rule} rule: ${candidates.size} (in colour)`),
      this.nodeLinks([...candidates]),
      this.examples([label]),
    );
  }

  aboutMatches(matches) {
    const more = matches.size > MOST_MATCHES ? `; the first ${MOST_MATCHES}` : "";
    const heading = html("h4", {}, `Matching nodes: ${matches.size}${more}`);
    return html("section", {}, heading, this.nodeLinks([...matches].slice(0, MOST_MATCHES)));
  }

  aboutAll() {
    const { nodes, labels, note } = this.data;
    const hints = [
      "Click a node for its definition, sources, counts and examples. Double-click to zoom in.",
      "Choose a label to light up its mapping and its candidates.",
      note,
    ];
    const heading = html("h4", {}, `${nodes.length} nodes for ${labels.length} labels`);
    return html("section", {}, heading, hints.map((hint) => html("p", {}, hint)));
  }
}

function render({ model, el }) {
  const explorer = new Explorer(model, el);
  return () => explorer.resizing.disconnect();
}
