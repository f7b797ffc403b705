// Requests to the server. Paths are relative, because the page's address carries the token.

export class Refusal extends Error {
  /** @param {string} message @param {import('./protocol.js').Problem[]} problems */
  constructor(message, problems = []) {
    super(message);
    this.problems = problems;
  }
}

const PATIENCE_MS = 15000;

/**
 * Gets a route, or posts `body` to it. Whatever goes wrong is a Refusal.
 * @param {string} route @param {object} [body]
 */
export async function ask(route, body) {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    answer = await response.json();
  } catch {
    throw new Refusal('The studio is not answering.');
  }
  if (!response.ok) throw new Refusal(answer.error, answer.problems);
  return answer;
}

/** A Refusal in words. Any other error is a bug, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (!(error instanceof Refusal)) throw error;
  const detail = error.problems.find(({ severity }) => severity === 'error')?.message;
  return detail && !error.message.includes(detail) ? `${error.message} (${detail})` : error.message;
}
