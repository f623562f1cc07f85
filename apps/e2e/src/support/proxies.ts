import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';

async function listening(server, sockets) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    url: `http://localhost:${server.address().port}`,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

/** A network between a browser and the site, which can fail. */
export async function faultyNetwork(port) {
  const sockets = new Set();
  const lost = { toSite: false, toPage: false };
  const server = net.createServer((page) => {
    const site = net.connect(port, '127.0.0.1');
    for (const [from, to, way] of [
      [page, site, 'toSite'],
      [site, page, 'toPage'],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => lost[way] || to.write(bytes));
      from.on('error', () => from.destroy());
      from.on('close', () => {
        sockets.delete(from);
        if (!lost[way]) to.end();
      });
    }
  });
  return {
    ...(await listening(server, sockets)),
    /** Drops traffic without closing anything. */
    swallow: (ways = { toSite: true, toPage: true }) => Object.assign(lost, ways),
    /** A stream with a hole in it is of no use, so the old connections end. */
    mend() {
      Object.assign(lost, { toSite: false, toPage: false });
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** A reverse proxy as people first set one up: it passes no WebSockets on. */
export async function plainReverseProxy(port) {
  const sockets = new Set();
  const server = http.createServer((request, response) => {
    const { method, url: path, headers } = request;
    const upstream = http.request({ host: '127.0.0.1', port, method, path, headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers);
      reply.pipe(response);
    });
    upstream.on('error', () => response.destroy());
    request.pipe(upstream);
  });
  server.on('upgrade', (_request, socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'));
  server.on('connection', (socket) => sockets.add(socket));
  return listening(server, sockets);
}
