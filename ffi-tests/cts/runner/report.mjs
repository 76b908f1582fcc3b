// What the runner prints: progress while it runs, then the failures and the counts.

import { isExpected, nowPassing } from './expectations.mjs';
import { fileOf } from './queries.mjs';
import { isFailure } from './results.mjs';

const MESSAGE_LINES = 8;
const LINE_LENGTH = 300;

/** One line that rewrites itself on a terminal. Anywhere else, a line a minute. */
export class Progress {
  #stream;
  #timer;
  #done = 0;
  #failed = 0;

  constructor(total, stream) {
    const started = performance.now();
    const show = () => {
      const seconds = Math.round((performance.now() - started) / 1000);
      const text = `${this.#done} of ${total} cases, ${this.#failed} failed, ${seconds} s`;
      stream.write(stream.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    };
    this.#stream = stream;
    this.#timer = setInterval(show, stream.isTTY ? 250 : 60_000);
  }

  count(result) {
    this.#done++;
    if (isFailure(result)) this.#failed++;
  }

  stop() {
    clearInterval(this.#timer);
    if (this.#stream.isTTY) this.#stream.write('\r\x1b[K');
  }
}

const count = (results, wanted) => results.filter(({ status }) => status === wanted).length;

/** A file's failures, with the first of each kind as an example. */
function describeFile(file, failures) {
  const kinds = Object.entries({ fail: 'failed', crash: 'crashed', hang: 'hung' }).filter(([kind]) =>
    count(failures, kind),
  );
  const examples = kinds.flatMap(([kind]) => {
    const { query, message = '' } = failures.find(({ status }) => status === kind);
    const lines = message.split('\n').filter(Boolean).slice(0, MESSAGE_LINES);
    return [`  ${kind} ${query}`, ...lines.map((line) => `    ${line.slice(0, LINE_LENGTH)}`)];
  });
  return [`${file}: ${kinds.map(([kind, word]) => `${count(failures, kind)} ${word}`).join(', ')}`, ...examples, ''];
}

/** The closing report's `lines`, and whether the run is `ok`. The last line counts crashes and hangs as failures. */
export function report(results, expectations) {
  const failures = results.filter(isFailure);
  const unexpected = failures.filter((result) => !isExpected(expectations, result));
  const byFile = new Map(unexpected.map(({ query }) => [fileOf(query), []]));
  for (const result of unexpected) byFile.get(fileOf(result.query)).push(result);

  const lines = [...byFile].flatMap(([file, list]) => describeFile(file, list));
  for (const { pattern, passed, ran } of nowPassing(expectations, results)) {
    lines.push(`Expected to fail, but ${passed} of ${ran} now pass: ${pattern}`);
  }
  if (failures.length > 0) {
    const kinds = `${count(failures, 'crash')} crashed, ${count(failures, 'hang')} hung`;
    lines.push(`Failures: ${failures.length - unexpected.length} expected, ${unexpected.length} unexpected (${kinds})`);
  }
  lines.push(`${count(results, 'pass')} passed, ${failures.length} failed, ${count(results, 'skip')} skipped`);
  return { lines, ok: unexpected.length === 0 };
}
