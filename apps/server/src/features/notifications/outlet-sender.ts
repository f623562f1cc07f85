import { Inject, Injectable, Logger } from '@nestjs/common';
import { DAY_MS, type ChatService, type Language, type PushDevice } from '@turnstone/contracts';
import { generateRequestDetails } from 'web-push';
import { Clock } from '../../platform/clock';
import { SETTINGS, type Settings } from '../../platform/settings';
import { ClubService } from '../club';
import { isAllowed } from './allowed-hosts';
import type { Attempt } from './attempt';
import { OutletsService, type OwnedOutlet } from './outlets.service';
import { payloadOn, webhookBodies, type Payload, type Topic } from './payloads';

const PATIENCE_MS = 10_000;
const PUSH_LIFETIME_SECONDS = (3 * DAY_MS) / 1000;

/** Posts one message to a push service, Discord or Slack. */
@Injectable()
export class OutletSender {
  private readonly logger = new Logger('Notifications');

  constructor(
    private readonly outlets: OutletsService,
    private readonly club: ClubService,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async send(outlet: OwnedOutlet, topic: Topic): Promise<Attempt> {
    const { NOTIFY_HOSTS, PUBLIC_URL } = this.settings;
    // The operator may have shortened the list since the outlet was set.
    if (!isAllowed(outlet.url, NOTIFY_HOSTS)) return { outcome: 'refused', status: null };
    const reader = { ...outlet.player, language: outlet.language as Language };
    const payload = payloadOn(topic, reader, PUBLIC_URL ?? outlet.origin);
    // The rest of the address is a secret of the player's.
    const { host } = new URL(outlet.url);
    try {
      const reply = await fetch(outlet.url, {
        ...(outlet.service === 'push'
          ? await this.pushRequest(outlet, payload)
          : hookRequest(outlet, payload)),
        method: 'POST',
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      await reply.body?.cancel().catch(() => undefined);
      if (!reply.ok) this.logger.warn(`${host} answered ${reply.status}`);
      return attemptOf(reply, this.clock.now());
    } catch (error) {
      this.logger.warn(`Nothing could be sent to ${host}: ${(error as Error).name}`);
      return { outcome: 'try-later', status: null, retryAfterMs: 0 };
    }
  }

  private async pushRequest(
    { url: endpoint, keys }: OwnedOutlet,
    payload: Payload,
  ): Promise<RequestInit> {
    const { PUBLIC_URL } = this.settings;
    // A push service wants to know whom to complain to.
    const subject = PUBLIC_URL?.startsWith('https:') ? PUBLIC_URL : 'mailto:turnstone@example.org';
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: keys as PushDevice['keys'] },
      JSON.stringify({ ...payload, title: this.club.seenBy('player').name }),
      {
        vapidDetails: { subject, ...(await this.outlets.pushKeys()) },
        TTL: PUSH_LIFETIME_SECONDS,
        // Anything less waits until a dozing phone wakes by itself.
        urgency: 'high',
      },
    );
    return { headers, body: new Uint8Array(body) };
  }
}

function hookRequest({ service }: OwnedOutlet, payload: Payload): RequestInit {
  const body = JSON.stringify(webhookBodies[service as ChatService](payload));
  return { headers: { 'Content-Type': 'application/json' }, body };
}

function attemptOf({ ok, status, headers }: Response, now: number): Attempt {
  if (ok) return { outcome: 'delivered', status };
  // No redirect is followed, so an address that has moved is gone too.
  if ([301, 308, 401, 403, 404, 410].includes(status)) return { outcome: 'outlet-gone', status };
  if (status < 500 && status !== 408 && status !== 429) return { outcome: 'refused', status };
  return {
    outcome: 'try-later',
    status,
    retryAfterMs: delayIn(headers.get('Retry-After') ?? '', now),
  };
}

/** The header holds seconds, or a date. */
function delayIn(retryAfter: string, now: number): number {
  const seconds = Number(retryAfter);
  return (Number.isNaN(seconds) ? Date.parse(retryAfter) - now : seconds * 1000) || 0;
}
