// The failures that are known and accepted. The format is described at the top of expectations.txt.

import { compilePattern } from './queries.mjs';

/** Returns the entries of an expectations file, each `{ pattern, reason, matcher }`. */
export function parseExpectations(text) {
  const entries = [];
  let reason = '';
  let inPatterns = false;
  const lines = text.split('\n').map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    const isPattern = line !== '' && !line.startsWith('#');
    if (line === '' || (inPatterns && !isPattern)) reason = '';
    inPatterns = isPattern;
    if (!isPattern) reason = `${reason} ${line.slice(1).trim()}`.trim();
    else if (reason) entries.push({ pattern: line, reason, matcher: compilePattern(line) });
    else throw new Error(`line ${index + 1} of the expectations has no reason above it: ${line}`);
  }
  return entries;
}

/** Whether an entry accepts this result. Nothing excuses a crash or a hang. */
export const isExpected = (entries, { query, status }) =>
  status === 'fail' && entries.some(({ matcher }) => matcher.test(query));

/** The entries that cover passing cases, each with how many of its cases `passed` and how many `ran`. */
export function nowPassing(entries, results) {
  return entries.flatMap(({ pattern, matcher }) => {
    const ran = results.filter(({ query, status }) => status !== 'skip' && matcher.test(query));
    const passed = ran.filter(({ status }) => status === 'pass').length;
    return passed ? { pattern, passed, ran: ran.length } : [];
  });
}
