import { useQuery } from '@tanstack/react-query';

import { bodyOf } from '../../sdk';
import { accountApi } from '../session/api';
import { HOME } from '../session/returnPath';

// The provider returns to one fixed page, so the tab remembers where the user was going.
const RETURN_PATH_KEY = 'precept:sso-return-path';

export function useSingleSignOn() {
  return useQuery({
    queryKey: [':sso'],
    queryFn: () => bodyOf(accountApi.GET('/api/sso')),
  });
}

export async function leaveForProvider(purpose: 'start' | 'link', returnPath: string) {
  const { url } = await bodyOf(accountApi.POST(`/api/sso/${purpose}`));
  try {
    sessionStorage.setItem(RETURN_PATH_KEY, returnPath);
  } catch {
    // Where storage is forbidden, the user arrives at the home page.
  }
  location.assign(url);
}

export function rememberedReturnPath(): string {
  try {
    return sessionStorage.getItem(RETURN_PATH_KEY) ?? HOME;
  } catch {
    return HOME;
  }
}
