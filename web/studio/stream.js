// The server's events go into the state, and are got back when the connection is lost.
import { ask, reasonOf } from './api.js';
import { Catalogue } from './catalogue.js';
import { on, state, update } from './state.js';

const RETRY_MS = 1000;
/** @type {(keyof import('./protocol.js').Events)[]} */
const EVENTS = [
  'play',
  'plan',
  'match',
  'still',
  'tables',
  'history',
  'remarks',
  'tally',
  'study',
  'result',
  'game',
  'maps',
];

let isFetching = false;

/** Asks for every setting, until it has caught up with the events. */
async function refetch() {
  if (isFetching) return;
  isFetching = true;
  while (state.link !== 'replaced' && state.catalogue.revision < (state.tables?.revision ?? 0)) {
    try {
      update({ catalogue: new Catalogue(await ask('settings')) });
    } catch (error) {
      reasonOf(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  isFetching = false;
}

on('tables', (event) => {
  const catalogue = state.catalogue.after(event);
  if (catalogue) update({ catalogue });
  else refetch();
});

export function connect() {
  const source = new EventSource('api/events');
  source.addEventListener('open', () =>
    update({ link: 'open', connections: state.connections + 1 }),
  );
  source.addEventListener('error', () => {
    // A browser gives up for good on some errors, so all retrying is done here.
    source.close();
    update({ link: 'lost' });
    setTimeout(retry, RETRY_MS);
  });
  for (const name of EVENTS)
    source.addEventListener(name, ({ data }) => update({ [name]: JSON.parse(data) }));
}

/** An EventSource does not say why it failed, but a plain request does. */
async function retry() {
  const response = await fetch('api/about').catch(() => null);
  if (response?.ok) connect();
  else if (response?.status === 403) update({ link: 'replaced' });
  else setTimeout(retry, RETRY_MS);
}
