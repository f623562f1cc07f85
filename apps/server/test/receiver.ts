import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Stands in for a push service, Discord or Slack, on loopback. */
export class Receiver {
  readonly requests = [];
  answer = (response) => response.writeHead(204);
  private readonly server = createServer(async (request, response) => {
    this.requests.push({
      path: request.url,
      headers: request.headers,
      body: await buffer(request),
    });
    this.answer(response).end();
  });

  get origin() {
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  close() {
    this.server.close().closeAllConnections();
  }
}

/** A browser's half of web push (RFC 8291): its keys, and the reading of what was sent to them. */
export function pushReader() {
  const [own, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const ownKey = own.generateKeys();
  const derive = (secret, salt, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  return {
    keys: { p256dh: ownKey.toString('base64url'), auth: auth.toString('base64url') },
    read(body: Buffer) {
      const [salt, senderKey, sealed] = [
        body.subarray(0, 16),
        body.subarray(21, 86),
        body.subarray(86),
      ];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, senderKey]);
      const secret = derive(own.computeSecret(senderKey), auth, info, 32);
      const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
      const decipher = createDecipheriv(
        'aes-128-gcm',
        key,
        derive(secret, salt, 'Content-Encoding: nonce\0', 12),
      );
      decipher.setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}
