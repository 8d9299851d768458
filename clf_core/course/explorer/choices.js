// What one choice means for the others, so that whatever is chosen is drawn and nothing else is lit.
// `choices` holds the explorer's traits, and `tree` is from `indexed`.

function indexed(data) {
  const nodes = new Map([[data.root, { name: data.root, children: [] }]]);
  for (const node of data.nodes) {
    nodes.set(node.name, { ...node, children: [] });
    nodes.get(node.parent).children.push(nodes.get(node.name));
  }
  return { data, nodes, labels: new Map(data.labels.map((label) => [label.key, label])) };
}

function matching(tree, search) {
  const plainly = (text) => text.toLowerCase().replaceAll("_", " ");
  const wanted = plainly(search).trim();
  if (!wanted) return null;
  const has = (text) => plainly(text).includes(wanted);
  const inLabel = (key) => has(key) || has(tree.labels.get(key).definition);
  const named = tree.data.nodes.filter((node) => has(node.name));
  const described = tree.data.nodes.filter((node) => node.sources.some(inLabel));
  return new Set([...named, ...described].map((node) => node.name));
}

// The nodes that the choice of a label, a search or a node marks; the chief ones first.
function marked(tree, choices, kind) {
  if (!choices[kind]) return [];
  if (kind === "node") return [choices.node];
  if (kind === "search") return [...(matching(tree, choices.search) ?? [])];
  const label = tree.labels.get(choices.label);
  return [...label.mapsTo, ...label.candidates[choices.rule]];
}

function isDrawn(tree, choices, name) {
  let node = tree.nodes.get(name);
  if (choices.view === "sankey") {
    return node.sources.some((key) => tree.labels.get(key).corpus === choices.corpus);
  }
  while (node && node.name !== choices.focus) node = tree.nodes.get(node.parent);
  return Boolean(node);
}

function bringIntoView(tree, choices, kind) {
  const names = marked(tree, choices, kind);
  const drawn = (name) => isDrawn(tree, choices, name);
  if (kind === "label") choices.corpus = tree.labels.get(choices.label).corpus;
  if (choices.view !== "sankey") {
    if (!names.every(drawn)) choices.focus = tree.data.root;
  } else if (names.length && !names.some(drawn)) {
    choices.corpus = tree.labels.get(tree.nodes.get(names[0]).addedBy).corpus;
  }
}

const MARKING = ["label", "search", "node"];

// All the choices, once the one called `changed` has had its way.
function settled(tree, given, changed) {
  const choices = { ...given };
  if (MARKING.includes(changed) && choices[changed]) {
    for (const kind of MARKING.filter((kind) => kind !== changed)) {
      // A look at one of the lit nodes leaves the rest of them lit.
      const among = changed === "node" && marked(tree, choices, kind).includes(choices.node);
      if (!among) choices[kind] = "";
    }
    bringIntoView(tree, choices, changed);
  } else if (changed === "view") {
    const kind = MARKING.find((kind) => choices[kind]);
    if (kind && !marked(tree, choices, kind).some((name) => isDrawn(tree, choices, name))) {
      bringIntoView(tree, choices, kind);
    }
    if (choices.label) choices.corpus = tree.labels.get(choices.label).corpus;
  } else if (changed === "focus" && choices.view === "sankey" && choices.focus !== tree.data.root) {
    choices.view = "icicle"; // a Sankey diagram has no zoom
  }
  for (const kind of MARKING) {
    const names = marked(tree, choices, kind);
    if (names.length && !names.some((name) => isDrawn(tree, choices, name))) choices[kind] = "";
  }
  if (choices.view === "sankey" && tree.labels.get(choices.label)?.corpus !== choices.corpus) {
    choices.label = "";
  }
  return choices;
}
