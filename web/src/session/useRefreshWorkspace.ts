import { queryClient } from './api';
import { useWorkspace } from './workspace';

/** Reloads what is shown of the workspace. Bindings tie items to agents, so any write calls it. */
export function useRefreshWorkspace(): () => void {
  const { workspace } = useWorkspace();
  return () => void queryClient.invalidateQueries({ queryKey: [workspace.slug] });
}
