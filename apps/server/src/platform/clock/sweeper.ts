import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from './clock';

/** Runs background work again and again, from the server's start until it stops. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeps: { periodMs: number; sweep: () => unknown }[] = [];
  private cancels: (() => void)[] = [];
  /** A long sweep should end early once this is set. */
  hasStopped = false;

  constructor(private readonly clock: Clock) {}

  /** Call it in a constructor. Runs never overlap, and one that fails is logged. */
  every(periodMs: number, sweep: () => unknown): void {
    this.sweeps.push({ periodMs, sweep });
  }

  onApplicationBootstrap(): void {
    this.cancels = this.sweeps.map(({ periodMs, sweep }) => this.clock.every(periodMs, sweep));
  }

  onModuleDestroy(): void {
    this.hasStopped = true;
    for (const cancel of this.cancels) cancel();
  }
}
