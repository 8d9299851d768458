// Turns the mouse and the keys in the box that holds this widget into messages. The kernel draws
// the box, since an anywidget that was slow to load hears no more from it.

function render({ model, el }) {
  const within = (event, selector) =>
    el.parentElement?.contains(event.target) ? event.target.closest(selector) : null;
  // A message has the data of what was clicked and of all around it: a sentence, a span, a label.
  const about = (node) =>
    node === el.parentElement ? {} : { ...about(node.parentElement), ...node.dataset };
  const PIECES = ".clf-word, .clf-gap";
  let first = null; // the word or space at which the button went down
  let covered = []; // the words from there to the mouse

  const cover = (last) => {
    const pieces = [...first.closest(".clf-sentence").querySelectorAll(PIECES)];
    if (!pieces.includes(last)) return;
    const [from, to] = [pieces.indexOf(first), pieces.indexOf(last)].sort((a, b) => a - b);
    covered = pieces.slice(from, to + 1).filter((piece) => piece.matches(".clf-word"));
    for (const piece of pieces) piece.classList.toggle("clf-chosen", covered.includes(piece));
  };

  const listeners = {
    mousedown(event) {
      first = event.button === 0 ? within(event, PIECES) : null;
      if (!first) return;
      event.preventDefault(); // or the browser would select text too
      cover(first);
    },
    mouseover(event) {
      if (first?.isConnected) cover(within(event, PIECES));
    },
    mouseup() {
      const words = covered;
      [first, covered] = [null, []];
      if (!words[0]?.isConnected) return;
      // A click on one word of a span means the span.
      const span = words.length === 1 && words[0].closest(".clf-span");
      const { end } = (span || words.at(-1)).dataset;
      model.send({ ...about(span || words[0]), end, action: "choose" });
    },
    click(event) {
      const button = within(event, "[data-action]");
      // The second half of a double click would hit whatever is drawn there next.
      if (button && event.detail < 2) model.send(about(button));
    },
  };

  const ended = new AbortController();
  for (const [type, listener] of Object.entries(listeners))
    document.addEventListener(type, listener, { capture: true, signal: ended.signal });
  return () => ended.abort();
}

export default { render };
