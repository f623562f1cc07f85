import { Inject, Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { DEFAULT_CLUB_NAME, EmailAddress } from '@turnstone/contracts';
import type { NodemailerError, Transporter } from 'nodemailer';
import { SETTINGS, type Settings, type SmtpServer } from '../settings';
import { describeFailure, failureOf, type MailFailure } from './failures';

const PATIENCE_MS = 10_000;

/** Plain text only, so that nothing a player typed can become markup. */
export interface Mail {
  to: string;
  subject: string;
  paragraphs: string[];
  language: string;
  /** Where a mail program can POST to stop mail of this kind. */
  unsubscribeUrl?: string;
}

/** Hands mail to the server at SMTP_URL. Only `isOn` may be used on a site that has none. */
@Injectable()
export class Mailer implements OnModuleInit {
  private readonly logger = new Logger('Email');
  private transport?: Transporter;
  private clubName: string | null = null;

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  async onModuleInit(): Promise<void> {
    if (!this.settings.SMTP_URL) return;
    const { createTransport } = await import('nodemailer');
    this.transport = createTransport(connectionTo(this.settings.SMTP_URL));
  }

  get isOn(): boolean {
    return this.settings.SMTP_URL !== undefined;
  }

  /** Mail ends with this name, and is sent under it unless MAIL_FROM has one. */
  signAs(clubName: string | null): void {
    this.clubName = clubName;
  }

  /** A link to this site. It never comes from a request, whose sender could name a site of theirs. */
  link(path: string, token?: string): string {
    const url = new URL(path, this.settings.PUBLIC_URL);
    if (token !== undefined) url.searchParams.set('token', token);
    return url.href;
  }

  /** Tries once. It gives nothing if the server took the mail. */
  async send({
    to,
    subject,
    paragraphs,
    language,
    unsubscribeUrl,
  }: Mail): Promise<MailFailure | undefined> {
    if (!this.transport) throw new Error('SMTP_URL is not set');
    const signature = this.clubName ? [`-- \n${this.clubName}`] : [];
    try {
      await this.transport.sendMail({
        from: this.sender(),
        to: { name: '', address: to },
        subject,
        text: `${[...paragraphs, ...signature].join('\n\n')}\n`,
        headers: {
          'Auto-Submitted': 'auto-generated',
          'Content-Language': language,
          ...(unsubscribeUrl && {
            // Prepared, so that it stays on one line: some providers overlook a folded one.
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      });
      return undefined;
    } catch (error) {
      this.logger.warn(`An email was not sent: ${describeFailure(error as NodemailerError)}`);
      return failureOf(error as NodemailerError);
    }
  }

  private sender(): { name: string; address: string } {
    const { MAIL_FROM, SMTP_URL } = this.settings;
    // Most providers let a login that is an address send only as itself.
    const login = EmailAddress.safeParse(SMTP_URL?.login?.user).data;
    return {
      name: MAIL_FROM?.name ?? this.clubName ?? DEFAULT_CLUB_NAME,
      address: MAIL_FROM?.address ?? login ?? `turnstone@${new URL(this.link('/')).hostname}`,
    };
  }
}

function connectionTo({ host, port, tls, login }: SmtpServer) {
  return {
    host,
    port,
    auth: login,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'none',
    tls: { rejectUnauthorized: true },
    dnsTimeout: PATIENCE_MS,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: 2 * PATIENCE_MS,
  };
}
