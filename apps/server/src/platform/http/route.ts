import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import {
  noSuchTable,
  pathParams,
  routes,
  type Route as RouteContract,
  type RouteInput,
  type RouteName,
  type RouteReply,
} from '@turnstone/contracts';
import type { Request } from 'express';
import type { z } from 'zod';
import { parse } from '../errors';

/** A download is written to the response, so its handler gives nothing. */
type Result<Name extends RouteName> = (typeof routes)[Name] extends { download: true }
  ? Promise<void>
  : RouteReply<Name> extends undefined
    ? Promise<void>
    : RouteReply<Name> | Promise<RouteReply<Name>>;

/** If a route has input, that is its handler's first parameter. */
type Handler<Name extends RouteName> = keyof RouteInput<Name> extends never
  ? (...others: never[]) => Result<Name>
  : (input: RouteInput<Name>, ...others: never[]) => Result<Name>;

/** An optional field that the route never gives would otherwise pass. */
type UnknownFields<
  Name extends RouteName,
  Method extends Handler<Name>,
> = keyof RouteInput<Name> extends never
  ? never
  : Exclude<keyof Parameters<Method>[0], keyof RouteInput<Name>>;

const Contract = Reflector.createDecorator<RouteContract>();
const reflector = new Reflector();

export const contractOf = (context: ExecutionContext) =>
  reflector.get(Contract, context.getHandler());

/**
 * Serves a route of `libs/contracts`, with the path, status and access that it declares. A handler that
 * disagrees with it does not compile. Routes that differ only in their path can share a handler.
 */
export function Route<Name extends RouteName>(name: Name, ...alike: Name[]) {
  const contract: RouteContract = routes[name];
  const method = RequestMethod[name.slice(0, name.indexOf(' ')) as keyof typeof RequestMethod];
  const path = [name, ...alike].map((each) => each.slice(each.indexOf('/')));
  return applyDecorators(
    RequestMapping({ method, path }),
    HttpCode(contract.status ?? 200),
    Contract(contract),
  ) as <Method extends Handler<Name>>(
    controller: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method> & Record<UnknownFields<Name, Method>, never>,
  ) => void;
}

/** The path's parameters, the query and the body, parsed by the route's contract, in one object. */
export const Input = createParamDecorator((_, context): object => {
  const { query, body } = contractOf(context);
  const request = context.switchToHttp().getRequest<Request>();
  const params = Object.entries(request.params).map(([name, text]) => [
    name,
    parseParam(name, text),
  ]);
  return Object.assign(
    {},
    query && parse(query, request.query),
    body && parse(body, request.body),
    Object.fromEntries(params),
  ) as object;
});

function parseParam(name: string, text: unknown): unknown {
  const schema: z.ZodType = pathParams[name as keyof typeof pathParams];
  // An id that no table could have is simply not found.
  if (schema === pathParams.id && !schema.safeParse(text).success) throw noSuchTable();
  return parse(schema, text);
}
