import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Venue } from './person';

type Fault =
  | 'none'
  | 'drops-everything'
  | 'drops-replies'
  | 'refuses-all'
  | 'refuses-websockets'
  | 'hangs-websockets';

/** A stretch of network in front of a site, which can fail and be listened to. */
export class TcpProxy {
  static async before(site: Venue): Promise<TcpProxy> {
    const proxy = new TcpProxy(Number(new URL(site.url).port));
    site.leftOpen.add(proxy);
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  fault: Fault = 'none';
  private readonly server = createServer((client) => this.link(client));
  private readonly ends = new Set<Socket>();
  private readonly replies: Buffer[][] = [];

  private constructor(private readonly sitePort: number) {}

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Every byte that the site has sent this way. It neither masks nor compresses them. */
  get recording(): string {
    return Buffer.concat(this.replies.flat()).toString();
  }

  /** Ends every connection, so that both ends know, and meets new ones with `fault`. */
  cut(fault: Fault = 'none'): void {
    this.fault = fault;
    for (const end of this.ends) end.destroy();
    this.ends.clear();
  }

  /** Holds all traffic back for a while, and then delivers it. */
  async stall(ms: number): Promise<void> {
    for (const end of this.ends) end.pause();
    await setTimeout(ms);
    for (const end of this.ends) end.resume();
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private link(client: Socket): void {
    const site = connect({ port: this.sitePort, host: '127.0.0.1', noDelay: true });
    const replies: Buffer[] = [];
    this.replies.push(replies);
    this.ends.add(client.setNoDelay()).add(site);

    client.on('data', (bytes: Buffer) => {
      const isUpgrade = /^upgrade: websocket/im.test(bytes.toString());
      const refused = isUpgrade && this.fault === 'refuses-websockets';
      if (isUpgrade && this.fault === 'hangs-websockets') return;
      if (refused || this.fault === 'refuses-all') client.destroy();
      else if (this.fault !== 'drops-everything') site.write(bytes);
    });
    site.on('data', (bytes: Buffer) => {
      replies.push(bytes);
      if (!this.fault.startsWith('drops')) client.write(bytes);
    });

    // A network that drops traffic drops the news of its end too.
    client.on('close', () => this.fault === 'drops-everything' || site.destroy());
    site.on('close', () => this.fault.startsWith('drops') || client.end());
    for (const end of [client, site]) end.on('error', () => end.destroy());
  }
}
