import { useSearchParams } from 'react-router';

/** Props for a page's tabs. All but the first are named in the URL, so they can be linked to. */
export function useTab(first: string, ...others: string[]) {
  const [parameters, setParameters] = useSearchParams();
  return {
    value: others.find((tab) => tab === parameters.get('tab')) ?? first,
    onChange: (tab: string | null) => setParameters(tab && tab !== first ? { tab } : {}),
    keepMounted: false,
  };
}
