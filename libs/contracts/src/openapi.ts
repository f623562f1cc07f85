import { z } from 'zod';
import { Problem } from './problem';
import { routeGroups } from './routes';
import { needsSignIn, type Route } from './routes/route';

export function openApiDocument(): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, group] of Object.entries<Record<string, Route>>(routeGroups)) {
    for (const [name, route] of Object.entries(group)) {
      const [method = '', path = ''] = name.split(' ');
      const methods = (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {});
      methods[method.toLowerCase()] = { tags: [tag], ...operation(path, route) };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Turnstone', version: '1' },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    paths,
  };
}

function operation(path: string, route: Route): object {
  const { summary, query, body, upload, status, reply } = route;
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema: z.toJSONSchema(schema, { io: 'input' }),
  }));
  return {
    summary,
    security: needsSignIn(route) ? [{ token: [] }] : [{}, { token: [] }],
    parameters: [...inPath, ...inQuery],
    ...(body && { requestBody: { required: !body.safeParse({}).success, content: json(body) } }),
    ...(upload && {
      requestBody: {
        required: true,
        content: Object.fromEntries(upload.map((type) => [type, {}])),
      },
    }),
    responses: {
      [status ?? 200]: { description: 'Done', ...(reply && { content: json(reply) }) },
      default: { description: 'Refused', content: json(Problem) },
    },
  };
}

function json(schema: z.ZodType): object {
  return { 'application/json': { schema: z.toJSONSchema(schema, { io: 'input' }) } };
}
