import { Proof, SignedIn } from '../accounts';
import {
  EmailLanguage,
  ForgottenPassword,
  LinkToken,
  MyEmail,
  NewEmail,
  PasswordReset,
} from '../email';
import type { Routes } from './route';

/** On a site that sends no email, each is refused as `email-off`. */
export const emailRoutes = {
  'GET /api/me/email': { summary: 'Your email address', access: 'registered', reply: MyEmail },
  'PUT /api/me/email': {
    summary: 'Mail a link to an address, which becomes yours once the link is used',
    access: 'registered',
    status: 204,
    body: NewEmail,
  },
  'DELETE /api/me/email': {
    summary: 'Remove your address, and any that is pending',
    access: 'registered',
    status: 204,
    body: Proof,
  },
  'PUT /api/me/email/notices': {
    summary: 'Have your notifications mailed',
    access: 'registered',
    status: 204,
    body: EmailLanguage,
  },
  'DELETE /api/me/email/notices': {
    summary: 'Stop having them mailed. The address stays',
    access: 'registered',
    status: 204,
  },
  'POST /api/email/confirm': {
    summary: 'Confirm an address, and turn its notices on',
    access: 'anyone',
    status: 204,
    body: LinkToken,
  },
  'GET /api/email/unsubscribe': {
    summary: 'Leads a browser to the page that asks whether to stop the notices',
    access: 'anyone',
    status: 303,
    query: LinkToken,
  },
  'POST /api/email/unsubscribe': {
    summary: 'Stop the notices to an address. Any body is ignored, so one click works (RFC 8058)',
    access: 'anyone',
    status: 204,
    query: LinkToken,
  },
  'POST /api/email/forgot': {
    summary: 'Mail a link that sets a new password. The reply never tells whether one was sent',
    access: 'anyone',
    status: 204,
    body: ForgottenPassword,
  },
  'POST /api/email/reset': {
    summary: 'Set a new password with that link, and sign in. All other sessions end',
    access: 'anyone',
    body: PasswordReset,
    status: 201,
    reply: SignedIn,
  },
} as const satisfies Routes;
