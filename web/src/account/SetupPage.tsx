import { SignedOutLayout } from '../ui/SignedOutLayout';
import { useAccountText } from './locales';

export default function SetupPage() {
  const t = useAccountText();
  return <SignedOutLayout title={t('signIn')} />;
}
