// The server's events, and getting them back when the connection is lost.

/** @typedef {import('./protocol.js').Events} Events */
/** @typedef {'open' | 'lost' | 'replaced'} Link The last is another studio, with its own token. */

const RETRY_MS = 1000;

/** The last event of each name. @type {Partial<Events>} */
export const latest = {};
/** @type {Map<keyof Events, ((event: never) => void)[]>} */
const listeners = new Map();

/**
 * Call it before `connect`.
 * @template {keyof Events} K
 * @param {K} name @param {(event: Events[K]) => void} listener
 */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/** @param {(link: Link) => void} tell */
export function connect(tell) {
  const source = new EventSource('api/events');
  source.addEventListener('open', () => tell('open'));
  source.addEventListener('error', () => {
    // A browser gives up for good on some errors, so all retrying is done here.
    source.close();
    tell('lost');
    setTimeout(retry, RETRY_MS, tell);
  });
  for (const [name, called] of listeners)
    source.addEventListener(name, ({ data }) => {
      const event = (latest[name] = JSON.parse(data));
      for (const listener of called) listener(/** @type {never} */ (event));
    });
}

/** An EventSource does not say why it failed, but a plain request does.
 * @param {(link: Link) => void} tell */
async function retry(tell) {
  const response = await fetch('api/about').catch(() => null);
  if (response?.ok) connect(tell);
  else if (response?.status === 403) tell('replaced');
  else setTimeout(retry, RETRY_MS, tell);
}
