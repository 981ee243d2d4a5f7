import { useSearchParams } from 'react-router';

/** Props for a page's two tabs. The second is named in the URL, so that it can be linked to. */
export function useTab(first: string, second: string) {
  const [parameters, setParameters] = useSearchParams();
  return {
    value: parameters.get('tab') === second ? second : first,
    onChange: (tab: string | null) => setParameters(tab === second ? { tab } : {}),
    keepMounted: false,
  };
}
