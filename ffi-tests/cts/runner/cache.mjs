// The two things that are slow to compute and rarely change: the API description and the lists of cases.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Child } from './child.mjs';

/** Listing a whole area imports hundreds of files without a word. */
const LISTING_TIMEOUT_MS = 30 * 60 * 1000;

/** What the generator reads, and the generator itself. */
const API_SOURCES = ['src/abi', 'src/ffi/exports', 'bindings/generator/src'];

export const digest = (...parts) => createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);

const modified = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A folder is listed too, since its own time tells of a file that was removed. */
const withContents = (folder) => [
  folder,
  ...fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
];

/** Runs may overlap, so a file appears whole or not at all. */
function store(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, text);
  fs.renameSync(`${file}.${process.pid}`, file);
}

/** The path of an API description that is as new as the sources of the project at `root`. */
export function apiDescription(root, cache) {
  const file = path.join(cache, 'api.json');
  const sources = API_SOURCES.flatMap((folder) => withContents(path.join(root, folder)));
  const newest = Math.max(...sources.map(modified));
  if (modified(file) <= newest) {
    const options = { cwd: root, maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'inherit'] };
    store(file, execFileSync('cargo', ['run', '-q', '-p', 'daybreak-generator', '--', '--json'], options));
  }
  return file;
}

/** The query of every case that `queries` cover, in the suite's order. */
export async function listCases(queries, suite, script, cache) {
  const version = modified(path.join(suite, 'out/webgpu/listing.js'));
  const lists = [];
  let child;
  for (const query of queries) {
    const file = path.join(cache, 'cases', `${digest(suite, version, query)}.json`);
    if (!fs.existsSync(file)) {
      if (!child) await (child = new Child({ script, settings: { suite }, timeoutMs: LISTING_TIMEOUT_MS })).demand();
      child.send({ list: query });
      store(file, JSON.stringify((await child.demand()).cases));
    }
    lists.push(JSON.parse(fs.readFileSync(file)));
  }
  child?.stop();
  return [...new Set(lists.flat())];
}
