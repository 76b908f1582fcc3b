// The results file: one JSON object a line, `{ query, status, ms, message }`. A case's last line counts.

import fs from 'node:fs';
import path from 'node:path';

/** The statuses are pass, skip, fail, crash and hang. */
export const isFailure = ({ status }) => status !== 'pass' && status !== 'skip';

const line = (result) => `${JSON.stringify(result)}\n`;

export class Results {
  #file;
  byQuery = new Map();

  /** Opens `file` for appending. It starts empty unless `keep` is set. */
  constructor(file, keep) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    this.#file = fs.openSync(file, keep ? 'a+' : 'w+');
    const bytes = fs.readFileSync(this.#file);
    // A run that was killed may have left half a line.
    const end = bytes.lastIndexOf('\n') + 1;
    if (end < bytes.length) fs.ftruncateSync(this.#file, end);
    for (const text of bytes.toString('utf8', 0, end).split('\n').slice(0, -1)) {
      const result = JSON.parse(text);
      this.byQuery.set(result.query, result);
    }
  }

  add(result) {
    this.byQuery.set(result.query, result);
    fs.writeSync(this.#file, line(result));
  }

  close() {
    fs.closeSync(this.#file);
  }
}
