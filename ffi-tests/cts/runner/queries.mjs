// Choosing cases by their query strings, which read `suite:path,to,file:test,name:param=value;param=value`.

/** The 32-bit FNV-1a hash of the UTF-8 bytes of `text`. */
export function fnv1a(text) {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** Whether a case is in the 1-in-`n` sample, which is the same for every run and library. */
export const inSample = (query, n) => n === 1 || fnv1a(query) % n === 0;

export const fileOf = (query) => query.split(':', 2).join(':');
export const testOf = (query) => query.split(':', 3).join(':');

/**
 * The regular expression for a pattern. `*` matches any text, and a pattern also matches whatever continues it after
 * a separator: `a:b` covers `a:b,c` and `a:b:c` but not `a:bc`. As in the suite's own queries, `a:b,*` covers `a:b`.
 */
export function compilePattern(pattern) {
  const stem = pattern.replace(/[,;]\*$/, '');
  const source = stem.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replaceAll('*', '.*');
  return new RegExp(/[,:;]$/.test(stem) ? `^${source}` : `^${source}(?:[,:;]|$)`);
}
