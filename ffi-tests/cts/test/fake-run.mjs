// The real runner on fake workers.

import { fileURLToPath } from 'node:url';
import { main } from '../runner/main.mjs';

process.exitCode = await main(process.argv.slice(2), fileURLToPath(new URL('fake-worker.mjs', import.meta.url)));
