// Requests to the server. Paths are relative, because the page's address carries the token.
import { inPageWords } from './advice.js';
import { state, update } from './state.js';

const PATIENCE_MS = 30000;
const FILE_PATIENCE_MS = 120000;
const CONFLICT = 409;

/** Tells this tab's writes from those of any other. */
export const tab = crypto.randomUUID();

export class Refusal extends Error {
  /**
   * @param {string} message @param {import('./protocol.js').Problem[]} problems
   * @param {'link' | 'files' | null} cause One whose end the page will hear of.
   */
  constructor(message, problems = [], cause = null) {
    super(message, { cause });
    this.problems = problems;
    this.revision = state.tables?.revision ?? 0;
    this.connections = state.connections;
  }

  isOver() {
    if (this.cause === 'link') return state.connections > this.connections;
    return this.cause === 'files' && !!state.tables?.ok && state.tables.revision > this.revision;
  }
}

/** @param {string} route @param {object} [body] */
async function send(route, body) {
  const isFile = body instanceof Blob;
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': isFile ? 'application/zip' : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  };
  const isLong = isFile || route.startsWith('bundle');
  const signal = AbortSignal.timeout(isLong ? FILE_PATIENCE_MS : PATIENCE_MS);
  try {
    const response = await fetch(`api/${route}`, { ...post, signal });
    const isJson = response.headers.get('Content-Type') === 'application/json';
    return { response, answer: await (isJson ? response.json() : response.blob()) };
  } catch {
    throw new Refusal('The studio is not answering.', [], 'link');
  }
}

/**
 * Gets a route, or posts `body` to it. Whatever goes wrong is a Refusal.
 * @param {string} route @param {object} [body]
 */
export async function ask(route, body) {
  const { response, answer } = await send(route, body);
  if (!response.ok) {
    const isBroken = response.status === CONFLICT && answer.problems.length > 0;
    throw new Refusal(answer.error, answer.problems, isBroken ? 'files' : null);
  }
  if (body) update({ trouble: null });
  return answer;
}

/** Posts a command, and gives false once the page shows its refusal. @param {string} route */
export async function command(route, body = {}) {
  try {
    await ask(route, body);
    return true;
  } catch (error) {
    update({ trouble: refusalOf(error) });
    return false;
  }
}

/** Any other error is a bug, and is thrown on. @param {unknown} error */
export function refusalOf(error) {
  if (!(error instanceof Refusal)) throw error;
  return error;
}

/** @param {unknown} error */
export function reasonOf(error) {
  const { message, problems } = refusalOf(error);
  const detail = problems.find(({ severity }) => severity === 'error')?.message;
  const reason = detail && !message.includes(detail) ? `${message} (${detail})` : message;
  const local = state.tables ? reason.replaceAll(`${state.tables.pack}/`, '') : reason;
  return inPageWords(local) || local;
}
