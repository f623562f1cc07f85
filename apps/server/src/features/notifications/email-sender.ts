import { Injectable } from '@nestjs/common';
import { MINUTE_MS, type Language } from '@turnstone/contracts';
import { Mailer } from '../../platform/mail';
import type { Attempt } from './attempt';
import type { OwnedOutlet } from './outlets.service';
import { payloadOn, type Topic } from './payloads';
import { UNSUBSCRIBE, UnsubscribeTokens } from './unsubscribe-tokens';

/** How long all notices wait after the mail server was unusable. Providers lock out repeated logins. */
export const MAIL_OUTAGE_MS = MINUTE_MS;
const SMTP_OK = 250;

/** The French and German are model-made. */
const footers: Record<Language, string> = {
  en: 'To get no more of these emails:',
  fr: 'Pour ne plus recevoir ces e-mails :',
  de: 'Um diese E-Mails abzubestellen:',
};

/** Mails one notice. */
@Injectable()
export class EmailSender {
  constructor(
    private readonly mailer: Mailer,
    private readonly tokens: UnsubscribeTokens,
  ) {}

  async send({ emailId, url, player, ...outlet }: OwnedOutlet, topic: Topic): Promise<Attempt> {
    const { mailer } = this;
    // The host may have turned email off since the outlet was set.
    if (!mailer.isOn || !emailId) return { outcome: 'refused', status: null };
    const language = outlet.language as Language;
    const { text, url: path } = payloadOn(topic, { ...player, language }, '');
    const token = await this.tokens.tokenFor(emailId);
    const failure = await mailer.send({
      to: new URL(url).pathname,
      subject: text,
      paragraphs: [
        text,
        mailer.link(path),
        `${footers[language]}\n${mailer.link(UNSUBSCRIBE.page, token)}`,
      ],
      language,
      unsubscribeUrl: mailer.link(UNSUBSCRIBE.route, token),
    });

    switch (failure?.reason) {
      case undefined:
        return { outcome: 'delivered', status: SMTP_OK };
      case 'no-such-mailbox':
        return { outcome: 'outlet-gone', status: failure.status };
      case 'refused':
        return { outcome: 'refused', status: failure.status };
      case 'deferred':
        return { outcome: 'try-later', status: failure.status, retryAfterMs: 0 };
      case 'server-unusable':
        return { outcome: 'try-later', status: failure.status, retryAfterMs: MAIL_OUTAGE_MS };
    }
  }
}
