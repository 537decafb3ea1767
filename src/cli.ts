#!/usr/bin/env node
// The `garden-snake` command: serves `dist/web` on the loopback interface only.
import { createServer, STATUS_CODES } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import serveStatic from 'serve-static';
import { ISOLATION_HEADERS } from './isolation-headers.ts';

const HOST = '127.0.0.1';
// Browser storage is keyed by origin, which includes the port. `DEFAULT_PORT` must therefore not
// change, and `EADDRINUSE` is an error instead of causing a fallback to another port.
const DEFAULT_PORT = 7653;

const HELP_TEXT = `Usage: garden-snake [--port <number>]

Serves Garden Snake on this machine and prints its address.

  -p, --port  The port to listen on (default ${DEFAULT_PORT}). Scores are kept for each port.
  -h, --help  Show this help.`;

function exitWithError(message: string): never {
  console.error(`garden-snake: ${message}`);
  process.exit(1);
}

function parseCliArguments(): { port: string; help?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return exitWithError(`${(error as Error).message}\n\n${HELP_TEXT}`);
  }
}

function startServer(port: string): void {
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    exitWithError(`--port must be a whole number from 1 to 65535, not "${port}".`);
  }
  const serveFile = serveStatic(join(import.meta.dirname, '../web'), {
    fallthrough: false,
    // Ignore `Range` headers: the files are small, and an invalid range would cause a 416 error.
    acceptRanges: false,
  });
  createServer((request, response) =>
    serveFile(request, response.setHeaders(new Headers(ISOLATION_HEADERS)), (error) => {
      if (response.headersSent) return void response.destroy();
      response.statusCode = error?.status ?? 500;
      response.end(STATUS_CODES[response.statusCode]);
    }),
  )
    .on('error', ({ code, message }: NodeJS.ErrnoException) =>
      exitWithError(
        code === 'EADDRINUSE'
          ? `port ${port} is already in use. If that is Garden Snake, open http://${HOST}:${port}/. Otherwise choose another with --port; it will have scores of its own.`
          : `can't listen on port ${port}: ${message}`,
      ),
    )
    .listen(Number(port), HOST, () =>
      console.log(`Garden Snake is at http://${HOST}:${port}/ (Ctrl+C stops it)`),
    );
}

const { port, help } = parseCliArguments();
if (help) console.log(HELP_TEXT);
else startServer(port);
