#!/usr/bin/env node
// Runs the WebGPU conformance suite on a webgpu.h library. See README.md, or --help.

import { fileURLToPath } from 'node:url';
import { main } from './runner/main.mjs';

process.exitCode = await main(process.argv.slice(2), fileURLToPath(new URL('runner/worker.mjs', import.meta.url)));
