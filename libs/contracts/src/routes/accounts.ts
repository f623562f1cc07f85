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
import { deed, type Routes } from './route';

export const accountRoutes = {
  'POST /api/guests': { summary: 'Play as a guest', body: NewGuest, status: 201, reply: SignedIn },
  'POST /api/accounts': {
    summary: 'Register. A guest who does so keeps their games',
    body: NewAccount,
    status: 201,
    reply: SignedIn,
  },
  'POST /api/sessions': { summary: 'Sign in', body: Credentials, status: 201, reply: SignedIn },
  'DELETE /api/sessions': deed('Sign out'),
  'POST /api/recoveries': {
    summary: 'Set a new password with a recovery code, and sign in. All other sessions end',
    body: Recovery,
    status: 201,
    reply: SignedIn,
  },
  'GET /api/me': { summary: 'Who the caller is', reply: Me },
  'PUT /api/me/name': { summary: 'Change your name', signedIn: true, body: NewName, reply: User },
  'PUT /api/me/password': {
    ...deed('Change your password. Your other sessions end'),
    body: PasswordChange,
  },
  'GET /api/me/security': {
    summary: 'How many other sessions and unused recovery codes you have',
    signedIn: true,
    reply: Security,
  },
  'POST /api/me/recovery-codes': {
    summary: 'Make new recovery codes, in place of the old',
    signedIn: true,
    body: Proof,
    status: 201,
    reply: RecoveryCodes,
  },
  'DELETE /api/me/other-sessions': deed('Sign out on all other devices'),
  'GET /api/me/data': {
    summary: 'All that the site keeps about you, as one file',
    signedIn: true,
    reply: z.looseObject({}),
  },
  'DELETE /api/me': {
    ...deed('Delete yourself. You resign your games, and your seats become anonymous'),
    body: Proof,
  },
} as const satisfies Routes;
