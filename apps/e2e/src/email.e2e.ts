import { freePort } from '../../../tools/src/harness/free-port';
import { MailServer } from '../../server/test/mail-server';
import { Receiver } from '../../server/test/receiver';
import { api, expect, onPhone, PASSWORD, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { Site } from './support/site';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('on a site by invitation, an address is confirmed, unsubscribed, and replaces a password', async ({
  visitor,
}) => {
  const [smtp, port] = [await new MailServer().start(), await freePort()];
  const chat = await new Receiver().start();
  chat.answer = (reply) => reply.writeHead(410);
  const club = await new Site({
    PORT: String(port),
    PUBLIC_URL: `http://localhost:${port}`,
    SMTP_URL: smtp.url,
    NOTIFY_HOSTS: chat.origin,
    INVITE_ONLY: 'true',
  }).start();
  try {
    const device = () => visitor(undefined, { ...onPhone, baseURL: club.url });
    // The reader opens Ada's mail, and is not signed in.
    const [ada, reader] = [await device(), await device()];
    const openLink = async (subject) => {
      const mail = () => smtp.mails.find((one) => one.subject.includes(subject));
      await expect.poll(mail).toBeDefined();
      await reader.goto(mail().links.at(-1));
    };
    const [, invite] = /code: (\S+)/.exec(await club.admin('invite'));
    await api(ada, 'POST /api/accounts', { name: 'Ada', password: PASSWORD, invite });
    const settings = ada.getByRole('region', { name: 'Email' });

    await ada.goto('/account');
    await settings.getByLabel('Email address').fill('Ada@Example.org');
    await settings.getByLabel('Current password').fill(PASSWORD);
    await button(settings, 'Send a link to confirm it').click();
    await expect(settings).toContainText('We sent a link to ada@example.org');
    await openLink('Confirm');
    await expect(button(reader, 'Confirm')).toBeVisible();
    await inspect(reader, 'confirming an address');
    expect(await api(ada, 'GET /api/me/email')).toMatchObject({ address: null });
    await button(reader, 'Confirm').click();
    await expect(reader.getByText('Your address is confirmed')).toBeFocused();

    // A turn is mailed only after a minute, but the news of a refused webhook at once.
    await api(ada, 'PUT /api/me/webhook', { service: 'slack', url: chat.origin });
    await api(ada, 'POST /api/me/webhook/test');
    await openLink('Slack');
    await button(reader, 'Unsubscribe').click();
    await expect(reader.getByText('You will get no more notifications')).toBeVisible();
    await inspect(reader, 'unsubscribed');
    await ada.goto('/account');
    await button(settings, 'Notify me by email').click();
    await expect(settings).toContainText('Your notifications go to ada@example.org');
    await inspect(ada, 'email settings');

    await reader.goto('/');
    await button(reader, 'I forgot my password').click();
    await inspect(reader, 'ways to a new password');
    await reader.getByRole('link', { name: 'Get a link by email' }).click();
    await reader.getByLabel('Name or email address').fill('ada');
    await button(reader, 'Send me a link').click();
    await expect(reader.getByText('a link is on its way')).toBeVisible();
    await inspect(reader, 'asking for a link');
    await openLink('password');
    await reader.getByLabel('New password', { exact: true }).fill('battery staple');
    await inspect(reader, 'setting a password');
    await button(reader, 'Set the password and sign in').click();
    await button(reader, 'I have saved them').click();
    await expect(reader.getByText('Your password is set')).toBeVisible();
    await expect(ada.getByText('Your password was changed on another device')).toBeVisible();

    await reader.goto('/account');
    await button(reader, 'Remove my address').click();
    await reader.getByRole('dialog').getByLabel('Current password').fill('battery staple');
    await button(reader, 'Remove').click();
    await expect(reader.getByLabel('Email address', { exact: true })).toBeVisible();
  } finally {
    await club.dispose();
    await smtp.close();
    chat.close();
  }
});

test('without SMTP_URL, nothing offers email', async ({ visitor }) => {
  const page = await visitor();
  await page.goto('/email/forgot');
  await expect(page.getByText('This site sends no email')).toBeVisible();

  await register(page, 'Unmailed');
  await page.goto('/account');
  await expect(page.getByRole('region', { name: 'Notifications' })).toBeVisible();
  await expect(page.getByText(/email/i)).toHaveCount(0);
});
