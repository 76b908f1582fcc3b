// Lists and runs cases through the suite's own modules.

import fs from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { testOf } from './queries.mjs';

const MAX_MESSAGES = 4;
const MAX_MESSAGE_LENGTH = 3000;

export class Suite {
  #out;
  #modules;
  #pools = new Set();
  #loaded = { test: null, cases: null };

  /** Opens the suite whose `out/` lies in `folder`. */
  static async open(folder) {
    const suite = new Suite();
    suite.#out = path.join(folder, 'out');
    suite.#modules = await suite.#import(
      'common/framework/data_cache.js',
      'common/framework/test_config.js',
      'common/internal/file_loader.js',
      'common/internal/logging/logger.js',
      'common/internal/query/parseQuery.js',
      'common/util/navigator_gpu.js',
      'webgpu/util/device_pool.js',
    );
    return suite;
  }

  async #import(...files) {
    const modules = await Promise.all(files.map((file) => import(pathToFileURL(path.join(this.#out, file)))));
    return Object.assign({}, ...modules);
  }

  /** Gives the suite a `gpu` to run on. It calls `heartbeat` as subcases finish. */
  attach(gpu, heartbeat) {
    const { setGPUProvider, dataCache, globalTestConfig, DevicePool } = this.#modules;
    setGPUProvider(() => gpu);
    dataCache.setStore({ load: (file) => fs.readFile(path.join(this.#out, 'resources/cache', file)) });
    globalTestConfig.testHeartbeatCallback = heartbeat;
    // The suite's deadlines of a few seconds fail good cases on a busy machine. The runner finds the real hangs.
    globalTestConfig.noRaceWithRejectOnTimeout = true;

    // The suite does not export its pools, so they are noted as it uses them.
    const { acquire } = DevicePool.prototype;
    const pools = this.#pools;
    DevicePool.prototype.acquire = function (...values) {
      pools.add(this);
      return acquire.apply(this, values);
    };
  }

  /** Destroys the pooled devices, which a failed case may have spoilt. It is far cheaper than a new process. */
  resetDevices() {
    for (const pool of this.#pools) {
      pool.destroy();
      Object.assign(pool, new this.#modules.DevicePool());
    }
  }

  async #cases(query) {
    const { DefaultTestFileLoader, parseQuery } = this.#modules;
    const cases = await new DefaultTestFileLoader().loadCases(parseQuery(query));
    return new Map(Array.from(cases, (testCase) => [`${testCase.query}`, testCase]));
  }

  async list(query) {
    return [...(await this.#cases(query)).keys()];
  }

  async run(query) {
    const test = testOf(query);
    if (this.#loaded.test !== test) this.#loaded = { test, cases: await this.#cases(`${test}:*`) };
    const testCase = this.#loaded.cases.get(query);
    if (!testCase) throw new Error(`the suite has no case ${query}`);
    const [recorder, result] = new this.#modules.Logger().record(query);
    await testCase.run(recorder);
    return outcome(result);
  }
}

/** A warning is a pass with a message. */
function outcome({ status, logs }) {
  if (status === 'pass') return { status };
  if (status === 'skip') return { status, message: logs.find(({ name }) => name.endsWith('SKIP'))?.message };
  const problems = logs.filter(({ name }) => !/(INFO|SKIP|DEBUG)$/.test(name));
  // An error that nobody expected is logged last, but is usually the cause of the rest.
  problems.sort((a, b) => b.name.includes('EXCEPTION') - a.name.includes('EXCEPTION'));
  const messages = problems.slice(0, MAX_MESSAGES).map(describe);
  if (problems.length > MAX_MESSAGES) messages.push(`and ${problems.length - MAX_MESSAGES} more`);
  return { status: status === 'warn' ? 'pass' : 'fail', message: messages.join('\n') };
}

function describe({ name, message, stack }) {
  const frames = stack?.match(/^ {4}at .*/gm) ?? [];
  return [`${name}: ${message.slice(0, MAX_MESSAGE_LENGTH)}`, ...frames].join('\n');
}
