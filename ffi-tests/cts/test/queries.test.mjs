import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compilePattern, fnv1a, inSample } from '../runner/queries.mjs';

test('the hash is 32-bit FNV-1a', () => {
  assert.deepEqual(['', 'a', 'foobar'].map(fnv1a), [0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test('a sample takes the hashes that are 0 modulo N', () => {
  assert.deepEqual(
    [1, 7, 10].map((n) => inSample('a', n)),
    [true, false, true],
  );
});

for (const [pattern, covered, others] of [
  ['s:a,b', ['s:a,b:t:', 's:a,b,c:t:'], ['s:a,bc:t:', 'xs:a,b:t:']],
  ['s:a,b,*', ['s:a,b:t:', 's:a,b,c:t:'], ['s:a,bc:t:']],
  ['s:a,b:*', ['s:a,b:t:'], ['s:a,b,c:t:']],
  ['s:a:t:', ['s:a:t:', 's:a:t:x=1'], ['s:a:t,u:']],
  ['s:a:t:x=1', ['s:a:t:x=1', 's:a:t:x=1;y=2'], ['s:a:t:x=10']],
  ['s:a:t:x=1;*', ['s:a:t:x=1', 's:a:t:x=1;y=2'], ['s:a:t:x=10']],
  ['s:a:*format="bc*"', ['s:a:t:x=1;format="bc1";y=2'], ['s:a:t:format="r8"']],
  ['s:a:t:x=[1.5]', ['s:a:t:x=[1.5]'], ['s:a:t:x=1', 's:a:t:x=[105]']],
]) {
  test(`the pattern ${pattern}`, () => {
    const matcher = compilePattern(pattern);
    assert.deepEqual(
      [...covered, ...others].filter((query) => matcher.test(query)),
      covered,
    );
  });
}
