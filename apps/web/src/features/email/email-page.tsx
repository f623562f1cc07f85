import { buttonClass } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { Suspense, type ReactNode } from 'react';
import { ErrorPage, Frame, Loading, Page, Section } from '../../components';
import { useSession } from '../../data';
import { WithMessages } from '../../games';
import { emailTexts } from './texts';

interface Props {
  /** The key of its texts. */
  name: 'confirm' | 'unsubscribe' | 'forgot' | 'reset';
  children: ReactNode;
}

/**
 * The frame of a page that needs no signing in. Opening one must change nothing, since mail
 * scanners open links too.
 */
export function EmailPage(props: Props) {
  const t = useTranslations();
  const { user, sendsEmail } = useSession();
  const loading = (
    <Frame>
      <Loading />
    </Frame>
  );
  if (user === undefined) return loading;
  if (!sendsEmail)
    return <ErrorPage title={t('account.title')}>{t('problems.email-off')}</ErrorPage>;
  return (
    <Suspense fallback={loading}>
      <WithMessages of={emailTexts}>
        <Titled {...props} />
      </WithMessages>
    </Suspense>
  );
}

function Titled({ name, children }: Props) {
  const t = useTranslations();
  return (
    <Page title={t('account.title')}>
      <Section title={t(`email.${name}.title`)}>{children}</Section>
    </Page>
  );
}

/** Takes the place of a page's form once that has succeeded. */
export function Done({ children }: { children: string }) {
  const t = useTranslations('site');
  return (
    <>
      <p role="status" tabIndex={-1} ref={focus}>
        {children}
      </p>
      <Link href="/" className={buttonClass('primary')} prefetch={false}>
        {t('toLobby')}
      </Link>
    </>
  );
}

/** The button that had the focus is gone. */
const focus = (element: HTMLElement | null) => element?.focus();

export const useLinkToken = () => useSearchParams().get('token') ?? '';
