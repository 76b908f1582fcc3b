// A worker whose cases do what their test's name says. Its "suite" holds a JSON file of queries, and its "library" a
// file in which it notes each case that it starts.

import fs from 'node:fs';
import { heartbeat, serve } from '../runner/serve.mjs';

const { suite, library } = JSON.parse(process.argv[2]);
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const BEHAVIOURS = {
  fail: () => ({ status: 'fail', message: 'wrong colour' }),
  skip: () => ({ status: 'skip' }),
  flaky: () => ({ status: fs.readFileSync(library, 'utf8').match(/flaky/g).length > 1 ? 'pass' : 'fail' }),
  crash() {
    fs.writeSync(2, 'last words\n');
    process.kill(process.pid, 'SIGKILL');
  },
  block: () => sleep(Infinity),
  wait: () => new Promise(() => {}),
  slow() {
    for (let beat = 0; beat < 40; beat++) {
      sleep(100);
      heartbeat();
    }
  },
};

await serve(async () => {
  if (library && fs.readFileSync(library, 'utf8') === 'broken') throw new Error('no adapter');
  return {
    description: 'fake',
    list: async () => JSON.parse(fs.readFileSync(`${suite}/cases`)),
    async run(query) {
      fs.appendFileSync(library, `${query}\n`);
      return BEHAVIOURS[query.split(':')[2]]?.() ?? { status: 'pass' };
    },
    afterCase: ({ query }) => !query.includes('retire'),
  };
});
