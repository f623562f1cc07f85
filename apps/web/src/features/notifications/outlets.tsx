import type { ChatService, Outlets as OutletSettings, PushDevice } from '@turnstone/contracts';
import { Button, Choice, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, Section, useField } from '../../components';
import { api, useMutation, usePreferences, useQuery } from '../../data';
import { LostOutlets, services } from './lost-outlets';

interface Props {
  outlets: OutletSettings;
  refetch: () => void;
}

/** Settings for push and webhook notifications. */
export function Outlets() {
  const t = useTranslations('outlets');
  const { data: outlets, errorText, refetch } = useQuery('GET /api/me/outlets');
  return (
    <Section title={t('title')} help={t('help')}>
      <FormError>{errorText}</FormError>
      {outlets && <LostOutlets outlets={outlets.lostOutlets} />}
      {outlets && <Push outlets={outlets} refetch={refetch} />}
      {outlets && <Webhook outlets={outlets} refetch={refetch} />}
    </Section>
  );
}

function Push({ outlets: { pushKey, pushEndpoint }, refetch }: Props) {
  const t = useTranslations('outlets');
  const { locale: language } = usePreferences();
  const [refused, setRefused] = useState(false);

  const turnOn = async () => {
    const device = await subscribe(pushKey).catch(() => undefined);
    setRefused(!device);
    if (device) await api('PUT /api/me/push', { body: { ...device, language } });
  };
  const { trigger, busy, errorText } = useMutation(() =>
    (pushEndpoint ? api('DELETE /api/me/push') : turnOn()).then(refetch),
  );

  if (!('serviceWorker' in navigator && 'PushManager' in window)) return <p>{t('noPush')}</p>;
  return (
    <>
      <Button aria-disabled={busy} onClick={trigger}>
        {t(pushEndpoint ? 'pushOff' : 'pushOn')}
      </Button>
      <FormError>{refused ? t('pushRefused') : errorText}</FormError>
      {pushEndpoint && <Test outlet="push" refetch={refetch} />}
    </>
  );
}

async function subscribe(applicationServerKey: string): Promise<Omit<PushDevice, 'language'>> {
  // Safari shows its permission prompt only straight after a click.
  await Notification.requestPermission();
  await navigator.serviceWorker.register('/push-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be for another player, or another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return subscription.toJSON() as PushDevice;
}

function Webhook({ outlets: { webhook }, refetch }: Props) {
  const t = useTranslations('outlets');
  const { locale: language } = usePreferences();
  const [service, setService] = useState<ChatService>('discord');
  const [url, urlField, clearUrl] = useField();

  const save = async () => {
    await api('PUT /api/me/webhook', { body: { service, url, language } });
    clearUrl();
    refetch();
  };
  return webhook ? (
    <>
      <ActionForm label={t('unhook')} onSubmit={() => api('DELETE /api/me/webhook').then(refetch)}>
        <p role="status">{t('hooked', { service: services[webhook] })}</p>
      </ActionForm>
      <Test outlet="webhook" refetch={refetch} />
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

function Test({ outlet, refetch }: { outlet: 'push' | 'webhook'; refetch: () => void }) {
  const t = useTranslations('outlets.test');
  const {
    trigger,
    data: test,
    busy,
    errorText,
  } = useMutation(async () => {
    const result = await api(`POST /api/me/${outlet}/test`);
    // A refusal may have switched the outlet off.
    refetch();
    return result;
  });
  const failure = test?.status ? t('refused', { status: test.status }) : t('unreachable');
  return (
    <>
      <Button aria-disabled={busy} onClick={trigger}>
        {t(outlet)}
      </Button>
      <FormError>{test?.delivered === false ? failure : errorText}</FormError>
      {test?.delivered && <p role="status">{t('delivered')}</p>}
    </>
  );
}
