import { createServer } from 'node:http';
import { Server } from 'socket.io';

// The least that a socket.io server can do: no rules, no secrets, no storage.
const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

io.on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.on('move', (move) => io.to(table).emit('move', move));
});

http.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('Listening'));
process.on('SIGTERM', () => process.exit(0));
