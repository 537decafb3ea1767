// A static HTTP server on the loopback interface, which serves the game under `basePath`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';

/**
 * Starts a server on a free port that adds `headers` to every response under `basePath`. `source`
 * is a directory or a request handler; the returned `deploySource` replaces `source`.
 */
export async function startStaticHost(
  source: any = 'dist/web',
  headers = {},
  basePath = '/games/snake/',
) {
  let handleRequest;
  const deploySource = (nextSource) =>
    void (handleRequest = typeof nextSource === 'string' ? serveStatic(nextSource) : nextSource);
  deploySource(source);
  const server = createServer((request, response) => {
    const sendNotFound = () => void response.writeHead(404).end('Not found');
    if (!request.url!.startsWith(basePath)) return sendNotFound();
    request.url = request.url!.slice(basePath.length - 1);
    handleRequest(request, response.setHeaders(new Headers(headers)), sendNotFound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as any).port}${basePath}`,
    deploySource,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
