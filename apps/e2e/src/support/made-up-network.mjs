// Loaded into the server under test, so that it believes itself on a VPN and on a club's Wi-Fi.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

os.networkInterfaces = () => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  vpn: [{ address: '10.7.7.7', family: 'IPv4', internal: false }],
  wifi: [{ address: '192.168.7.7', family: 'IPv4', internal: false }],
});
syncBuiltinESMExports();
