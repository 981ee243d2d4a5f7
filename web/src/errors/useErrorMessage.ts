import { ApiError } from '../../sdk';
import { useErrorText } from './locales';

/** Words an error: our translation of its code if there is one, else the server's sentence. */
export function useErrorMessage(): (error: unknown) => string {
  const t = useErrorText();
  return (error) => {
    if (error instanceof ApiError && t.has(error.code)) return t(error.code);
    return error instanceof Error ? error.message : String(error);
  };
}
