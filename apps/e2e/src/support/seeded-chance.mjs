// Loaded into the server under test, so that every run deals the same cards and bots choose alike.
// A test chooses another deal by writing its number to DATA_DIR/deal.
import crypto from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const SECRET_BYTES = 32;
const file = `${process.env.DATA_DIR}/deal`;
const deal = () => (existsSync(file) ? readFileSync(file, 'utf8') : 7);

const { randomBytes } = crypto;
crypto.randomBytes = (size, ...rest) =>
  size === SECRET_BYTES ? Buffer.alloc(size, deal()) : randomBytes(size, ...rest);
syncBuiltinESMExports();
