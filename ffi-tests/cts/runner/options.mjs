// The command line.

import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { digest } from './cache.mjs';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const USAGE = `Usage: run.mjs --suite DIR [OPTION]... QUERY...

Runs the WebGPU conformance suite on a webgpu.h library. A query looks like 'webgpu:api,validation,*'.

  --suite DIR          the folder that holds the suite's out/
  --library PATH       the library to test (default: the release build of Daybreak)
  --sample N           only the cases whose query hashes to 0 modulo N
  --exclude PATTERN    leave out the cases that match; may be repeated
  --jobs N             worker processes (default: one for each core)
  --timeout SECONDS    how long a case may make no progress before it has hung (default: 120)
  --results PATH       the per-case results (default: under build/cts/, named after the library and the queries)
  --resume             run only the cases that the results file lacks
  --failures           run only the cases that failed in the results file; with --results, queries are optional
  --stacks             put JavaScript stack traces in the messages, which is slower
  --expectations PATH  the known failures (default: expectations.txt)
  --api PATH           the API description (default: ask the generator, through cargo)
  --cache DIR          where the API description and the lists of cases are kept (default: build/cts)

Exits with 1 after an unexpected failure, and with 2 if the run could not be made.`;

const LIBRARY = { darwin: 'libdaybreak.dylib', win32: 'daybreak.dll' }[process.platform] ?? 'libdaybreak.so';

const text = (fallback) => ({ type: 'string', ...(fallback && { default: fallback }) });
const flag = { type: 'boolean', default: false };

const OPTIONS = {
  suite: text(),
  library: text(path.join(ROOT, 'target/release', LIBRARY)),
  sample: text('1'),
  exclude: { type: 'string', multiple: true, default: [] },
  jobs: text(`${os.availableParallelism()}`),
  timeout: text('120'),
  results: text(),
  resume: flag,
  failures: flag,
  stacks: flag,
  expectations: text(fileURLToPath(new URL('../expectations.txt', import.meta.url))),
  api: text(),
  cache: text(path.join(ROOT, 'build/cts')),
  help: flag,
};

export function parseOptions(args) {
  const { values: options, positionals: queries } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (options.help) return options;
  if (!options.suite) throw new Error('--suite is required; see --help');
  if (queries.length === 0 && !(options.failures && options.results)) throw new Error('no query was given; see --help');
  if (options.resume && options.failures) throw new Error('--resume and --failures cannot be combined');
  for (const name of ['sample', 'jobs', 'timeout']) {
    if (!/^[1-9]\d*$/.test(options[name])) throw new Error(`--${name} takes a positive whole number`);
    options[name] = Number(options[name]);
  }
  for (const name of ['suite', 'library']) options[name] = path.resolve(options[name]);
  options.results ??= path.join(options.cache, resultsName(options, queries));
  return { ...options, queries };
}

/** The same command finds its results again, and different runs do not overwrite each other. */
function resultsName({ library, sample }, queries) {
  const words = `${path.parse(library).name} ${queries[0].replace(/^webgpu:/, '')}`.match(/\w+/g).join('-');
  return `${words.slice(0, 80)}-${digest(library, sample, queries).slice(0, 6)}.jsonl`;
}
