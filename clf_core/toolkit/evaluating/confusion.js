// The view of a model's errors. confusion.py describes its data.

const CHOICES = ["corpus", "split", "system", "versus"];
const QUOTES_AT_A_TIME = 15;
const MOST_NAMES = 8;
const CONTEXT = 120; // characters on either side of a mention
const MOST_TO_START_UNFOLDED = 20;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const count = (number) => number.toLocaleString("en");
const button = (attributes, ...children) => html("button", { type: "button", ...attributes }, ...children);
// The square root keeps a rare error visible beside a common one.
const shaded = (kind, share, text) =>
  html("span", { class: kind, style: `--shade: ${Math.round(8 + 52 * Math.sqrt(share))}%` }, text);

// Each distinct value with how often it occurs, the commonest first.
function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

// Python's offsets count code points, and JavaScript's count an emoji twice.
function cut(text, start, end) {
  const from = Math.max(0, start);
  return /[\ud800-\udfff]/.test(text) ? [...text].slice(from, end).join("") : text.slice(from, end);
}

// The rows or the columns. A folded one `holds` all the headings within it, and any other only its own.
function axisLines(headings, used, folding) {
  const root = { children: new Map() };
  for (const number of [...used].sort((a, b) => a - b)) {
    let node = root;
    for (const name of headings[number].path) {
      if (!node.children.has(name)) node.children.set(name, { name, children: new Map(), own: [], within: [] });
      node = node.children.get(name);
      node.within.push(number);
    }
    node.own.push(number);
  }
  const usually = folding.all ?? used.size <= MOST_TO_START_UNFOLDED;
  const below = (parent, depth) =>
    [...parent.children.values()].flatMap((node) => {
      while (!node.own.length && node.children.size === 1) [node] = node.children.values();
      const open = folding.chosen.get(node.name) ?? usually;
      const line = { ...node, depth, open, holds: open ? node.own : node.within };
      return [line, ...(open ? below(node, depth + 1) : [])];
    });
  return below(root, 0);
}

// The arrow keys go to the nearest button that way, in the same row or column if there is one.
function moveFocus(event) {
  const [step, place] = [STEPS[event.key], (each) => each.dataset.at.split(" ").map(Number)];
  if (!step || !event.target.dataset.at) return;
  event.preventDefault();
  const [y, x] = place(event.target);
  let [nearest, least] = [null, Infinity];
  for (const other of event.currentTarget.querySelectorAll("[data-at]")) {
    const [down, right] = place(other).map((value, axis) => value - [y, x][axis]);
    const along = down * step[0] + right * step[1];
    const distance = along + 1000 * Math.abs(step[0] ? right : down);
    if (along > 0 && distance < least) [nearest, least] = [other, distance];
  }
  nearest?.focus();
}

class ErrorView {
  constructor(model, el) {
    this.model = model;
    this.data = JSON.parse(model.get("data"));
    this.headings = this.data.headings.map(([path, source]) => ({ path, source, name: path.at(-1) }));
    this.folding = { rows: { chosen: new Map() }, columns: { chosen: new Map() } };
    this.inputs = new Map();
    this.summary = html("div");
    this.causes = html("div");
    this.matrix = html("div", {
      class: "matrix",
      onkeydown: moveFocus,
      onfocusin: (event) => event.target.dataset.at && tabTo(this.matrix, event.target),
    });
    this.panel = html("aside", { "aria-label": "Mentions", "aria-live": "polite", tabindex: 0 });
    const body = html("div", { class: "body" }, this.matrix, this.panel);
    const frame = { class: "clf-errors", onfocusin: keepKeys };
    el.append(html("div", frame, this.controls(), this.summary, body, this.causes, html("p", {}, this.data.note)));
    for (const name of CHOICES) model.on(`change:${name}`, () => this.draw());
    this.draw();
  }

  choose(name, value) {
    this.model.set(name, value);
    this.model.save_changes();
  }

  controls() {
    const { sheets, systems } = this.data;
    const select = (name, text, values) => {
      const options = [...new Set(values)].map((value) => html("option", { value }, value || "nothing"));
      const input = html("select", { "aria-label": text, oninput: () => this.choose(name, input.value) }, options);
      this.inputs.set(name, input);
      return html("label", {}, text, input);
    };
    const foldAll = (text, all) => {
      const onclick = () => {
        this.folding = { rows: { all, chosen: new Map() }, columns: { all, chosen: new Map() } };
        this.drawMatrix();
      };
      return button({ class: "chip", onclick }, text);
    };
    return html(
      "div",
      { class: "bar" },
      select("corpus", "Corpus", sheets.map((sheet) => sheet.corpus)),
      sheets[0].split && select("split", "Split", sheets.map((sheet) => sheet.split)),
      systems.length > 1 && [select("system", "System", systems), select("versus", "Compare with", ["", ...systems])],
      foldAll("Unfold all", true),
      foldAll("Fold all", false),
    );
  }

