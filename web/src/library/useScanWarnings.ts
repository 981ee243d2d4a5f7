import type { Schemas } from '../../sdk';
import { useNotify } from '../ui/useNotify';

/** Shows the warnings that came with a saved item. They do not name it themselves. */
export function useScanWarnings() {
  const notify = useNotify();
  return ({ name, warnings = [] }: Pick<Schemas['SavedItem'], 'name' | 'warnings'>) => {
    for (const warning of warnings) notify.warning(`${name}: ${warning}`);
  };
}
