// A worker process: the suite on a library. Without a library it only lists cases.

import fs from 'node:fs';
import { isFailure } from './results.mjs';
import { heartbeat, serve } from './serve.mjs';
import { Suite } from './suite.mjs';

/** JavaScript cannot see the memory behind a handle, so it is told to collect whenever the process grows this much. */
const COLLECT_AFTER_BYTES = 512 << 20;
/** A process that stays larger than this after a collection is replaced. */
const RETIRE_AT_BYTES = 3 * 2 ** 30;

const { suite: folder, library, api, stacks } = JSON.parse(process.argv[2]);

let collectedAt = 0;

async function reclaimMemory() {
  if (process.memoryUsage.rss() < collectedAt + COLLECT_AFTER_BYTES) return;
  globalThis.gc();
  // Finalizers release the handles in tasks of their own.
  await new Promise((resolve) => setTimeout(resolve, 10));
  collectedAt = process.memoryUsage.rss();
}

await serve(async () => {
  // The suite makes an Error for every check, passed or not, and recording their stacks would be most of its work.
  if (!stacks) Error.stackTraceLimit = 0;
  const suite = await Suite.open(folder);
  if (!library) return { description: 'no library', list: (query) => suite.list(query) };

  const { open } = await import('../binding/index.mjs');
  const { gpu, globals } = await open(library, JSON.parse(fs.readFileSync(api)));
  Object.assign(globalThis, globals);
  suite.attach(gpu, heartbeat);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error(`${library} has no adapter`);
  return {
    description: `${adapter.info.device} ${adapter.info.description}`,
    run: (query) => suite.run(query),
    async afterCase(result) {
      if (isFailure(result)) suite.resetDevices();
      await reclaimMemory();
      return collectedAt < RETIRE_AT_BYTES;
    },
  };
});
