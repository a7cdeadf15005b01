// What outlasts a reload or the Back button. It stays in this tab, and goes when that is closed.

// Several sites may share one storage, and a browser may refuse it, or find it full.
const keyFor = (name) => `scratchcards ${location.pathname} ${name}`;

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(keyFor(name)));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    sessionStorage.removeItem(keyFor(name));
    sessionStorage.setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // The page works on without a memory.
  }
}
