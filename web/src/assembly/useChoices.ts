import { useSearchParams } from 'react-router';

const NAMES = ['model', 'compare', 'workdir', 'calls', 'format'] as const;

export type Choices = Record<(typeof NAMES)[number], string>;

/** What to assemble lives in the URL, so that a view can be reloaded and shared. */
export function useChoices() {
  const [parameters, setParameters] = useSearchParams();
  const entries = NAMES.map((name) => [name, parameters.get(name) ?? '']);

  function choose(name: keyof Choices, value: string) {
    // Not `parameters`: a delayed call from one input would undo a later change of another.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  }

  return { choices: Object.fromEntries(entries) as Choices, choose };
}
