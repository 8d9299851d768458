// The explorer's controls, highlighting and side panel. It ends the module that
// shapes.js and choices.js begin.

const MOST_MATCHES = 30;
const MOST_EXAMPLES = 6;
const SANKEY_REMARK =
  "Widths are training mentions. How a label divides among several nodes is a guess, " +
  "from the mentions known to lie in each.";
const CHOICES = ["view", "focus", "corpus", "colour", "label", "rule", "node", "search"];

const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
// What a saved drawing takes with it from the style sheet.
const LOOKS = ["fill", "stroke", "stroke-width", "stroke-opacity", "font-size", "font-weight", "dominant-baseline"];

class Explorer {
  constructor(model, el) {
    this.model = model;
    Object.assign(this, indexed(model.get("data")));
    this.inputs = new Map();
    this.canvas = svg("svg", {
      onclick: (event) => this.pick(event),
      ondblclick: (event) => this.zoom(event.target.closest("[data-node]")?.dataset.node),
      onkeydown: (event) => (event.key === "Enter" ? this.pick(event) : this.step(event)),
    });
    this.legend = html("div", { class: "legend" });
    this.trail = html("div", { class: "trail" });
    this.panel = html("aside", { "aria-label": "Details", "aria-live": "polite" });
    this.stage = html("div", { class: "stage" }, this.trail, this.canvas);
    const body = html("div", { class: "body" }, this.stage, this.panel);
    const frame = { class: "clf-explorer", onfocusin: keepKeys };
    el.append(html("div", frame, this.controls(), this.legend, body));
    for (const name of CHOICES) model.on(`change:${name}`, () => this.settle(name));
    this.resizing = new ResizeObserver(() =>
      requestAnimationFrame(() => this.fittingWidth() !== this.width && this.draw()),
    );
    this.resizing.observe(this.stage);
    this.settle("view");
  }

  get choices() {
    return Object.fromEntries(CHOICES.map((name) => [name, this.model.get(name)]));
  }

  get layout() {
    const { view, focus, corpus } = this.choices;
    return JSON.stringify([view, view === "sankey" ? corpus : focus]);
  }

  // A choice by the reader. `y` is where on the screen it was made, if in the drawing.
  choose(name, value, y) {
    this.model.set(name, value);
    this.model.save_changes();
    const chosen = this.canvas.querySelector(name === "node" ? ".chosen" : ".mapped");
    if (!value || !chosen || !["node", "label"].includes(name)) return;
    if (y === undefined) chosen.querySelector("text, .shape").scrollIntoView({ block: "nearest" });
    if (y !== undefined || name === "node") this.bringPanel(y ?? chosen.getBoundingClientRect().y);
  }

  // Follows any change, whether the reader's or the kernel's.
  settle(changed) {
    if (this.settling) return;
    this.settling = true;
    for (const entry of Object.entries(settled(this, this.choices, changed))) this.model.set(...entry);
    this.settling = false;
    this.model.save_changes();
    if (this.layout === this.drawn) this.paint();
    else this.draw();
  }

  pick(event) {
    const target = event.target.closest("[data-node], [data-label]");
    const { node, label } = target?.dataset ?? {};
    const y = event.clientY ?? target?.getBoundingClientRect().y;
    if (label === undefined) this.choose("node", node ?? "", y);
    else this.choose("label", label, y);
  }

  step(event) {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const all = [...this.canvas.querySelectorAll("[role=button]")];
    const next = all.at((all.indexOf(event.target) + STEPS[event.key]) % all.length);
    tabTo(this.canvas, next);
    next.focus();
  }

  // Downloads the drawing as it stands, with its legend below it.
  save() {
    const [copy, originals] = [this.canvas.cloneNode(true), this.canvas.querySelectorAll("*")];
    copy.querySelectorAll("*").forEach((part, number) => {
      const style = getComputedStyle(originals[number]);
      for (const name of LOOKS) part.setAttribute(name, style.getPropertyValue(name));
      if (part.matches(".target")) part.setAttribute("fill", "none"); // few programs know `transparent`
    });
    const { title, legend } = this.data.colourings[this.model.get("colour")];
    let [x, y] = [0, this.canvas.viewBox.baseVal.height + 18];
    for (const [text, fill] of [[`Colour: ${title}`, "none"], ...legend, [this.data.note, "none"]]) {
      const room = 26 + 6 * text.length;
      if (x + room > this.width) [x, y] = [0, y + 16];
      copy.append(svg("rect", { x, y: y - 10, width: 11, height: 11, fill }), svg("text", { x: x + 14, y }, text));
      x += room;
    }
    const size = { viewBox: `0 0 ${this.width} ${y + 8}`, width: this.width, height: y + 8 };
    fill(copy, { ...size, "font-family": "Helvetica, Arial, sans-serif", "font-size": 11 }, []);
    copy.prepend(svg("rect", { width: "100%", height: "100%", fill: "white" }));
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
    html("a", { href, download: `hierarchy_${this.model.get("view")}.svg` }).click();
  }

