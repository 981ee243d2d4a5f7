// The parts of OpenAPI that the server's document uses.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  examples?: unknown[];
}

export interface Parameter {
  name: string;
  in: string;
  description?: string;
  required?: boolean;
  schema: Schema;
}

export type Content = Record<string, { schema?: Schema }>;

interface Details {
  operationId: string;
  summary: string;
  tags: string[];
  security?: Record<string, unknown>[];
  'x-access': string;
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface Operation extends Details {
  method: string;
  path: string;
}

export interface ApiDocument {
  tags: { name: string; description?: string }[];
  paths: Record<string, Record<string, Details>>;
  components: { schemas: Record<string, Schema> };
}

export function operationsOf({ paths }: ApiDocument): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, details]) => ({
      ...details,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export function matches({ method, path, summary, operationId, tags }: Operation, search: string) {
  const text = [method, path, summary, operationId, ...tags].join(' ').toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

const nameOf = (reference: string) => reference.slice(reference.lastIndexOf('/') + 1);

export function resolve(document: ApiDocument, schema: Schema): Schema {
  return schema.$ref ? (document.components.schemas[nameOf(schema.$ref)] ?? {}) : schema;
}

/** As TypeScript would write it. */
export function typeOf(schema: Schema): string {
  const alternatives = schema.oneOf ?? schema.anyOf;
  if (schema.$ref) return nameOf(schema.$ref);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (alternatives) return alternatives.map(typeOf).join(' | ');
  if (schema.items) return `Array<${typeOf(schema.items)}>`;
  return [schema.type ?? 'any'].flat().join(' | ');
}

export interface Field {
  name: string;
  schema: Schema;
  required?: boolean;
  description?: string;
}

/** Those of an object, of an array's entries, or of the first alternative that has any. */
export function fieldsOf(document: ApiDocument, reference: Schema): Field[] {
  const schema = resolve(document, reference);
  if (schema.items) return fieldsOf(document, schema.items);
  const alternatives = (schema.oneOf ?? schema.anyOf)?.map((each) => fieldsOf(document, each));
  if (alternatives) return alternatives.find((fields) => fields.length > 0) ?? [];
  return Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    schema: field,
    required: schema.required?.includes(name),
    description: field.description,
  }));
}
