// Shares cases among worker processes, and replaces the workers that die.

import { Child } from './child.mjs';

/** Enough that asking for work costs nothing, and few enough that the workers finish together. */
const BATCH = 16;

/**
 * Runs `queries` on `jobs` workers. `events.result` hears of each case, and `events.ready` of each worker's adapter.
 * A worker keeps to a stretch of neighbouring cases, so that a test file and its data are loaded once.
 */
export async function runCases(queries, jobs, worker, events) {
  const stretches = Array.from({ length: jobs }, (_, job) => ({ next: 0, end: job === 0 ? queries.length : 0 }));
  const left = ({ next, end }) => end - next;

  function take(own) {
    if (left(own) === 0) {
      const longest = stretches.reduce((a, b) => (left(b) > left(a) ? b : a));
      const middle = longest.end - Math.ceil(left(longest) / 2);
      [own.next, own.end, longest.end] = [middle, longest.end, middle];
    }
    const count = Math.min(BATCH, Math.ceil(left(own) / jobs));
    return queries.slice(own.next, (own.next += count));
  }

  async function work(own) {
    let child = null;
    for (let batch = take(own); batch.length > 0; batch = batch.length > 0 ? batch : take(own)) {
      if (!child) {
        child = new Child(worker);
        events.ready((await child.demand()).ready);
      }
      child.send({ run: batch });
      while (child && batch.length > 0) {
        const started = performance.now();
        const { result, retire, death } = await child.next();
        const query = batch.shift();
        events.result(result ?? { query, ...death, ms: Math.round(performance.now() - started) });
        if (death || retire) {
          child.stop();
          child = null;
        }
      }
    }
    child?.stop();
  }

  await Promise.all(stretches.map(work));
}
