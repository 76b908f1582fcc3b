// A worker's side of the protocol: one JSON value a line, requests on standard input and replies on descriptor 3.
//
//   (on start)        { ready }, or { error }
//   { list: query }   { cases }, or { error }
//   { run: queries }  a { result } for each in order, with {} as a heartbeat between them
//
// Both directions block. A result is therefore with the runner before the next case can crash, and nothing but the
// case itself keeps the event loop alive, so that a case which waits for nothing is seen to hang at once.

import fs from 'node:fs';

const HEARTBEAT_MS = 500;
let lastSent = 0;

function send(reply) {
  const bytes = Buffer.from(`${JSON.stringify(reply)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += fs.writeSync(3, bytes, sent);
  lastSent = performance.now();
}

function receive() {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== 0x0a) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const length = fs.readSync(0, chunk);
    if (length === 0) return null;
    chunks.push(chunk.subarray(0, length));
  }
  return JSON.parse(Buffer.concat(chunks));
}

/** Tells the runner that a long case is still making progress. */
export function heartbeat() {
  if (performance.now() - lastSent > HEARTBEAT_MS) send({});
}

/**
 * Serves requests until the runner goes. `start` returns `{ description, list(query), run(query), afterCase(result) }`,
 * where `run` gives `{ status, message }` and `afterCase` says whether the process is fit for another case.
 */
export async function serve(start) {
  let abandon;
  const stuck = { status: 'hang', message: 'the case waits for something that can no longer happen' };
  process.on('beforeExit', () => abandon && setImmediate(abandon, stuck));
  // A browser only logs these, and the suite leaves some on purpose.
  process.on('unhandledRejection', () => {});

  async function run(backend, queries) {
    for (const query of queries) {
      const started = performance.now();
      const { status, message } = await new Promise((resolve, reject) => {
        abandon = resolve;
        backend.run(query).then(resolve, reject);
      });
      const result = { query, status, ms: Math.round(performance.now() - started), message };
      const retire = !(await backend.afterCase(result));
      send({ result, retire });
      if (retire) return;
    }
  }

  try {
    const backend = await start();
    send({ ready: backend.description });
    for (let request; (request = receive());) {
      if (request.list) send({ cases: await backend.list(request.list) });
      else await run(backend, request.run);
    }
  } catch (error) {
    send({ error: error.message });
  }
  process.exit();
}
