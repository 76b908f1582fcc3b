// The runner's side of a worker process. The protocol is described in serve.mjs.

import { spawn } from 'node:child_process';
import readline from 'node:readline';

const NODE_FLAGS = ['--expose-gc', '--max-semi-space-size=32', '--max-old-space-size=4096'];
const OUTPUT_KEPT = 4000;

export class Child {
  static #live = new Set();
  #process;
  #replies;
  #closed;
  #timeoutMs;
  #output = '';

  /** Starts `script` with `settings`. Silence for `timeoutMs` is a hang. */
  constructor({ script, settings, timeoutMs }) {
    const child = spawn(process.execPath, [...NODE_FLAGS, script, JSON.stringify(settings)], {
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    this.#process = child;
    this.#timeoutMs = timeoutMs;
    this.#replies = readline.createInterface({ input: child.stdio[3] })[Symbol.asyncIterator]();
    this.#closed = new Promise((resolve) =>
      child.on('close', (code, signal) => resolve(signal ?? `exit code ${code}`)),
    );
    // Writing to a dead worker is reported by the next read.
    child.stdin.on('error', () => {});
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.#output = (this.#output + text).slice(-OUTPUT_KEPT)));
    }
    Child.#live.add(this);
  }

  send(request) {
    this.#process.stdin.write(`${JSON.stringify(request)}\n`);
  }

  /** The next reply, or `{ death: { status, message } }`. Throws if the worker says that it cannot go on. */
  async next() {
    let hung = false;
    const timer = setTimeout(() => (hung = this.#process.kill('SIGKILL')), this.#timeoutMs);
    try {
      for (let line; !(line = await this.#replies.next()).done; timer.refresh()) {
        const reply = JSON.parse(line.value);
        if (reply.error !== undefined) throw new Error(reply.error);
        if (Object.keys(reply).length > 0) return reply;
      }
    } finally {
      clearTimeout(timer);
    }
    const ending = await this.#closed;
    const cause = hung ? `no progress for ${this.#timeoutMs / 1000} s` : `the process ended with ${ending}`;
    return { death: { status: hung ? 'hang' : 'crash', message: `${cause}\n${this.#output}`.trim() } };
  }

  /** The next reply, where a death cannot be blamed on a case. */
  async demand() {
    const reply = await this.next();
    if (reply.death) throw new Error(`a worker failed outside any case: ${reply.death.message}`);
    return reply;
  }

  stop() {
    this.#process.kill('SIGKILL');
    Child.#live.delete(this);
  }

  static stopAll() {
    for (const child of Child.#live) child.stop();
  }
}