  draw() {
    for (const [name, input] of this.inputs) input.value = this.model.get(name);
    const { sheets, systems, kinds } = this.data;
    this.sheets = sheets.filter((sheet) => sheet.split === this.model.get("split"));
    this.sheet = this.sheets.find((sheet) => sheet.corpus === this.model.get("corpus"));
    const [first, second] = ["system", "versus"].map((name) => systems.indexOf(this.model.get(name)));
    this.shown = second < 0 || second === first ? [first] : [first, second];
    const [ours, theirs] = this.shown.map((number) => this.sheet.systems[number]);
    this.sides = theirs ? this.shown.map((number) => `right only for ${systems[number]}`) : ["right", "wrong"];
    // Of two systems, only the mentions that one of them gets wrong count, under that wrong answer.
    this.items = this.sheet.gold.flatMap((row, at) => {
      const good = ours.kinds[at] === 0;
      if (theirs && good === (theirs.kinds[at] === 0)) return [];
      const said = good && theirs ? theirs : ours;
      return { at, row, good, column: said.answers[0][at], sure: said.permille[0][at], kind: kinds[said.kinds[at]] };
    });
    this.drawSummary();
    this.drawMatrix();
    this.causes.replaceChildren(...this.suspects(ours), ...this.leaks());
    this.select(theirs ? "Where they differ" : "All errors", (item) => theirs || !item.good);
  }

  // A missed span has no prediction and a spurious one no gold. Without those, F1 is the share right.
  f1(sheets, system) {
    const counts = new Map(tally(sheets.flatMap((sheet) => sheet.systems[system].kinds)));
    const of = (kind) => counts.get(this.data.kinds.indexOf(kind)) ?? 0;
    const spans = 2 * sheets.reduce((sum, sheet) => sum + sheet.gold.length, 0) - of("missed") - of("spurious");
    return spans ? ((200 * of("right")) / spans).toFixed(1) : "undefined";
  }

  drawSummary() {
    const scores = this.shown.map((system) =>
      html(
        "p",
        { class: "score" },
        `${this.data.systems[system]}: F1 `,
        html("b", {}, this.f1([this.sheet], system)),
        ` on ${this.sheet.corpus}`,
        this.sheets.length > 1 && [", and ", html("b", {}, this.f1(this.sheets, system)), " on all corpora"],
      ),
    );
    const chip = (text, number, test) =>
      button({ class: "chip", onclick: (event) => this.select(text, test, event) }, text, " ", html("b", {}, count(number)));
    const kinds = tally(this.items.map((item) => item.kind)).filter(([kind]) => kind !== "right");
    const good = this.items.filter((item) => item.good).length;
    this.summary.replaceChildren(
      ...scores,
      html("div", { class: "bar" }, kinds.map(([kind, number]) => chip(kind, number, (item) => item.kind === kind))),
      html(
        "div",
        { class: "bar key" },
        shaded("good", 0.3, `${count(good)} ${this.sides[0]}`),
        shaded("bad", 0.3, `${count(this.items.length - good)} ${this.sides[1]}`),
        html("span", { class: "allowed" }, "the gold allows these answers"),
        html("span", { class: "partly" }, "it allows some: unfold"),
      ),
    );
  }

  // A row's or a column's two buttons, to fold it and to list its mentions. `at` gives their places.
  header(axis, line, at) {
    const [name, within] = [this.nameOf(axis, line), new Set(line.within)];
    const fold = () => {
      this.folding[axis].chosen.set(line.name, !line.open);
      this.drawMatrix();
      this.matrix.querySelector(`[data-at="${at(-2)}"]`).focus();
    };
    const [title, side] = axis === "rows" ? [`gold ${name}`, "row"] : [`answer ${name}`, "column"];
    const list = (event) => this.select(title, (item) => within.has(item[side]), event);
    const folder = { "aria-label": `Unfold the ${title}`, "aria-expanded": line.open, onclick: fold };
    const parts = [
      line.children.size ? button({ ...folder, class: "fold", tabindex: -1, "data-at": at(-2) }, line.open ? "−" : "+") : html("i"),
      button({ title: line.name, tabindex: -1, "data-at": at(-1), onclick: list }, name),
    ];
    return html("th", { scope: side.slice(0, 3) }, html("div", { style: `--depth: ${line.depth}` }, parts));
  }

