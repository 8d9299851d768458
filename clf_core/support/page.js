// What every drawing starts with, whether it is in a widget or on a page of its own.
// Text only ever enters the page as a text node, so no name is read as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Unless the focused element has this attribute, JupyterLab takes its keys for shortcuts.
const keepKeys = (event) => event.target.setAttribute("data-lm-suppress-shortcuts", "");

// Makes `target` the one place in `group` where Tab stops. The arrow keys reach the others.
function tabTo(group, target) {
  group.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  target?.setAttribute("tabindex", 0);
}

// Stands in for the kernel's model on a page of its own.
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
