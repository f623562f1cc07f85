import express, { type Router } from 'express';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>API · Turnstone</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/api/docs/swagger-ui.css">
<main id="api"></main>
<script src="/api/docs/swagger-ui-bundle.js"></script>
<script src="/api/docs/start.js"></script>`;

const START = `SwaggerUIBundle({ url: '/api/openapi.json', dom_id: '#api', validatorUrl: null });`;

/** Swagger UI on the site's own OpenAPI document, with nothing loaded from elsewhere. */
export function apiBrowser(): Router {
  const root = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
  const router = express.Router();
  router.get('/', (_, response) => response.type('html').send(PAGE));
  router.get('/start.js', (_, response) => response.type('js').send(START));
  for (const file of ['/swagger-ui.css', '/swagger-ui-bundle.js']) {
    router.get(file, (_, response) => response.sendFile(file, { root }));
  }
  return router;
}