  nameOf(axis, { name }) {
    const corpus = `${this.sheet.corpus}:`;
    return axis === "rows" && name.startsWith(corpus) ? name.slice(corpus.length) : name;
  }

  drawMatrix() {
    const used = (side) => new Set(this.items.map((item) => item[side]));
    const rows = axisLines(this.headings, used("row"), this.folding.rows);
    const columns = axisLines(this.headings, used("column"), this.folding.columns);
    const places = (lines) => new Map(lines.flatMap((line, place) => line.holds.map((number) => [number, place])));
    const [yOf, xOf, cells] = [places(rows), places(columns), rows.map(() => [])];
    const cellAt = (row, column) => (cells[yOf.get(row)][xOf.get(column)] ??= { good: 0, bad: 0, allowed: 0 });
    for (const { row, column, good } of this.items) cellAt(row, column)[good ? "good" : "bad"]++;
    for (const [row, answers] of this.sheet.allowed) {
      for (const column of answers) if (yOf.has(row) && xOf.has(column)) cellAt(row, column).allowed++;
    }
    const body = rows.map((row, y) => {
      const total = cells[y].reduce((sum, cell) => sum + cell.good + cell.bad, 0);
      const line = html("tr", {}, this.header("rows", row, (x) => `${y} ${x}`), html("td", { class: "total" }, total > 0 && count(total)));
      // Most cells are empty. One element for each run of them keeps a large matrix fast.
      let done = 0;
      const skipTo = (x) => x > done && line.append(html("td", { colspan: x - done }));
      cells[y].forEach((cell, x) => {
        skipTo(x);
        line.append(this.cell(cell, row, columns[x], total, `${y} ${x}`));
        done = x + 1;
      });
      skipTo(columns.length);
      return line;
    });
    const heads = columns.map((column, x) => this.header("columns", column, (y) => `${y} ${x}`));
    const corner = html("td", { colspan: 2, class: "corner" }, html("div", {}, "answer →"), "gold label ↓");
    const head = html("thead", {}, html("tr", {}, corner, heads));
    this.matrix.replaceChildren(html("table", { "aria-label": "Gold labels by answers" }, head, html("tbody", {}, body)));
    tabTo(this.matrix, this.matrix.querySelector("td [data-at]"));
  }

  cell({ good, bad, allowed }, row, column, total, at) {
    const outline = allowed === row.holds.length * column.holds.length ? "allowed" : allowed ? "partly" : "";
    if (!good && !bad) return html("td", { class: outline });
    const name = `gold ${this.nameOf("rows", row)}, answer ${column.name}`;
    const onclick = (event) => {
      const [rows, columns] = [new Set(row.holds), new Set(column.holds)];
      this.select(name, (item) => rows.has(item.row) && columns.has(item.column), event);
    };
    const title = `${name}: ${good} ${this.sides[0]}, ${bad} ${this.sides[1]}`;
    const numbers = [good > 0 && shaded("good", good / total, good), bad > 0 && shaded("bad", bad / total, bad)];
    return html("td", { class: outline }, button({ title, "aria-label": title, tabindex: -1, "data-at": at, onclick }, numbers));
  }

  suspects(said) {
    const items = said.suspects.map(([row, column, decision]) => {
      const name = `gold ${this.nameOf("rows", this.headings[row])}, answer ${this.headings[column].name}`;
      const within = (item) => this.headings[item.column].path.includes(this.headings[column].name);
      const onclick = (event) => this.select(name, (item) => item.row === row && within(item), event);
      return html("li", {}, button({ class: "link", onclick }, name), `: ${decision}`);
    });
    const advice = html("p", {}, "If these answers look right to you, change the decision in notebook 02.");
    return items.length ? [html("h4", {}, "Decisions to look at again"), advice, html("ul", {}, items)] : [];
  }

