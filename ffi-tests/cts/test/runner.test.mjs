import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { fnv1a } from '../runner/queries.mjs';

const RUNNER = fileURLToPath(new URL('fake-run.mjs', import.meta.url));

/** A suite with a case for each `file:behaviour` in `names`, in a folder that lasts as long as the test. */
function fakeSuite(t, names) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cts-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const file = (name) => path.join(folder, name);
  const lines = (name) => fs.readFileSync(file(name), 'utf8').split('\n').filter(Boolean);
  const queries = names.map((name, index) => `s:${name}:n=${index}`);
  fs.mkdirSync(file('suite'));
  fs.writeFileSync(file('suite/cases'), JSON.stringify(queries));
  for (const name of ['library', 'expectations']) fs.writeFileSync(file(name), '');
  const paths = ['suite', 'library', 'expectations', 'results', 'cache', 'api'].flatMap((name) => [
    `--${name}`,
    file(name),
  ]);
  return {
    queries,
    file,
    started: () => lines('library'),
    results: () => lines('results').map((line) => JSON.parse(line)),
    run(...args) {
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [RUNNER, ...paths, '--jobs', '2', ...args, 's:*'],
        { encoding: 'utf8' },
      );
      return { status, stdout, stderr, last: stdout.trim().split('\n').at(-1) };
    },
  };
}

test('every case runs once, whatever the number of workers', (t) => {
  const suite = fakeSuite(t, [...Array(100).fill('a:pass'), 'a:retire', 'a:skip', ...Array(50).fill('b:pass')]);
  const { status, last } = suite.run('--jobs', '3');
  assert.deepEqual([status, last], [0, '151 passed, 0 failed, 1 skipped']);
  assert.deepEqual(suite.started().sort(), suite.queries.sort());
});

test('failures are grouped by file, and only unexpected ones fail the run', (t) => {
  const suite = fakeSuite(t, ['a:fail', 'a:fail', 'b:fail', 'c:pass']);
  const first = suite.run();
  assert.deepEqual([first.status, first.last], [1, '1 passed, 3 failed, 0 skipped']);
  assert.match(first.stdout, /s:a: 2 failed\n {2}fail s:a:fail:n=0\n {4}wrong colour\n\ns:b: 1 failed/);

  fs.writeFileSync(suite.file('expectations'), '# Known.\ns:a:*\ns:b:*\ns:c:*\n');
  const second = suite.run();
  assert.deepEqual([second.status, second.last], [0, first.last]);
  assert.match(second.stdout, /1 of 1 now pass: s:c:\*/);
});

test('a crash is blamed on its case, and the rest still run', (t) => {
  const suite = fakeSuite(t, ['a:pass', 'a:crash', 'a:pass', 'a:crash', 'a:pass']);
  const { status, stdout, last } = suite.run('--jobs', '1');
  assert.deepEqual([status, last], [1, '3 passed, 2 failed, 0 skipped']);
  assert.match(stdout, /crash s:a:crash:n=1\n.*SIGKILL\n.*last words/);
  assert.deepEqual(suite.started(), suite.queries);
});

test('a case that waits for nothing hangs without waiting for the timeout', (t) => {
  const suite = fakeSuite(t, ['a:wait', 'a:wait', 'a:pass']);
  assert.match(suite.run('--jobs', '1').stdout, /s:a: 2 hung\n.*\n.*can no longer happen[^]*1 passed, 2 failed/);
});

test('silence is a hang, but a slow case with a heartbeat is not', (t) => {
  const suite = fakeSuite(t, ['a:block', 'a:pass', 'b:slow']);
  assert.match(suite.run('--timeout', '3').stdout, /hang s:a:block:n=0\n.*no progress for 3 s[^]*2 passed, 1 failed/);
});

test('resuming runs what is missing, even after half a line', (t) => {
  const suite = fakeSuite(t, ['a:fail', 'a:pass', 'a:pass']);
  const [done, ...missing] = suite.queries;
  fs.writeFileSync(suite.file('results'), `${JSON.stringify({ query: done, status: 'fail' })}\n{"query":"s:a:pa`);
  const { status, last } = suite.run('--resume');
  assert.deepEqual([status, last], [1, '2 passed, 1 failed, 0 skipped']);
  assert.deepEqual(suite.started().sort(), missing);
  assert.equal(suite.results().length, 3);
});

test('rerunning the failures keeps the other results', (t) => {
  const suite = fakeSuite(t, ['a:pass', 'a:flaky', 'a:fail']);
  assert.equal(suite.run().last, '1 passed, 2 failed, 0 skipped');
  assert.equal(suite.run('--failures').last, '1 passed, 1 failed, 0 skipped');
  assert.equal(suite.run('--resume').last, '2 passed, 1 failed, 0 skipped');
  assert.equal(suite.started().length, 5);
});

test('sampling and excluding narrow the run', (t) => {
  const suite = fakeSuite(t, [...Array(30).fill('a:pass'), ...Array(30).fill('b:fail')]);
  assert.equal(suite.run('--sample', '3', '--exclude', 's:b:*').status, 0);
  const sample = suite.queries.slice(0, 30).filter((query) => fnv1a(query) % 3 === 0);
  assert.deepEqual(suite.started().sort(), sample.sort());
});

test('a run that cannot be made is an error, and no pass', (t) => {
  const suite = fakeSuite(t, ['a:pass']);
  const refusal = (...args) => {
    const { status, stderr } = suite.run(...args);
    assert.equal(status, 2);
    return stderr;
  };
  assert.match(refusal('--exclude', 's:*'), /no case is left/);
  assert.match(refusal('--sample', '0'), /positive whole number/);
  assert.match(refusal('--library', suite.file('absent')), /does not exist/);
  fs.writeFileSync(suite.file('library'), 'broken');
  assert.match(refusal(), /no adapter/);
});
