import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { randomBytes } from 'node:crypto';
import type { Settings } from '../settings';

/** Pages may load only what this site serves, and run only the scripts that it rendered. */
export function securityHeaders(settings: Settings, developing: boolean): RequestHandler[] {
  const https = settings.PUBLIC_URL?.startsWith('https:') ?? false;
  const scripts = () =>
    `'nonce-${randomBytes(16).toString('base64')}'${developing ? " 'unsafe-eval'" : ''}`;
  return [
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          scriptSrc: ["'self'", scripts],
          styleSrc: ["'self'", "'unsafe-inline'"],
          imgSrc: ["'self'", 'data:'],
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
          formAction: ["'self'"],
          frameAncestors: ["'none'"],
        },
      },
      // Over plain HTTP these three do nothing but fill the browser's console.
      strictTransportSecurity: https && { includeSubDomains: false },
      crossOriginOpenerPolicy: https,
      originAgentCluster: https,
      referrerPolicy: { policy: 'same-origin' },
    }),
    (request, response, next) => {
      // Next takes the nonce for its scripts from the request.
      request.headers['content-security-policy'] = response.get('Content-Security-Policy');
      next();
    },
  ];
}
