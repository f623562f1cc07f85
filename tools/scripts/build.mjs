import { buildServer, buildWeb, install } from './prepare.mjs';

// Nx's targets take the same steps as `npm start`, so neither repeats the other's work.
const steps = { prisma: install, server: buildServer, web: buildWeb };
await steps[process.argv[2]]();
