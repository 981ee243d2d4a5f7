import openapiTypeScript, { astToString } from 'openapi-typescript';

const BANNER = '// Generated from the OpenAPI document by `npm run generate`. Do not edit.\n\n';

/** The text of sdk/schema.ts, for an OpenAPI document given as an object or a URL. */
export async function schemaSource(document) {
  return BANNER + astToString(await openapiTypeScript(document));
}
