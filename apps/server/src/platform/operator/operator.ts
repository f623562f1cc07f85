import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { randomBytes } from 'node:crypto';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isSameSecret } from '../secrets';
import { SETTINGS, type Settings } from '../settings';
import { leavePass, withdrawPass } from './operator-pass';

/** The embedded database admits one process, so while the site runs, commands must go through it. */
@Injectable()
export class Operator implements OnModuleInit, OnModuleDestroy {
  private readonly secret = randomBytes(32).toString('base64url');

  constructor(
    private readonly http: HttpAdapterHost,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    const { DATABASE_URL, DATA_DIR } = this.settings;
    if (DATABASE_URL) return;
    const server = this.http.httpAdapter.getHttpServer() as Server;
    server.once('listening', () => {
      const url = urlOf(server.address() as AddressInfo);
      leavePass(DATA_DIR, { url, secret: this.secret });
    });
  }

  onModuleDestroy(): void {
    if (!this.settings.DATABASE_URL) withdrawPass(this.settings.DATA_DIR);
  }

  hasSecret(secret: string): boolean {
    return isSameSecret(secret, this.secret);
  }
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (family === 'IPv6') return `http://[${address === '::' ? '::1' : address}]:${port}`;
  return `http://${address === '0.0.0.0' ? '127.0.0.1' : address}:${port}`;
}
