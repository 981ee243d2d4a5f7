// A config may have been typed as JSON, so the forms take nothing about its shape for granted.

export type Config = Record<string, unknown>;

export interface SettingsProps {
  config: Config;
  /** Leaves all other keys as they are. `undefined` removes one. */
  change: (changes: Config) => void;
}

export function objectOf(value: unknown): Config {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as Config) : {};
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

export const textsOf = (value: unknown) => listOf(value).map(textOf);

export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}
