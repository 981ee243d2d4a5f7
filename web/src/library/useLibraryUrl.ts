import { useSearchParams } from 'react-router';

import type { Filters } from './queries';

type Parameter = keyof Filters | 'tab' | 'item' | 'new' | 'entry';
type Changes = Partial<Record<Parameter, string | null>>;

/** The library's state lives in the URL, so that a view can be reloaded and shared. */
export function useLibraryUrl() {
  const [parameters, setParameters] = useSearchParams();
  const read = (name: Parameter) => parameters.get(name) || undefined;

  function update(changes: Changes, { replace = false } = {}) {
    // Not `parameters`: a delayed call, as from the search field, would undo later changes.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParameters(next, { replace });
  }

  const source = read('source');
  const filters: Filters = {
    q: read('q'),
    source: source === 'custom' || source === 'store' ? source : undefined,
    agentId: read('agentId'),
    tag: read('tag'),
  };

  return {
    tab: read('tab') === 'store' ? 'store' : 'local',
    filters,
    openItem: read('item'),
    openEntry: read('entry'),
    /** Names the draft of a new item: `blank`, or `file` for a resource that was uploaded. */
    newItem: read('new'),
    update,
    clearFilters: () => update({ q: null, source: null, agentId: null, tag: null }),
  };
}
