import { once } from 'node:events';
import { createServer } from 'node:net';

/** Returns a currently unused loopback port, as a string, for programs that cannot bind port 0. */
export async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as any;
  await once(server.close(), 'close');
  return `${port}`;
}
