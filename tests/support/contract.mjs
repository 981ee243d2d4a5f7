// Validates replies against the OpenAPI document, and records which operations succeeded.
import assert from 'node:assert/strict';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const COVERAGE = process.env.PRECEPT_COVERAGE;
const ERROR_SCHEMA = { $ref: '#/components/schemas/Error' };
// Most validators run only a few times, so compiling them costs more than running them.
const AJV_OPTIONS = {
  strict: false,
  allErrors: true,
  inlineRefs: false,
  code: { optimize: false },
};

/** Clients must tolerate new fields, but the server may not send one that it does not declare. */
function closeObjects(schema) {
  if (typeof schema !== 'object' || schema === null) return schema;
  if (Array.isArray(schema)) return schema.map(closeObjects);
  const entries = Object.entries(schema).map(([key, value]) => [key, closeObjects(value)]);
  const closed = Object.fromEntries(entries);
  if (schema.type === 'object' && schema.properties) closed.additionalProperties = false;
  return closed;
}

function patternOf(path, tail) {
  const anything = (_, name) => (name === tail ? '.+' : '[^/]+');
  return new RegExp(`^${path.replace(/\{(\w+)\}/g, anything)}/?$`);
}

function listOperations(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
      pattern: patternOf(path, operation['x-tail-parameter']),
    })),
  );
}

const parameterCount = (operation) => operation.path.split('{').length;

export class Contract {
  #validators = new Map();
  #exercised = new Set();
  #ajv = addFormats(new Ajv(AJV_OPTIONS));

  static async load(url) {
    const response = await fetch(`${url}/api/openapi.json`);
    return new Contract(await response.json());
  }

  constructor(document) {
    this.document = document;
    this.operations = listOperations(document);
    this.#ajv.addSchema(closeObjects({ components: document.components }), 'openapi');
    if (COVERAGE) {
      const ids = this.operations.map((operation) => operation.operationId);
      writeFileSync(join(COVERAGE, `${process.pid}.declared`), ids.join('\n'));
    }
  }

  check(method, target, reply) {
    const operation = this.#find(method, target.split('?')[0]);
    const where = `${method} ${target.slice(0, 200)} gave ${reply.status}`;
    if (method === 'HEAD') return;
    if (!operation) {
      assert.ok(reply.status >= 400, `${where}, but is not in the OpenAPI document`);
      this.#validate(ERROR_SCHEMA, reply.body, where);
      return;
    }
    const range = `${Math.floor(reply.status / 100)}XX`;
    const response = operation.responses[reply.status] ?? operation.responses[range];
    assert.ok(response, `${where}, which is not declared`);
    this.#checkBody(response, reply, where);
    if (reply.status < 300) this.#record(operation.operationId);
  }

  #find(method, path) {
    return this.operations
      .filter((operation) => operation.method === method && operation.pattern.test(path))
      .sort((a, b) => parameterCount(a) - parameterCount(b))[0];
  }

  #checkBody(response, reply, where) {
    if (!response.content) {
      assert.equal(reply.text, '', `${where} with a body`);
      return;
    }
    const mediaType = reply.headers['content-type']?.split(';')[0];
    assert.ok(response.content[mediaType], `${where} as ${mediaType}`);
    this.#validate(response.content[mediaType].schema, reply.body ?? reply.text, where);
  }

  #validate(schema, value, where) {
    const key = JSON.stringify(schema);
    if (!this.#validators.has(key)) {
      // All validators refer to one copy of the components, so each is compiled once.
      const linked = JSON.parse(key.replaceAll('"$ref":"#/', () => '"$ref":"openapi#/'));
      this.#validators.set(key, this.#ajv.compile(closeObjects(linked)));
    }
    const validate = this.#validators.get(key);
    if (!validate(value)) assert.fail(`${where}: ${JSON.stringify(validate.errors.slice(0, 3))}`);
  }

  #record(id) {
    if (!COVERAGE || this.#exercised.has(id) || this.uncounted) return;
    this.#exercised.add(id);
    appendFileSync(join(COVERAGE, `${process.pid}.exercised`), `${id}\n`);
  }
}
