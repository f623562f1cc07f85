// Loaded into the server under test, so that every run deals the same cards and bots choose alike.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const SECRET_BYTES = 32;
const { randomBytes } = crypto;
crypto.randomBytes = (size, ...rest) =>
  size === SECRET_BYTES ? Buffer.alloc(size, 7) : randomBytes(size, ...rest);
syncBuiltinESMExports();
