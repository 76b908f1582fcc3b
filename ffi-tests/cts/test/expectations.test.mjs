import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { isExpected, nowPassing, parseExpectations } from '../runner/expectations.mjs';

const entries = parseExpectations('# A header.\n\n# Needs\n# a canvas.\ns:a:*\ns:b:*\n# Too old.\ns:c:*\n');

test('an entry takes the reason directly above it', () => {
  assert.deepEqual(
    entries.map(({ reason }) => reason),
    ['Needs a canvas.', 'Needs a canvas.', 'Too old.'],
  );
});

test('an entry without a reason is refused', () => {
  for (const text of ['s:a:*', '#\ns:a:*', '# Why.\n\ns:a:*', '# Why.\ns:a:*\n\ns:b:*']) {
    assert.throws(() => parseExpectations(text), /no reason/);
  }
});

test('only a listed failure is expected, and never a crash or a hang', () => {
  const expected = (query, status) => isExpected(entries, { query, status });
  assert.deepEqual(
    ['fail', 'crash', 'hang'].map((status) => expected('s:a:t:', status)),
    [true, false, false],
  );
  assert.equal(expected('s:d:t:', 'fail'), false);
});

test('entries that cover a pass are reported', () => {
  const statuses = { 's:a:t:': 'pass', 's:a:u:': 'fail', 's:a:v:': 'skip', 's:b:t:': 'fail', 's:c:t:': 'skip' };
  const results = Object.entries(statuses).map(([query, status]) => ({ query, status }));
  assert.deepEqual(nowPassing(entries, results), [{ pattern: 's:a:*', passed: 1, ran: 2 }]);
});

test("the project's expectations all have reasons", () => {
  parseExpectations(fs.readFileSync(new URL('../expectations.txt', import.meta.url), 'utf8'));
});
