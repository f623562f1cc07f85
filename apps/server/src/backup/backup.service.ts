import {
  Inject,
  Injectable,
  Logger,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Writable } from 'node:stream';
import { Database } from '../database/database';
import { notFound } from '../problems/refused';
import { SETTINGS, type Settings } from '../settings';
import { dump } from './dump';
import { leavePass, withdrawPass } from './operator-pass';

/** The embedded database admits one process, so while the site runs, it takes the backups itself. */
@Injectable()
export class BackupService implements OnModuleInit, OnModuleDestroy {
  private readonly logger = new Logger('Backup');
  private readonly secret = randomBytes(32).toString('base64url');
  private readonly underWay = new Set<Writable>();

  constructor(
    private readonly database: Database,
    private readonly http: HttpAdapterHost,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    const { DATABASE_URL, DATA_DIR } = this.settings;
    if (DATABASE_URL) return;
    this.http.listen$.subscribe(() => {
      const server = this.http.httpAdapter.getHttpServer() as Server;
      const url = urlOf(server.address() as AddressInfo);
      leavePass(DATA_DIR, { url, secret: this.secret });
    });
  }

  onModuleDestroy(): void {
    // A backup can be taken again. It must not keep the site from stopping.
    for (const destination of this.underWay) destination.destroy();
    if (!this.settings.DATABASE_URL) withdrawPass(this.settings.DATA_DIR);
  }

  mustBeOperator(secret = ''): void {
    if (timingSafeEqual(digestOf(secret), digestOf(this.secret))) return;
    throw notFound('not-found', 'this route serves only `npm run backup` on the server');
  }

  /** A failure cuts `destination` off, which its reader can't mistake for a whole backup. */
  async send(destination: Writable): Promise<void> {
    this.underWay.add(destination);
    try {
      await dump(this.database.connection, destination);
    } catch (error) {
      this.logger.warn(`A backup failed: ${String(error)}`);
    } finally {
      this.underWay.delete(destination);
    }
  }
}

const digestOf = (text: string) => createHash('sha256').update(text).digest();

function urlOf({ address, family, port }: AddressInfo): string {
  if (family === 'IPv6') return `http://[${address === '::' ? '::1' : address}]:${port}`;
  return `http://${address === '0.0.0.0' ? '127.0.0.1' : address}:${port}`;
}
