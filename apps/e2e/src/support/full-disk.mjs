// Loaded into the server under test. Its disk is full for as long as DATA_DIR holds a file `full`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { writeSync } = fs;
fs.writeSync = (descriptor, ...rest) => {
  if (fs.existsSync(`${process.env.DATA_DIR}/full`)) {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  }
  return writeSync(descriptor, ...rest);
};
syncBuiltinESMExports();
