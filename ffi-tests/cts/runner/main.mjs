// A run from start to end: choose the cases, run them, report.

import fs from 'node:fs';
import os from 'node:os';
import { apiDescription, listCases } from './cache.mjs';
import { Child } from './child.mjs';
import { parseExpectations } from './expectations.mjs';
import { ROOT, USAGE, parseOptions } from './options.mjs';
import { runCases } from './pool.mjs';
import { compilePattern, inSample } from './queries.mjs';
import { Progress, report } from './report.mjs';
import { Results, isFailure } from './results.mjs';

/** Runs the command line `args` on workers that run `script`, and returns the exit code. */
export async function main(args, script) {
  process.on('exit', Child.stopAll);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  try {
    const options = parseOptions(args);
    if (!options.help) return (await run(options, script)) ? 0 : 1;
    console.log(USAGE);
    return 0;
  } catch (error) {
    console.error(`error: ${error.message}`);
    process.exit(2);
  }
}

async function run(options, script) {
  const { suite, library, stacks, queries, cache } = options;
  for (const file of [suite, library, ...(options.failures ? [options.results] : [])]) {
    if (!fs.existsSync(file)) throw new Error(`${file} does not exist`);
  }
  const expectations = parseExpectations(fs.readFileSync(options.expectations, 'utf8'));
  const api = options.api ?? apiDescription(ROOT, cache);
  const listed = await listCases(queries, suite, script, cache);
  const results = new Results(options.results, options.resume || options.failures);
  const chosen = choose(options, listed, results.byQuery);
  const due = options.resume ? chosen.filter((query) => !results.byQuery.has(query)) : chosen;
  console.error(`Running ${due.length} cases on ${library}\nResults go to ${options.results}`);

  const progress = new Progress(due.length, process.stderr);
  const worker = { script, settings: { suite, library, api, stacks }, timeoutMs: options.timeout * 1000 };
  let adapter;
  await runCases(due, options.jobs, worker, {
    ready: (description) => (adapter = description),
    result(result) {
      results.add(result);
      progress.count(result);
    },
  }).finally(() => progress.stop());
  results.close();

  const { lines, ok } = report(
    chosen.map((query) => results.byQuery.get(query)),
    expectations,
  );
  console.log([...(adapter ? [`Adapter: ${adapter}`, ''] : []), ...lines].join('\n'));
  return ok;
}

/** The cases that this run reports on, out of those `listed` for its queries and the `earlier` results. */
function choose({ queries, sample, exclude, failures }, listed, earlier) {
  const excluded = exclude.map(compilePattern);
  const wanted = (query) => inSample(query, sample) && !excluded.some((matcher) => matcher.test(query));
  // Workers finish out of order, and sorting brings a test's cases together again.
  const chosen = (queries.length > 0 ? listed : [...earlier.keys()].sort()).filter(wanted);
  if (chosen.length === 0) throw new Error('no case is left to run');
  return failures ? chosen.filter((query) => earlier.has(query) && isFailure(earlier.get(query))) : chosen;
}
