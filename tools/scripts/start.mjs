// What `npm start` runs, and so does a service.
process.argv.splice(2, 0, 'start');
await import('./turnstone.mjs');