  leaks() {
    const [system] = this.shown;
    const kind = this.data.kinds.indexOf(this.data.leak);
    const sourceOf = (answer) => this.headings[answer].source;
    const leaked = this.sheets.map(({ systems }) =>
      systems[system].answers[0].filter((_, at) => systems[system].kinds[at] === kind).map(sourceOf),
    );
    const sources = tally(leaked.flat()).map(([source]) => source);
    const rows = this.sheets.map(({ corpus, gold }, y) => {
      const counts = new Map(tally(leaked[y]));
      const cell = (source) => {
        const title = `types of ${source} in ${corpus}`;
        const onclick = () => {
          this.choose("versus", "");
          this.choose("corpus", corpus);
          this.select(title, (item) => item.kind === this.data.leak && sourceOf(item.column) === source);
          this.panel.focus();
        };
        const number = counts.get(source);
        return html("td", {}, number > 0 && button({ title, "aria-label": `${title}: ${number}`, onclick }, shaded("bad", number / gold.length, number)));
      };
      return html("tr", {}, html("th", { scope: "row" }, html("div", {}, corpus)), sources.map(cell));
    });
    const corner = html("td", { class: "corner" }, html("div", {}, "a type taught by →"), "a mention in ↓");
    const head = html("thead", {}, html("tr", {}, corner, sources.map((name) => html("th", { scope: "col" }, html("div", {}, name)))));
    const table = html("table", { "aria-label": "Leaks between corpora" }, head, html("tbody", {}, rows));
    const title = html("h4", {}, `Which corpus's types leak into which (${this.data.systems[system]})`);
    return sources.length ? [title, html("div", { class: "leaks" }, table)] : [];
  }

  // Lists the mentions that pass the test. `event` is the click that asked for them.
  select(title, test, event) {
    const chosen = this.items.filter(test).sort((a, b) => b.sure - a.sure);
    const sections = [false, true].map((good) => this.section(this.sides[good ? 0 : 1], chosen.filter((item) => item.good === good)));
    this.panel.replaceChildren(html("h4", {}, title), ...sections.flat(), chosen.length ? "" : "There are none.");
    this.panel.scrollTop = 0;
    this.marked?.removeAttribute("aria-current");
    this.marked = event?.currentTarget;
    this.marked?.setAttribute("aria-current", true);
    // In a narrow window the panel lies below. A reader at the keyboard keeps the focus in sight.
    if (event?.detail) this.panel.firstChild.scrollIntoView({ block: this.panel.offsetLeft > this.matrix.offsetLeft ? "nearest" : "center" });
  }

  section(side, items) {
    if (!items.length) return [];
    const { texts, places } = this.sheet;
    const names = places.length ? items.map(({ at }) => cut(texts[places[at][0]], places[at][1], places[at][2])) : [];
    const commonest = tally(names).slice(0, MOST_NAMES).map(([name, times]) => `${name} (${times})`);
    const list = html("ol");
    const more = button({ class: "chip", onclick: () => extend().focus() }, "Show more");
    const extend = () => {
      const next = items.slice(list.children.length, list.children.length + QUOTES_AT_A_TIME).map((item) => this.quote(item));
      list.append(...next);
      more.hidden = list.children.length === items.length;
      return next[0];
    };
    extend();
    const about = names.length ? `Commonest names: ${commonest.join(", ")}` : "No text is quoted, since show_text is off.";
    return [html("h5", {}, `${count(items.length)} ${side}, most confident first`), html("p", { class: "names" }, about), list, more];
  }

  quote({ at, row }) {
    const { texts, places, remarks, systems } = this.sheet;
    const answers = this.shown.map((system) => {
      const said = systems[system];
      const ranked = said.answers.flatMap((answers, rank) => {
        const [{ name }, permille] = [this.headings[answers[at]], said.permille[rank][at]];
        return permille >= 0 ? `${name} ${Math.round(permille / 10)}%` : rank ? [] : name;
      });
      const whose = this.shown.length > 1 ? this.data.systems[system] : "answer";
      const kind = shaded(said.kinds[at] ? "bad" : "good", 0.1, this.data.kinds[said.kinds[at]]);
      return html("small", {}, `${whose}: `, html("b", {}, ranked[0]), ranked.slice(1).map((text) => `, ${text}`), " ", kind);
    });
    const gold = html("small", {}, "gold: ", html("b", {}, this.nameOf("rows", this.headings[row])), remarks[at] && ` (${remarks[at]})`);
    if (!places.length) return html("li", { tabindex: -1 }, gold, answers);
    const [number, start, end] = places[at];
    const part = (from, to) => cut(texts[number], from, to);
    const before = [start > CONTEXT && "…", part(start - CONTEXT, start)];
    const after = [part(end, end + CONTEXT), part(end + CONTEXT) && "…"];
    return html("li", { tabindex: -1 }, html("p", {}, before, html("mark", {}, part(start, end)), after), gold, answers);
  }
}

function render({ model, el }) {
  new ErrorView(model, el);
}
