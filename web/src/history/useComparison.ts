import { useSearchParams } from 'react-router';

/** The two versions compared live in the URL. By default they are the latest two. */
export function useComparison(latest: number) {
  const [parameters, setParameters] = useSearchParams();

  function read(name: string) {
    const text = parameters.get(name) ?? '';
    return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  }

  const to = read('to') || latest;
  const from = read('from') ?? to - 1;
  const compare = (from: number, to: number) => setParameters({ from: `${from}`, to: `${to}` });
  return { from, to, compare };
}
