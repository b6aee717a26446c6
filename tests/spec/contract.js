// openapi.yaml as a judge of values and replies.
//
// The published schemas are open, since objects may grow. Here each is closed, so that a field
// which the service sends and the spec does not describe is a failure.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';

export const specText = readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8');
export const spec = parse(specText, { maxAliasCount: -1 });

/** Follows a reference, if the node is one. */
export function resolve(node) {
  const [, ...keys] = node.$ref?.split('/') ?? [];
  return node.$ref ? keys.reduce((parent, key) => parent[key], spec) : node;
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** Closes all that lies within a schema, which may itself be only one part of an allOf. */
function closeWithin(schema) {
  const copy = { ...schema };
  if (schema.$ref) copy.$ref = schema.$ref.replace('#/components/schemas/', 'spec#/$defs/');
  if (schema.properties) copy.properties = mapValues(schema.properties, close);
  if (schema.items) copy.items = close(schema.items);
  if (schema.allOf) copy.allOf = schema.allOf.map(closeWithin);
  if (schema.oneOf) copy.oneOf = schema.oneOf.map(closeWithin);
  return copy;
}

function close(schema) {
  return { ...closeWithin(schema), unevaluatedProperties: false };
}

const ajv = addFormats(new Ajv({ allErrors: true, strictTypes: false }));
ajv.addSchema({ $id: 'spec', $defs: mapValues(spec.components.schemas, closeWithin) });
const validators = new Map();

export function assertFits(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(close(schema)));
  const validate = validators.get(schema);
  if (validate(value)) return;
  const faults = validate.errors.map(
    (error) => `  ${error.instancePath || '/'} ${error.message} ${JSON.stringify(error.params)}`,
  );
  assert.fail([`${what} does not fit the spec:`, ...faults, JSON.stringify(value)].join('\n'));
}

/** By operationId; each also has its method, its path, and the path's parameters. */
export const operations = new Map(
  Object.entries(spec.paths).flatMap(([path, { parameters: shared = [], ...methods }]) =>
    Object.entries(methods).map(([method, operation]) => [
      operation.operationId,
      {
        ...operation,
        path,
        method: method.toUpperCase(),
        parameters: [...shared, ...(operation.parameters ?? [])].map(resolve),
      },
    ]),
  ),
);

function assertHeaders(promised, reply, what) {
  for (const [name, header] of Object.entries(promised.headers ?? {})) {
    const { required, schema } = resolve(header);
    const value = reply.headers.get(name);
    if (value === null) assert.ok(!required, `${what} lacks ${name}`);
    else assertFits(schema, schema.type === 'integer' ? Number(value) : value, `${what}: ${name}`);
  }
}

function assertProblem(promised, reply, problem, what) {
  const { description: table } = spec.components.schemas.ProblemCode;
  const code = `\`${problem.code}\``;
  assert.equal(problem.status, reply.status);
  assert.ok(table.includes(`| ${code} | ${reply.status} |`), `${code} has another status`);
  assert.ok(promised.description.includes(code), `${what}: the spec does not promise ${code}`);
}

async function* eventsOf(reply, schema, what) {
  let unread = '';
  for await (const text of reply.body.pipeThrough(new TextDecoderStream())) {
    const lines = (unread + text).split('\n');
    unread = lines.pop();
    for (const line of lines.filter((candidate) => candidate.startsWith('data:'))) {
      const event = JSON.parse(line.slice('data:'.length));
      assertFits(schema, event, `an event of ${what}`);
      yield event;
    }
  }
}

/** Checks a reply, and resolves to its body: JSON, text, or the events of a stream. */
export async function readChecked(operation, reply) {
  const what = `the ${reply.status} of ${operation.operationId}`;
  const listed = operation.responses[reply.status];
  assert.ok(listed || reply.status >= 400, `the spec lacks ${what}`);
  const promised = resolve(listed ?? operation.responses.default);
  assertHeaders(promised, reply, what);
  if (!promised.content) return assert.equal(await reply.text(), '', `${what} has a body`);

  const type = reply.headers.get('Content-Type')?.split(';')[0];
  const media = promised.content[type];
  assert.ok(media, `${what} is ${type}`);
  if (type === 'text/event-stream') return eventsOf(reply, media['x-event-data'], what);
  const body = type.endsWith('json') ? await reply.json() : await reply.text();
  assertFits(media.schema, body, what);
  if (reply.status >= 400) assertProblem(promised, reply, body, what);
  return body;
}
