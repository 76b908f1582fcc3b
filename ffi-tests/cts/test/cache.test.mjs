import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { apiDescription } from '../runner/cache.mjs';

test('the API description is made again when any of its sources changes, and only then', (t) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'cts-'));
  t.after(() => fs.rmSync(root, { recursive: true }));
  const sources = ['src/abi/a.rs', 'src/ffi/exports/b.rs', 'bindings/generator/src/json/c.rs'];
  for (const source of sources) {
    fs.mkdirSync(path.dirname(path.join(root, source)), { recursive: true });
    fs.writeFileSync(path.join(root, source), '');
  }
  // A stand-in for cargo, which prints one more line each time that it runs.
  fs.writeFileSync(path.join(root, 'cargo'), '#!/bin/sh\necho >>runs\ncat runs\n', { mode: 0o755 });
  process.env.PATH = `${root}${path.delimiter}${process.env.PATH}`;

  // Times are set by hand, since a file system may give the same one to all that happens here.
  let now = Date.now() / 1000;
  const touch = (file) => fs.utimesSync(file, ++now, now);
  function runs() {
    const description = apiDescription(root, path.join(root, 'cache'));
    touch(description);
    return fs.statSync(description).size;
  }

  assert.deepEqual([runs(), runs()], [1, 1]);
  for (const [index, source] of sources.entries()) {
    touch(path.join(root, source));
    assert.deepEqual([runs(), runs()], [index + 2, index + 2], source);
  }
});
