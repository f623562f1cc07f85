import type { Problem, RequestBody, RouteName, RouteReply } from '@turnstone/contracts';

/** The server refused. Any other error means that it could not be reached. */
export class ProblemError extends Error {
  constructor(
    readonly problem: Problem,
    readonly status?: number,
  ) {
    super(problem.message);
  }
}

export interface Site {
  /** Empty in a page that the site itself served. */
  url: string;
  /** Absent in a browser, which has a cookie instead. */
  token?: string;
}

export interface Call<Name extends RouteName> {
  /** Each fills the `:name` in the path, or else goes into the query. */
  params?: Record<string, string | number>;
  body?: RequestBody<Name>;
  /** For a route that takes an upload. */
  file?: Blob;
}

/** Calls a route of the HTTP API. */
export async function call<Name extends RouteName>(
  { url, token }: Site,
  route: Name,
  { params = {}, body, file }: Call<Name> = {},
): Promise<RouteReply<Name>> {
  const [method, pattern = ''] = route.split(' ');
  const query = new URLSearchParams(
    Object.entries(params).map(([name, value]) => [name, String(value)]),
  );
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => {
    query.delete(name);
    return encodeURIComponent(params[name] ?? '');
  });

  const response = await fetch(`${url}${path}?${query.toString()}`, {
    method,
    headers: {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: file ?? JSON.stringify(body),
  });
  const reply: unknown = response.status === 204 ? undefined : await response.json();
  if (response.ok) return reply as RouteReply<Name>;
  throw isProblem(reply)
    ? new ProblemError(reply, response.status)
    : new Error(`Something in front of the site answered ${response.status}`);
}

function isProblem(reply: unknown): reply is Problem {
  return typeof reply === 'object' && reply !== null && 'code' in reply && 'message' in reply;
}
