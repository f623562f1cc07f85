import { openApiDocument } from './openapi';

const { paths } = JSON.parse(JSON.stringify(openApiDocument()));
const json = (part) => part.content['application/json'].schema;

it('describes a route’s parameters, body, reply and refusals', () => {
  const { parameters, security, requestBody, responses } = paths['/api/tables/{id}/moves'].post;

  expect(parameters).toMatchObject([{ name: 'id', in: 'path', required: true }]);
  expect(security).toEqual([{ token: [] }]);
  expect(json(requestBody).required).toEqual(['commandId', 'decisionId', 'action']);
  expect(json(responses[200]).required).toEqual(['seq']);
  expect(json(responses.default).required).toEqual(['code', 'message']);
});

it('asks for no more than a caller must send', () => {
  expect(json(paths['/api/tables'].post.requestBody).required).toEqual(['game', 'seats']);
  expect(paths['/api/tables/{id}/resign'].post.requestBody.required).toBe(false);
  expect(paths['/api/tables/{id}'].get.security).toContainEqual({});
});

it('has no reference, which would be read against the whole document and not its schema', () => {
  expect(JSON.stringify(paths)).not.toContain('"$ref"');
});
