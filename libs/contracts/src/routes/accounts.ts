import { z } from 'zod';
import {
  Credentials,
  Me,
  NewAccount,
  NewGuest,
  NewName,
  PasswordChange,
  Proof,
  Recovery,
  RecoveryCodes,
  Security,
  SignedIn,
  User,
} from '../accounts';
import type { Routes } from './route';

export const accountRoutes = {
  'POST /api/guests': {
    summary: 'Play as a guest',
    access: 'anyone',
    body: NewGuest,
    status: 201,
    reply: SignedIn,
  },
  'POST /api/accounts': {
    summary: 'Register. A guest who does so keeps their games',
    access: 'anyone',
    body: NewAccount,
    status: 201,
    reply: SignedIn,
  },
  'POST /api/sessions': {
    summary: 'Sign in',
    access: 'anyone',
    body: Credentials,
    status: 201,
    reply: SignedIn,
  },
  'DELETE /api/sessions': { summary: 'Sign out', access: 'person', status: 204 },
  'POST /api/recoveries': {
    summary: 'Set a new password with a recovery code, and sign in. All other sessions end',
    access: 'anyone',
    body: Recovery,
    status: 201,
    reply: SignedIn,
  },
  'GET /api/me': { summary: 'Who the caller is', access: 'anyone', reply: Me },
  'PUT /api/me/name': { summary: 'Change your name', access: 'person', body: NewName, reply: User },
  'PUT /api/me/password': {
    summary: 'Change your password. Your other sessions end',
    access: 'registered',
    status: 204,
    body: PasswordChange,
  },
  'GET /api/me/security': {
    summary: 'How many other sessions and unused recovery codes you have',
    access: 'registered',
    reply: Security,
  },
  'POST /api/me/recovery-codes': {
    summary: 'Make new recovery codes, in place of the old',
    access: 'registered',
    body: Proof,
    status: 201,
    reply: RecoveryCodes,
  },
  'DELETE /api/me/other-sessions': {
    summary: 'Sign out on all other devices',
    access: 'person',
    status: 204,
  },
  'GET /api/me/data': {
    summary: 'All that the site keeps about you, as one file',
    access: 'person',
    reply: z.looseObject({}),
    download: true,
  },
  'DELETE /api/me': {
    summary: 'Delete yourself. You resign your games, and your seats become anonymous',
    access: 'person',
    status: 204,
    body: Proof,
  },
} as const satisfies Routes;
