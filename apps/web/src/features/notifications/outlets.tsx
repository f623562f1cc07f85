import type { ChatService, Outlets as Known, OutletTest, PushDevice } from '@turnstone/contracts';
import { Button, Choice, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, Section, useField } from '../../components';
import { api, useAttempt, useLoaded, usePreferences } from '../../data';
import { LostOutlets, services } from './lost-outlets';

const load = () => api('GET /api/me/outlets');

interface Props {
  known: Known;
  reload: () => void;
}

/** Where the user is told of their turn while they are away. */
export function Outlets() {
  const t = useTranslations('outlets');
  const { value: known, failure, reload } = useLoaded(load);
  return (
    <Section title={t('title')} help={t('help')}>
      <FormError>{failure}</FormError>
      {known && <LostOutlets outlets={known.lostOutlets} />}
      {known && <Push known={known} reload={reload} />}
      {known && <Webhook known={known} reload={reload} />}
    </Section>
  );
}

function Push({ known: { pushKey, pushEndpoint }, reload }: Props) {
  const t = useTranslations('outlets');
  const { locale: language } = usePreferences();
  const { attempt, busy, errorText } = useAttempt();
  const [refused, setRefused] = useState(false);
  if (!('serviceWorker' in navigator && 'PushManager' in window)) return <p>{t('noPush')}</p>;

  const turnOn = async () => {
    const device = await subscribe(pushKey).catch(() => undefined);
    setRefused(!device);
    if (device) await api('PUT /api/me/push', { body: { ...device, language } });
  };
  const toggle = () => (pushEndpoint ? api('DELETE /api/me/push') : turnOn()).then(reload);
  return (
    <>
      <Button aria-disabled={busy} onClick={() => attempt(toggle)}>
        {t(pushEndpoint ? 'pushOff' : 'pushOn')}
      </Button>
      <FormError>{refused ? t('pushRefused') : errorText}</FormError>
      {pushEndpoint && <Test outlet="push" reload={reload} />}
    </>
  );
}

async function subscribe(applicationServerKey: string): Promise<Omit<PushDevice, 'language'>> {
  // Safari asks its user only straight after a click.
  await Notification.requestPermission();
  await navigator.serviceWorker.register('/push-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be for another player, or another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return subscription.toJSON() as PushDevice;
}

function Webhook({ known: { webhook }, reload }: Props) {
  const t = useTranslations('outlets');
  const { locale: language } = usePreferences();
  const [service, setService] = useState<ChatService>('discord');
  const [url, urlField, clearUrl] = useField();

  const save = async () => {
    await api('PUT /api/me/webhook', { body: { service, url, language } });
    clearUrl();
    reload();
  };
  return webhook ? (
    <>
      <ActionForm label={t('unhook')} onSubmit={() => api('DELETE /api/me/webhook').then(reload)}>
        <p role="status">{t('hooked', { service: services[webhook] })}</p>
      </ActionForm>
      <Test outlet="webhook" reload={reload} />
    </>
  ) : (
    <ActionForm label={t('hook')} onSubmit={save}>
      <Choice
        label={t('service')}
        options={Object.entries(services).map(([value, label]) => ({
          value: value as ChatService,
          label,
        }))}
        value={service}
        onChange={setService}
      />
      <TextField
        label={t('url')}
        hint={t(`urlHint.${service}`)}
        required
        inputMode="url"
        autoComplete="off"
        {...urlField}
      />
    </ActionForm>
  );
}

function Test({ outlet, reload }: { outlet: 'push' | 'webhook'; reload: () => void }) {
  const t = useTranslations('outlets.test');
  const { attempt, busy, errorText } = useAttempt();
  const [test, setTest] = useState<OutletTest>();

  const send = async () => {
    setTest(undefined);
    setTest(await api(`POST /api/me/${outlet}/test`));
    // A refusal may have switched the outlet off.
    reload();
  };
  const failure = test?.status ? t('refused', { status: test.status }) : t('unreachable');
  return (
    <>
      <Button aria-disabled={busy} onClick={() => attempt(send)}>
        {t(outlet)}
      </Button>
      <FormError>{test?.delivered === false ? failure : errorText}</FormError>
      {test?.delivered && <p role="status">{t('delivered')}</p>}
    </>
  );
}
