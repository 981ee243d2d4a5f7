import { QueryClient } from '@tanstack/react-query';

import { ApiError, createPreceptClient } from '../../sdk';

/** Other keys start with a workspace's slug, which cannot have a colon. */
export const SESSION_KEY = [':session'];

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this network even when the browser believes itself offline.
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});

/** These refusals mean that the login, a membership or a role is not what the page believes. */
function recheckSession(error: ApiError) {
  if (error.status === 401 || ['workspace_not_found', 'role_too_low'].includes(error.code)) {
    void queryClient.invalidateQueries({ queryKey: SESSION_KEY }, { cancelRefetch: false });
  }
}

export function clientFor(workspace?: string) {
  return createPreceptClient({ workspace, onRefusal: recheckSession });
}

/** For the routes that belong to no workspace. The others use `useWorkspace().api`. */
export const accountApi = clientFor();