  get stacked() {
    return this.panel.offsetLeft === this.stage.offsetLeft;
  }

  // Slides the panel next to `y` if it is out of sight. Scrolling would spoil a double click.
  bringPanel(y) {
    this.restPanel();
    const { left, top } = this.panel.getBoundingClientRect();
    const inSight = (down) => this.panel.contains(document.elementFromPoint(left + 8, top + down));
    if (inSight(4) && inSight(Math.min(90, this.panel.offsetHeight - 12))) return;
    this.panel.classList.toggle("floating", this.stacked);
    const [panel, stage] = [this.panel, this.stage].map((part) => part.getBoundingClientRect());
    const below = y + 24 + panel.height < innerHeight - 30 || y - 24 - panel.height < stage.top;
    const wanted = this.stacked
      ? Math.min(below ? y + 24 : y - 24 - panel.height, panel.top)
      : Math.min(y - 60, stage.bottom - panel.height);
    this.panel.style.translate = `0 ${Math.max(wanted, stage.top) - panel.top}px`;
  }

  restPanel() {
    this.panel.style.translate = "";
    this.panel.classList.remove("floating");
  }

  zoom(name) {
    if (this.nodes.get(name)?.children.length) this.choose("focus", name);
  }

  controls() {
    const option = (value, text = value) => html("option", { value }, text);
    const control = (name, text, tag, attributes, ...options) => {
      const oninput = () => this.choose(name, input.value);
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
      html("button", { type: "button", onclick: () => this.save() }, "Save as SVG"),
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
    const least = this.model.get("view") === "sankey" ? 280 : 420; // its names fold; others shrink
    return Math.max(least, Math.floor(this.stage.clientWidth) || 720);
  }

  draw() {
    const [view, focus] = [this.model.get("view"), this.nodes.get(this.model.get("focus"))];
    const labels = this.labelsOf(this.model.get("corpus"));
    [this.width, this.drawn] = [this.fittingWidth(), this.layout];
    this.canvas.replaceChildren();
    const scene = { data: this.data, focus, labels, nodes: this.nodes, width: this.width };
    this.canvas.setAttribute("viewBox", `0 0 ${this.width} ${DRAWINGS[view](this.canvas, scene)}`);
    this.inputs.get("corpus").parentElement.hidden = view !== "sankey";
    const steps = [];
    for (let node = focus; node; node = this.nodes.get(node.parent)) {
      steps.unshift(this.link(node.name, "focus", node.name), " / ");
    }
    const zoomed = focus.name !== this.data.root && view !== "sankey";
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
    const matches = matching(this, this.model.get("search"));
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
    const first = (selector) => this.canvas.querySelector(selector);
    tabTo(this.canvas, first(".chosen") ?? first(".match, .mapped") ?? first("[role=button]"));
    const swatch = ([text, colour]) =>
      html("span", {}, html("i", { style: `background: ${colour}` }), text);
    this.legend.replaceChildren(`Colour: ${colouring.title}`, ...colouring.legend.map(swatch));
    const node = this.nodes.get(this.model.get("node"));
    const sections = [
      node && this.aboutNode(node),
      label && this.aboutLabel(label, candidates),
      matches && this.aboutMatches(matches),
    ].filter(Boolean);
    const close = html("button", { class: "close", onclick: () => this.restPanel() }, "Close");
    this.panel.replaceChildren(close, ...(sections.length ? sections : [this.aboutAll()]));
    this.restPanel();
    if (this.stacked) {
      const onclick = () => this.panel.scrollIntoView({ block: "nearest" });
      this.legend.append(html("button", { onclick }, "Details are below ↓"));
    }
  }

  link(text, name, value) {
    return html("button", { type: "button", onclick: () => this.choose(name, value) }, text);
  }

  nodeLinks(names) {
    return html("p", { class: "names" }, names.map((name) => this.link(name, "node", name)));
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
        this.link(key, "label", key),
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
      node.children.length > 0 && html("p", {}, this.link("Zoom in", "focus", node.name)),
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
      "In the drawing, the arrow keys go from node to node, and Enter chooses one.",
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
